#pragma once

#include "ui/common/side_window.h"

#include <QImage>

class QTextBrowser;

namespace ttt {

/// A page of help.
class HelpWindow : public SideWindow {
    Q_OBJECT

public:
    /// Lists the keys of `actions` that have any, and those that belong to no action.
    static HelpWindow* shortcuts(const QList<QAction*>& actions, QWidget* parent);
    static HelpWindow* about(QWidget* parent);

protected:
    struct Page {
        QString title;
        QString html{};
        QList<QImage> pictures{}; ///< The HTML calls them picture0, picture1 and so on.
    };

    HelpWindow(QSize sizeInLines, QWidget* parent);

    void showPage(const Page& page);

private:
    QTextBrowser* m_text;
};

} // namespace ttt
