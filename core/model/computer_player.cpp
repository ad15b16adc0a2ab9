#include "model/computer_player.h"

namespace ttt {

ComputerPlayer::ComputerPlayer(MoveChooser chooser, Seed seed)
    : m_chooser(std::move(chooser)), m_random(seed)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ComputerPlayer::moveIfReady);
}

void ComputerPlayer::think(const Position& position, Level level, const Pace& pace)
{
    m_move.reset();
    m_pause.start(pace.pause);
    // With less than its default time, "Perfect" might not be.
    const auto time = playsExactly(position.rules())
                          ? std::max(pace.thinkingTime, defaultThinkingTime)
                          : pace.thinkingTime;
    m_worker.start(
        [this, choose = m_chooser, position, level, seed = m_random.nextSeed(),
         time](const Worker::Job& job) {
            const auto report = [this, &job](const Progress& progress) {
                job.post([this, progress] { emit progressed(progress); });
            };
            return choose(position, level, seed,
                          {.time = time, .stop = job.stop, .onProgress = report});
        },
        [this](Cell move) {
            m_move = move;
            moveIfReady();
        });
}

void ComputerPlayer::moveNow()
{
    m_worker.hurry();
    m_pause.stop();
    moveIfReady();
}

void ComputerPlayer::cancel()
{
    m_worker.cancel();
    m_pause.stop();
    m_move.reset();
}

void ComputerPlayer::moveIfReady()
{
    if (m_move && !m_pause.isActive())
        emit moveChosen(*std::exchange(m_move, std::nullopt));
}

} // namespace ttt
