#pragma once

#include "ui/classroom/explorer/tree/stepper.h"

#include <QWidget>

namespace ttt::explorer {

class TreeView;

/// A search on the whole screen in large type, for a class. It takes the keys that a presenter's
/// remote sends, and deletes itself when closed.
class Presentation : public QWidget {
    Q_OBJECT

public:
    Presentation(const SharedTrace& trace, int step, QWidget* parent);

    TreeView* view() const { return m_view; }

signals:
    void ended(int step);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    Stepper m_stepper;
    TreeView* m_view;
};

} // namespace ttt::explorer
