#pragma once

#include "classroom/minimax/trace_cursor.h"

#include <QObject>

namespace ttt::explorer {

using textbook::SharedTrace;

/// Keeps the learner's place in a recorded search. All of the page shows that one place.
class Stepper : public QObject {
    Q_OBJECT

public:
    const SharedTrace& trace() const { return m_trace; }
    /// Valid until the next traceChanged().
    textbook::TraceCursor cursor() const { return {*m_trace, m_step}; }
    int step() const { return m_step; }
    int lastStep() const { return m_trace->lastStep(); }

    /// A step out of range means the nearest.
    void show(const SharedTrace& trace, int step)
    {
        const bool isNew = trace != m_trace;
        m_trace = trace;
        m_step = std::clamp(step, 0, lastStep());
        if (isNew)
            emit traceChanged();
        emit stepChanged();
    }
    void goTo(int step) { show(m_trace, step); }

signals:
    void traceChanged();
    /// Also follows every traceChanged().
    void stepChanged();

private:
    /// Until the first is shown, the smallest search that there is.
    SharedTrace m_trace = textbook::record({*textbook::NumberTree::parse("[0]")});
    int m_step = 0;
};

} // namespace ttt::explorer
