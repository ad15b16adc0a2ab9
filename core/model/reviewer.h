#pragma once

#include "learn/review.h"
#include "model/worker.h"

namespace ttt {

/// Reviews a game in the background, reporting each move as it is graded.
class Reviewer : public QObject {
    Q_OBJECT

public:
    const std::vector<ReviewedMove>& moves() const { return m_moves; }
    bool isRunning() const { return m_worker.isBusy(); }

public slots:
    void start(const ttt::Game& game);
    /// Keeps the moves graded so far.
    void cancel();

signals:
    /// A move was graded, or the review has ended.
    void changed();

private:
    std::vector<ReviewedMove> m_moves;
    Worker m_worker{QThread::LowPriority};
};

} // namespace ttt
