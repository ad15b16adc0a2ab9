#pragma once

#include "ui/common/side_window.h"

namespace ttt {

/// A page of help.
class HelpWindow : public SideWindow {
    Q_OBJECT

public:
    static HelpWindow* howToPlay(QWidget* parent);
    /// Lists the keys of `actions` that have any, and those that belong to no action.
    static HelpWindow* shortcuts(const QList<QAction*>& actions, QWidget* parent);
    static HelpWindow* about(QWidget* parent);

private:
    struct Page {
        QString title;
        QString html;
    };
    /// `write` is called again when the language changes.
    HelpWindow(const std::function<Page()>& write, qreal heightInLines, QWidget* parent);
};

} // namespace ttt
