#include "ui/classroom/explorer/pages/explore_page.h"

#include "ui/classroom/explorer/tree/stepper.h"
#include "ui/classroom/explorer/widgets/actions.h"
#include "ui/classroom/explorer/widgets/cards.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/classroom/explorer/widgets/node_panel.h"
#include "ui/common/live_text.h"
#include "ui/theme/pictures.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>
#include <QSlider>
#include <QToolButton>

namespace ttt::explorer {

namespace {

/// Multiples of a pace at which each sentence can be read.
constexpr std::array speeds{0.5, 1.0, 2.0, 5.0, 20.0, 1'000.0, 50'000.0};
constexpr double readableStepsPerSecond = 0.5;

} // namespace

ExplorePage::ExplorePage(QWidget* parent)
    : QWidget(parent),
      m_nextCutOff(newAction(this, Action::NextCutOff, [this] { m_stepper.goToNextCutOff(); })),
      m_timeline(new QSlider(Qt::Horizontal)), m_speed(newChoice("speed", speeds.size()))
{
    auto* tree = new TreeCard(m_stepper);
    auto* panel = new NodePanel;
    auto* steps = new StepCard(m_stepper);
    steps->layout()->addWidget(newControls());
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
    setTexts();
    details->setAccessibleName(tr("Chosen position"));
    showChosen();
}

/// The controls that move through a search, as in a media player.
QWidget* ExplorePage::newControls()
{
    auto* controls = new QWidget;
    controls->setLayoutDirection(Qt::LeftToRight); // time runs the way that the tree is searched
    auto* row = new QHBoxLayout(controls);
    row->setContentsMargins({});
    const auto add = [&](Action which, const QString& icon, const std::function<void()>& run) {
        QAction* action = newAction(this, which, run);
        action->setIcon(iconOf(icon));
        QToolButton* button = newButton(action);
        if (which != Action::StepForward && which != Action::StepOver)
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        row->addWidget(button);
        return action;
    };
    add(Action::FirstStep, "first", [this] { m_stepper.goTo(0); });
    add(Action::StepBack, "previous", [this] { m_stepper.goBy(-1); });
    QAction* play =
        add(Action::Play, "play", [this] { m_stepper.setPlaying(!m_stepper.isPlaying()); });
    add(Action::StepForward, "next", [this] { m_stepper.goBy(+1); });
    add(Action::StepOver, "redo", [this] { m_stepper.stepOver(); });
    row->addWidget(newButton(m_nextCutOff));
    add(Action::LastStep, "last", [this] { m_stepper.goTo(m_stepper.lastStep()); });
    row->addSpacing(8);
    row->addWidget(m_timeline, 1);
    row->addSpacing(8);
    row->addWidget(m_speed);

    m_timeline->setObjectName("timeline");
    connect(m_timeline, &QSlider::valueChanged, &m_stepper, &Stepper::goTo);
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_stepper.setSpeed(readableStepsPerSecond * speeds.at(index)); });
    connect(&m_stepper, &Stepper::stepChanged, this, &ExplorePage::showStep);
    connect(&m_stepper, &Stepper::playingChanged, play,
            [this, play] { play->setIcon(iconOf(m_stepper.isPlaying() ? "pause" : "play")); });
    m_speed->setCurrentIndex(1);
    return controls;
}

void ExplorePage::setTexts()
{
    m_timeline->setAccessibleName(tr("Timeline"));
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed"));
    for (int index = 0; index < m_speed->count(); ++index)
        m_speed->setItemText(index, QLocale().toString(speeds.at(index)) + "×");
}

void ExplorePage::showStep()
{
    const QSignalBlocker blocker(m_timeline);
    m_timeline->setMaximum(m_stepper.lastStep());
    m_timeline->setPageStep(std::max(1, m_stepper.lastStep() / 20));
    m_timeline->setValue(m_stepper.step());
    m_nextCutOff->setEnabled(m_stepper.nextCutOff().has_value());
}

} // namespace ttt::explorer
