#pragma once

#include "learn/search/trace_cursor.h"
#include "model/worker.h"

#include <QTimer>

namespace ttt::explorer {

/// Records a search in the background, then keeps the learner's place in it.
class Stepper : public QObject {
    Q_OBJECT

public:
    explicit Stepper(QObject* parent = nullptr);

    /// The old trace stays until the new one is ready, which is then shown at its last step.
    void load(const Position& position, Algorithm algorithm);

    /// Empty until the first trace is ready. Valid until the next traceChanged().
    std::optional<textbook::TraceCursor> moment() const;
    int step() const { return m_step; }
    int lastStep() const { return m_trace ? m_trace->lastStep() : 0; }
    bool isPlaying() const { return m_timer.isActive(); }
    bool isMidway() const { return m_step < lastStep(); }
    /// Whether the steps come too fast to be read out.
    bool isRacing() const;

    /// Moving by hand pauses.
    void goTo(int step);
    /// On a trace that has just been loaded, these two start from the beginning.
    void forward();
    void stepOver();
    void setPlaying(bool playing);
    void setSpeed(double stepsPerSecond);

signals:
    void traceChanged();
    /// Also follows every traceChanged().
    void stepChanged();
    void playingChanged();

private:
    void show(textbook::Trace trace);
    void moveTo(int step);
    void tick();

    std::optional<textbook::Trace> m_trace;
    int m_step = 0;
    bool m_untouched = true;
    int m_stepsPerTick = 1;
    QTimer m_timer;
    Worker m_worker{QThread::LowPriority};
};

} // namespace ttt::explorer
