#include "model/reviewer.h"

namespace ttt {

void Reviewer::start(const Game& game)
{
    m_moves.clear();
    m_worker.start(
        [this, game](const Worker::Job& job) {
            const auto report = [this, &job](int index, const ReviewedMove& move) {
                job.post([this, index, move] {
                    m_moves.insert_or_assign(index, move);
                    emit changed();
                });
            };
            return review(game, {.time = timeToReview(game), .stop = job.stop}, report);
        },
        [this](const std::vector<ReviewedMove>&) { emit changed(); });
    emit changed();
}

void Reviewer::cancel()
{
    m_worker.cancel();
    emit changed();
}

} // namespace ttt
