#include "ui/classroom/explorer/tree/stepper.h"

#include <algorithm>

namespace ttt::explorer {

Stepper::Stepper(QObject* parent) : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, &Stepper::tick);
    setSpeed(1);
}

void Stepper::setTrace(SharedTrace trace, int step)
{
    setPlaying(false);
    m_trace = std::move(trace);
    m_step = std::clamp(step, 0, lastStep());
    emit traceChanged();
    emit stepChanged();
}

std::optional<int> Stepper::nextCutOff() const
{
    return m_trace ? m_trace->cutOffAfter(m_step) : std::nullopt;
}

bool Stepper::isTooFastToRead() const
{
    return isPlaying() && m_timer.interval() < 1000;
}

void Stepper::goTo(int step)
{
    setPlaying(false);
    moveTo(step);
}

void Stepper::stepOver()
{
    if (m_trace)
        goTo(m_trace->stepOver(m_step));
}

void Stepper::setPlaying(bool playing)
{
    if (playing == isPlaying() || lastStep() == 0)
        return;
    if (playing) {
        if (!isMidway())
            moveTo(0);
        m_timer.start();
    } else {
        m_timer.stop();
    }
    emit playingChanged();
}

void Stepper::setSpeed(double stepsPerSecond)
{
    constexpr double framesPerSecond = 25;
    m_stepsPerTick = std::max(1, qRound(stepsPerSecond / framesPerSecond));
    m_timer.setInterval(qRound(1000 * m_stepsPerTick / stepsPerSecond));
}

void Stepper::moveTo(int step)
{
    if (!m_trace)
        return;
    m_step = std::clamp(step, 0, lastStep());
    emit stepChanged();
}

void Stepper::tick()
{
    const int next = m_step + m_stepsPerTick;
    if (next >= lastStep())
        setPlaying(false);
    moveTo(next);
}

} // namespace ttt::explorer
