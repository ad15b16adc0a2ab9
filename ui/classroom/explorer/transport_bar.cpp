#include "ui/classroom/explorer/transport_bar.h"

#include "ui/classroom/explorer/actions.h"
#include "ui/classroom/explorer/controls.h"
#include "ui/classroom/explorer/stepper.h"
#include "ui/common/live_text.h"
#include "ui/theme/icons.h"

#include <QAction>
#include <QBoxLayout>
#include <QSlider>
#include <QToolButton>

namespace ttt::explorer {

namespace {

/// Multiples of a pace at which each sentence can be read.
constexpr std::array speeds{0.5, 1.0, 2.0, 5.0, 20.0, 1'000.0, 50'000.0};
constexpr double readableStepsPerSecond = 0.5;

} // namespace

TransportBar::TransportBar(Stepper& stepper, QWidget* parent)
    : QWidget(parent), m_stepper(stepper),
      m_nextCutOff(newAction(this, Action::NextCutOff, [&] { stepper.goToNextCutOff(); })),
      m_timeline(new QSlider(Qt::Horizontal)), m_speed(newChoice("speed", speeds.size()))
{
    setLayoutDirection(Qt::LeftToRight); // time runs the way that the tree is searched
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto add = [&](Action which, Glyph glyph, const std::function<void()>& run) {
        QAction* action = newAction(this, which, run);
        action->setIcon(iconOf(glyph));
        QToolButton* button = newButton(action);
        if (which != Action::StepForward && which != Action::StepOver)
            button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        row->addWidget(button);
        return action;
    };
    add(Action::FirstStep, Glyph::First, [&] { stepper.goTo(0); });
    add(Action::StepBack, Glyph::Previous, [&] { stepper.goBy(-1); });
    QAction* play =
        add(Action::Play, Glyph::Play, [&] { stepper.setPlaying(!stepper.isPlaying()); });
    add(Action::StepForward, Glyph::Next, [&] { stepper.goBy(+1); });
    add(Action::StepOver, Glyph::Redo, [&] { stepper.stepOver(); });
    row->addWidget(newButton(m_nextCutOff));
    add(Action::LastStep, Glyph::Last, [&] { stepper.goTo(stepper.lastStep()); });
    row->addSpacing(8);
    row->addWidget(m_timeline, 1);
    row->addSpacing(8);
    row->addWidget(m_speed);

    m_timeline->setObjectName("timeline");
    connect(m_timeline, &QSlider::valueChanged, &stepper, &Stepper::goTo);
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_stepper.setSpeed(readableStepsPerSecond * speeds.at(index)); });
    connect(&stepper, &Stepper::stepChanged, this, &TransportBar::showStep);
    connect(&stepper, &Stepper::playingChanged, play, [this, play] {
        play->setIcon(iconOf(m_stepper.isPlaying() ? Glyph::Pause : Glyph::Play));
    });
    m_speed->setCurrentIndex(1);
    keepTranslated(this, [this] { setTexts(); });
}

void TransportBar::setTexts()
{
    m_timeline->setAccessibleName(tr("Timeline"));
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed"));
    for (int index = 0; index < m_speed->count(); ++index)
        m_speed->setItemText(index, QLocale().toString(speeds.at(index)) + "×");
}

void TransportBar::showStep()
{
    const QSignalBlocker blocker(m_timeline);
    m_timeline->setMaximum(m_stepper.lastStep());
    m_timeline->setPageStep(std::max(1, m_stepper.lastStep() / 20));
    m_timeline->setValue(m_stepper.step());
    m_nextCutOff->setEnabled(m_stepper.nextCutOff().has_value());
}

} // namespace ttt::explorer
