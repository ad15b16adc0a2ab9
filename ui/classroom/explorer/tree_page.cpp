#include "ui/classroom/explorer/tree_page.h"

#include "ui/classroom/explorer/controls.h"
#include "ui/classroom/explorer/node_panel.h"
#include "ui/classroom/explorer/step_card.h"
#include "ui/classroom/explorer/transport_bar.h"
#include "ui/classroom/explorer/tree_card.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace ttt::explorer {

TreePage::TreePage(QWidget* parent) : QWidget(parent)
{
    auto* tree = new TreeCard(m_stepper);
    auto* panel = new NodePanel;
    auto* steps = new StepCard(m_stepper);
    steps->layout()->addWidget(new TransportBar(m_stepper));
    QScrollArea* details = newScroller(panel);
    details->setObjectName("details");
    details->setFocusPolicy(Qt::TabFocus); // so that the keys can scroll it

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(newSplitter(tree, details), 1);
    column->addWidget(steps);
    setFocusProxy(tree->view());

    const auto showChosen = [this, tree, panel] {
        if (m_stepper.trace())
            panel->showNode(m_stepper.cursor(), tree->view()->chosen().view);
    };
    connect(tree->view(), &TreeView::chosenChanged, this, showChosen);
    keepTranslated(this, [details, showChosen] {
        details->setAccessibleName(tr("Chosen position"));
        showChosen();
    });
}

} // namespace ttt::explorer
