#include "ui/explorer/transport_bar.h"

#include "ui/common/live_text.h"
#include "ui/explorer/controls.h"
#include "ui/explorer/stepper.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>

namespace ttt::explorer {

namespace {

/// Multiples of a timeControl at which each sentence can be read.
constexpr std::array speeds{0.5, 1.0, 2.0, 5.0, 20.0, 1'000.0, 50'000.0};
constexpr double readableStepsPerSecond = 0.5;

} // namespace

TransportBar::TransportBar(Stepper& stepper, QWidget* parent)
    : QWidget(parent), m_stepper(stepper),
      m_first(
          new Command("firstStep", {Qt::CTRL | Qt::Key_Home}, this, [this] { m_stepper.goTo(0); })),
      m_back(new Command("stepBack", {Qt::CTRL | Qt::Key_Left}, this,
                         [this] { m_stepper.goTo(m_stepper.step() - 1); })),
      m_play(new Command("play", {Qt::CTRL | Qt::Key_P}, this,
                         [this] { m_stepper.setPlaying(!m_stepper.isPlaying()); })),
      m_forward(new Command("stepForward", {Qt::CTRL | Qt::Key_Right}, this,
                            [this] { m_stepper.forward(); })),
      m_over(new Command("stepOver", {Qt::CTRL | Qt::Key_Down}, this,
                         [this] { m_stepper.stepOver(); })),
      m_last(new Command("lastStep", {Qt::CTRL | Qt::Key_End}, this,
                         [this] { m_stepper.goTo(m_stepper.lastStep()); })),
      m_timeline(new QSlider(Qt::Horizontal)), m_speed(newChoice("speed", speeds.size()))
{
    setLayoutDirection(Qt::LeftToRight); // time runs the way that the tree is searched
    m_timeline->setObjectName("timeline");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (Command* command : {m_first, m_back, m_play, m_forward, m_over, m_last})
        row->addWidget(command);
    row->addSpacing(8);
    row->addWidget(m_timeline, 1);
    row->addSpacing(8);
    row->addWidget(m_speed);

    connect(m_timeline, &QSlider::valueChanged, this, [this](int step) {
        if (step != m_stepper.step())
            m_stepper.goTo(step);
    });
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_stepper.setSpeed(readableStepsPerSecond * speeds.at(index)); });
    connect(&stepper, &Stepper::stepChanged, this, &TransportBar::showStep);
    connect(&stepper, &Stepper::playingChanged, this, &TransportBar::showPlaying);
    m_speed->setCurrentIndex(1);
    setIcons();
    keepTranslated(this, [this] { setTexts(); });
}

void TransportBar::setIcons()
{
    m_first->setIcon(iconOf(Glyph::First));
    m_back->setIcon(iconOf(Glyph::Previous));
    m_forward->setIcon(iconOf(Glyph::Next));
    m_over->setIcon(iconOf(Glyph::Redo));
    m_last->setIcon(iconOf(Glyph::Last));
    for (Command* command : {m_first, m_last})
        command->setToolButtonStyle(Qt::ToolButtonIconOnly);
}

void TransportBar::setTexts()
{
    m_first->setLabel(tr("First Step"));
    m_back->setLabel(tr("Back"));
    m_forward->setLabel(tr("Step"));
    m_over->setLabel(tr("Step Over"));
    m_last->setLabel(tr("Last Step"));
    m_timeline->setAccessibleName(tr("Timeline"));
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed"));
    for (int index = 0; index < m_speed->count(); ++index)
        m_speed->setItemText(index, QLocale().toString(speeds.at(index)) + "×");
    showPlaying();
}

void TransportBar::showPlaying()
{
    m_play->setIcon(iconOf(m_stepper.isPlaying() ? Glyph::Pause : Glyph::Play));
    m_play->setLabel(m_stepper.isPlaying() ? tr("Pause") : tr("Play"));
    // It never shrinks, so that its neighbours stay under the pointer.
    m_play->setMinimumWidth(std::max(m_play->minimumWidth(), m_play->sizeHint().width()));
}

void TransportBar::showStep()
{
    const QSignalBlocker blocker(m_timeline);
    m_timeline->setMaximum(m_stepper.lastStep());
    m_timeline->setPageStep(std::max(1, m_stepper.lastStep() / 20));
    m_timeline->setValue(m_stepper.step());
}

} // namespace ttt::explorer
