#pragma once

#include "classroom/minimax/trace_cursor.h"

#include <QTimer>

namespace ttt::explorer {

using SharedTrace = std::shared_ptr<const textbook::Trace>;

/// Keeps the learner's place in a recorded search.
class Stepper : public QObject {
    Q_OBJECT

public:
    explicit Stepper(QObject* parent = nullptr);

    void setTrace(SharedTrace trace, int step = 0);
    /// Null until the first is set.
    const SharedTrace& trace() const { return m_trace; }
    /// There must be a trace. Valid until the next traceChanged().
    textbook::TraceCursor cursor() const { return {*m_trace, m_step}; }
    int step() const { return m_step; }
    int lastStep() const { return m_trace ? m_trace->lastStep() : 0; }
    std::optional<int> nextCutOff() const;
    bool isPlaying() const { return m_timer.isActive(); }
    bool isMidway() const { return m_step > 0 && m_step < lastStep(); }
    /// Whether the steps come too fast to be read out.
    bool isTooFastToRead() const;

    /// Moving by hand pauses. A step out of range means the nearest.
    void goTo(int step);
    void goBy(int steps) { goTo(m_step + steps); }
    void stepOver();
    void goToNextCutOff() { goTo(nextCutOff().value_or(m_step)); }
    void setPlaying(bool playing);
    void setSpeed(double stepsPerSecond);

signals:
    void traceChanged();
    /// Also follows every traceChanged().
    void stepChanged();
    void playingChanged();

private:
    void moveTo(int step);
    void tick();

    SharedTrace m_trace;
    int m_step = 0;
    int m_stepsPerTick = 1;
    QTimer m_timer;
};

} // namespace ttt::explorer
