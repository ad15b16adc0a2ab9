#pragma once

#include "coach/review.h"
#include "model/worker.h"

#include <map>

namespace ttt {

/// Reviews a game in the background, reporting each move as it is graded.
class Reviewer : public QObject {
    Q_OBJECT

public:
    /// Those graded so far, by their index in the game.
    const std::map<int, ReviewedMove>& moves() const { return m_moves; }
    bool isRunning() const { return m_worker.isBusy(); }

public slots:
    void start(const ttt::Game& game);
    /// Keeps the moves graded so far.
    void cancel();

signals:
    /// A move was graded, or the review has ended.
    void changed();

private:
    std::map<int, ReviewedMove> m_moves;
    Worker m_worker{QThread::LowPriority};
};

} // namespace ttt
