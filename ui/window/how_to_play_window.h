#pragma once

#include "rules/rules.h"
#include "ui/window/help_window.h"

namespace ttt {

struct Figure;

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
