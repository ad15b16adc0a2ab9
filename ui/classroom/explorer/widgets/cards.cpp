#include "ui/classroom/explorer/widgets/cards.h"

#include "ui/classroom/explorer/text/search_text.h"
#include "ui/classroom/explorer/text/step_text.h"
#include "ui/classroom/explorer/tree/stepper.h"
#include "ui/classroom/explorer/widgets/actions.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/common/live_text.h"
#include "ui/theme/style.h"

#include <QAction>
#include <QBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace ttt::explorer {

void Card::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, rect());
}

TreeCard::TreeCard(const Stepper& stepper, Content content)
    : m_stepper(stepper), m_view(new TreeView(stepper, content)),
      m_legend(newLabel("legend", TextStyle::Caption))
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
    showLegend();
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

StepCard::StepCard(const Stepper& stepper, qreal scale)
    : m_stepper(stepper), m_sentence(newLabel("sentence", TextStyle::Strong)),
      m_progress(newLabel("progress"))
{
    m_sentence->setFont(scaledFont(m_sentence->font(), scale, m_sentence->font().weight()));
    // Room for two lines, so that the tree above keeps its size from step to step.
    m_sentence->setMinimumHeight(2 * m_sentence->fontMetrics().lineSpacing() + 2);
    m_progress->setWordWrap(false);
    m_progress->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    m_progress->setMuted();
    auto* words = new QHBoxLayout;
    words->setSpacing(16);
    words->addWidget(m_sentence, 1);
    words->addWidget(m_progress);
    newCardColumn(this)->addLayout(words);

    connect(&stepper, &Stepper::stepChanged, this, [this] {
        showStep();
        if (isVisible() && isActiveWindow() && !m_stepper.isTooFastToRead())
            announce(this, m_sentence->text());
    });
    showStep();
}

void StepCard::showStep()
{
    if (!m_stepper.trace()) {
        m_sentence->setText(tr("Searching…"));
        return;
    }
    m_sentence->setText(StepText::sentence(m_stepper.cursor()));
    m_progress->setText(
        tr("Step %L1 of %L2").arg(m_stepper.step() + 1).arg(m_stepper.lastStep() + 1) + '\n' +
        tr("Positions visited: %L1").arg(m_stepper.cursor().visitedCount()));
}

} // namespace ttt::explorer
