#include "model/reviewer.h"

namespace ttt {

void Reviewer::start(const Game& game)
{
    // Where the engine cannot finish, it would spend its whole time on every move of a long game.
    const auto time =
        playsExactly(game.rules()) ? 3 * defaultThinkingTime : defaultThinkingTime / 3;
    m_moves.clear();
    m_worker.start(
        [this, game, time](const Worker::Job& job) {
            return review(game, {.time = time, .stop = job.stop}, [&](const ReviewedMove& move) {
                job.post([this, move] {
                    m_moves.push_back(move);
                    emit changed();
                });
            });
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
