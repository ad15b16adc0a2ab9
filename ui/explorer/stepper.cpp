#include "ui/explorer/stepper.h"

#include <algorithm>

namespace ttt::explorer {

Stepper::Stepper(QObject* parent) : QObject(parent)
{
    connect(&m_timer, &QTimer::timeout, this, &Stepper::tick);
    setSpeed(1);
}

void Stepper::load(const Position& position, Algorithm algorithm)
{
    setPlaying(false);
    m_worker.start(
        [=](const Worker::Job& job) { return textbook::record(position, algorithm, job.stop); },
        [this](std::optional<textbook::Trace> trace) {
            if (trace)
                show(std::move(*trace));
        });
}

std::optional<textbook::TraceCursor> Stepper::moment() const
{
    if (!m_trace)
        return std::nullopt;
    return textbook::TraceCursor(*m_trace, m_step);
}

bool Stepper::isRacing() const
{
    return isPlaying() && m_timer.interval() < 1000;
}

void Stepper::goTo(int step)
{
    setPlaying(false);
    moveTo(step);
}

void Stepper::forward()
{
    goTo(m_untouched ? 0 : m_step + 1);
}

void Stepper::stepOver()
{
    if (m_trace)
        goTo(m_untouched ? 0 : m_trace->stepOver(m_step));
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

void Stepper::show(textbook::Trace trace)
{
    setPlaying(false);
    m_trace = std::move(trace);
    m_step = lastStep();
    m_untouched = true;
    emit traceChanged();
    emit stepChanged();
}

void Stepper::moveTo(int step)
{
    if (!m_trace)
        return;
    m_step = std::clamp(step, 0, lastStep());
    m_untouched = false;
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
