#pragma once

#include "ui/classroom/explorer/tree/stepper.h"

#include <QWidget>

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

class TreeView;

/// A search on the whole screen in large type, for a class. It takes the keys that a presenter's
/// remote sends, and deletes itself when closed.
class Presentation : public QWidget {
    Q_OBJECT

public:
    /// A lesson's `title` and `words` stand beside the tree. Both may be empty.
    Presentation(const SharedTrace& trace, int step, const QString& title, const QString& words,
                 QWidget* parent);

    TreeView* view() const { return m_view; }

signals:
    void ended(int step);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void showWindow();

    Stepper m_stepper;
    TreeView* m_view;
    PlainLabel* m_window; ///< α and β at the current node.
};

} // namespace ttt::explorer
