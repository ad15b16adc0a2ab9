#include "ui/explorer/node_panel.h"

#include "ui/common/live_text.h"
#include "ui/explorer/large_board.h"
#include "ui/explorer/listing.h"
#include "ui/explorer/search_words.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace ttt::explorer {

NodePanel::NodePanel(QWidget* parent)
    : Card(parent), m_title(new PlainLabel), m_turn(new PlainLabel), m_board(new LargeBoard),
      m_listing(new Listing)
{
    m_title->setObjectName("nodeTitle");
    m_title->setEmphasis(1.25, QFont::DemiBold);
    m_turn->setMuted();
    auto* variables = new QGridLayout;
    variables->setColumnStretch(1, 1);
    variables->setHorizontalSpacing(12);
    variables->setVerticalSpacing(2);
    int row = 0;
    for (const Variable& variable : {m_best, m_alpha, m_beta}) {
        variables->addWidget(variable.value, row, 0);
        variables->addWidget(variable.meaning, row++, 1);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 10, 14, 12);
    column->setSpacing(0);
    for (PlainLabel* label : {m_title, m_turn}) {
        label->setWordWrap(false);
        label->setAlignment(Qt::AlignCenter);
        column->addWidget(label);
    }
    column->addSpacing(8);
    column->addWidget(m_board, 1);
    column->addSpacing(10);
    column->addLayout(variables);
    column->addSpacing(10);
    column->addWidget(m_listing);
    keepTranslated(this, [this] { setTexts(); });
}

NodePanel::Variable NodePanel::newVariable(const char* name)
{
    const Variable variable{new PlainLabel, new PlainLabel};
    variable.value->setObjectName(name);
    variable.value->setWordWrap(false);
    variable.value->setEmphasis(1.1, QFont::DemiBold);
    variable.value->setMinimumWidth(variable.value->fontMetrics().horizontalAdvance("α = +∞  "));
    variable.meaning->setMuted();
    return variable;
}

void NodePanel::setTexts() const
{
    m_best.meaning->setText(tr("the best found here"));
    m_alpha.meaning->setText(tr("what X can already get"));
    m_beta.meaning->setText(tr("what O can already hold X to"));
}

void NodePanel::showNode(const textbook::TraceCursor& moment, const textbook::NodeView& node)
{
    m_title->setText(SearchWords::node(node));
    m_turn->setText(SearchWords::turn(node.position));
    m_board->showNode(moment, node);
    showVariables(node, moment.trace().algorithm);
    m_listing->showNode(moment, node);
}

void NodePanel::showVariables(const textbook::NodeView& node, Algorithm algorithm)
{
    const textbook::Trace::Step step = node.latest.value_or(textbook::Trace::Step{});
    const auto text = [&](int value) { return node.latest ? SearchWords::number(value) : "?"; };
    m_best.value->setText("v = " + text(step.best));
    m_alpha.value->setText("α = " + text(step.window.alpha));
    m_beta.value->setText("β = " + text(step.window.beta));
    for (PlainLabel* label : {m_alpha.value, m_alpha.meaning, m_beta.value, m_beta.meaning})
        label->setVisible(algorithm != Algorithm::Minimax);
}

} // namespace ttt::explorer
