#include "ui/explorer/tree_page.h"

#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/explorer/controls.h"
#include "ui/explorer/node_panel.h"
#include "ui/explorer/search_words.h"
#include "ui/explorer/stepper.h"
#include "ui/explorer/transport_bar.h"
#include "ui/explorer/tree_painter.h"
#include "ui/explorer/tree_view.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QScrollBar>
#include <QSplitter>

namespace ttt::explorer {

TreePage::TreePage(Stepper& stepper, QWidget* parent)
    : QWidget(parent), m_stepper(stepper), m_tree(new TreeView(stepper)), m_panel(new NodePanel),
      m_sentence(new PlainLabel), m_progress(new PlainLabel)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(newSplitter(), 1);
    column->addWidget(newFooter());
    column->addWidget(newStepCard());
    setFocusProxy(m_tree);

    connect(&stepper, &Stepper::stepChanged, this, [this] {
        showStep();
        if (isVisible() && isActiveWindow() && !m_stepper.isRacing())
            announce(this, m_sentence->text());
    });
    connect(m_tree, &TreeView::chosenChanged, this, &TreePage::showChosen);
    keepTranslated(this, [this] {
        showStep();
        showChosen();
    });
}

QWidget* TreePage::newSplitter()
{
    auto* card = new Card;
    auto* inCard = new QVBoxLayout(card);
    inCard->setContentsMargins(4, 4, 4, 4);
    inCard->addWidget(m_tree);

    QScrollArea* details = newScroller(m_panel);
    details->setObjectName("details");
    details->setFocusPolicy(Qt::TabFocus); // so that the keys can scroll it
    keepTranslated(details, [details] { details->setAccessibleName(tr("Chosen position")); });
    const int detailsWidth =
        m_panel->minimumSizeHint().width() + details->verticalScrollBar()->sizeHint().width();

    auto* splitter = new QSplitter;
    splitter->addWidget(card);
    splitter->addWidget(details);
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({1, detailsWidth});
    splitter->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    splitter->setMinimumHeight(200);
    return splitter;
}

QWidget* TreePage::newFooter()
{
    constexpr qreal zoomStep = 1.25;
    auto* legend = new PlainLabel;
    legend->setMuted();
    auto* smaller = new Command("zoomOut", QKeySequence::keyBindings(QKeySequence::ZoomOut), this,
                                [this] { m_tree->zoomBy(1 / zoomStep); });
    auto* larger = new Command("zoomIn", {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}, this,
                               [this] { m_tree->zoomBy(zoomStep); });
    auto* fit =
        new Command("zoomToFit", {Qt::CTRL | Qt::Key_0}, this, [this] { m_tree->resetZoom(); });
    auto* save = new Command("exportTree", {Qt::CTRL | Qt::Key_E}, this, [this] { exportTree(); });

    auto* footer = new QWidget;
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(legend, 1);
    for (Command* command : {smaller, larger, fit, save}) {
        command->setAutoRaise(true);
        command->setToolButtonStyle(Qt::ToolButtonTextOnly);
        row->addWidget(command, 0, Qt::AlignVCenter);
    }
    keepTranslated(footer, [=] {
        legend->setText(
            tr("+1: X wins.  0: a draw.  −1: O wins.  ≤ and ≥: only a bound is known."));
        smaller->setLabel(tr("Zoom Out"));
        smaller->setText("−");
        larger->setLabel(tr("Zoom In"));
        larger->setText("+");
        fit->setLabel(tr("Fit"));
        save->setLabel(tr("Export…"));
    });
    return footer;
}

QWidget* TreePage::newStepCard()
{
    m_sentence->setObjectName("sentence");
    m_sentence->setEmphasis(1.3);
    m_progress->setObjectName("progress");
    m_progress->setWordWrap(false);
    m_progress->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    m_progress->setMuted();

    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    auto* words = new QHBoxLayout;
    column->setContentsMargins(14, 10, 14, 12);
    column->addLayout(words);
    words->addWidget(m_sentence, 1);
    words->addWidget(m_progress);
    column->addWidget(new TransportBar(m_stepper));
    return card;
}

void TreePage::exportTree()
{
    if (m_stepper.moment())
        exportPicture(this, toImage(m_tree->picture()), "search-tree.png");
}

void TreePage::showStep()
{
    const auto moment = m_stepper.moment();
    if (!moment) {
        m_sentence->setText(tr("Searching…"));
        return;
    }
    m_sentence->setText(SearchWords::sentence(*moment));
    m_progress->setText(
        tr("Step %L1 of %L2").arg(m_stepper.step() + 1).arg(m_stepper.lastStep() + 1) + '\n' +
        SearchWords::visited(moment->visitedCount()));
}

void TreePage::showChosen()
{
    if (const auto moment = m_stepper.moment())
        m_panel->showNode(*moment, m_tree->chosen().view);
}

} // namespace ttt::explorer
