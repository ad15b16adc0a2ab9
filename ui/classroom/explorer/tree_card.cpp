#include "ui/classroom/explorer/tree_card.h"

#include "ui/classroom/explorer/actions.h"
#include "ui/classroom/explorer/controls.h"
#include "ui/classroom/explorer/search_text.h"
#include "ui/classroom/explorer/stepper.h"
#include "ui/common/live_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace ttt::explorer {

TreeCard::TreeCard(const Stepper& stepper, Content content)
    : m_stepper(stepper), m_view(new TreeView(stepper, content)), m_legend(newLabel("legend", 0.9))
{
    constexpr qreal zoomStep = 1.25;
    QAction* unfold = newAction(this, Action::UnfoldAll, [] {});
    QAction* smaller = newAction(this, Action::ZoomOut, [this] { m_view->zoomBy(1 / zoomStep); });
    QAction* larger = newAction(this, Action::ZoomIn, [this] { m_view->zoomBy(zoomStep); });
    QAction* fit = newAction(this, Action::ZoomToFit, [this] { m_view->zoomToFit(); });
    smaller->setIconText("−");
    larger->setIconText("+");
    unfold->setCheckable(true);
    connect(unfold, &QAction::toggled, this, [this](bool all) {
        m_view->setUnfoldingAll(all);
        showLegend();
    });

    m_legend->setMuted();
    auto* footer = new QHBoxLayout;
    footer->setContentsMargins(8, 0, 0, 0);
    footer->setSpacing(2);
    footer->addWidget(m_legend, 1);
    for (QAction* action : {unfold, smaller, larger, fit}) {
        QToolButton* button = newButton(action);
        button->setAutoRaise(true);
        footer->addWidget(button, 0, Qt::AlignVCenter);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(2);
    column->addWidget(m_view, 1);
    column->addLayout(footer);

    connect(&stepper, &Stepper::traceChanged, this, &TreeCard::showLegend);
    keepTranslated(this, [this] { showLegend(); });
}

void TreeCard::showLegend()
{
    if (!m_stepper.trace())
        return;
    QString limit;
    if (const auto depth = m_view->unfoldingLimit())
        limit = tr("The whole tree is too large: it is unfolded to depth %1.").arg(*depth);
    m_legend->setText(SearchText::join(limit, SearchText::legend(*m_stepper.trace())));
}

} // namespace ttt::explorer
