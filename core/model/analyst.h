#pragma once

#include "coach/assessment.h"
#include "model/worker.h"

namespace ttt {

/// Studies one position for ever longer, until it is proven or the time is up.
class Analyst : public QObject {
    Q_OBJECT

public:
    /// Empty until the first report on the present position.
    const std::optional<Assessment>& assessment() const { return m_assessment; }
    /// None, or a finished position, to stop.
    void setPosition(const std::optional<Position>& position);

signals:
    void deepened();

private:
    std::optional<Assessment> m_assessment;
    Worker m_worker{QThread::LowPriority};
};

} // namespace ttt
