#pragma once

#include "rules/rules.h"
#include "ui/common/side_window.h"

#include <QImage>

class QTextBrowser;

namespace ttt {

struct Figure;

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

/// The rules of one game in a few pictures, and the ideas that win it.
class HowToPlayWindow : public HelpWindow {
    Q_OBJECT

public:
    HowToPlayWindow(const Rules& rules, bool stones, QWidget* parent);

    void setGame(const Rules& rules, bool stones);

protected:
    void changeEvent(QEvent* event) override;

private:
    Page page() const;
    void addFigures(Page& page, const QString& heading, const std::vector<Figure>& figures) const;

    Rules m_rules;
    bool m_stones;
};

} // namespace ttt
