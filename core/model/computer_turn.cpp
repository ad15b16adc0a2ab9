#include "model/computer_turn.h"

namespace ttt {

ComputerTurn::ComputerTurn(Seating seating, Seed seed)
    : m_seating(std::move(seating)), m_random(seed)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ComputerTurn::replyIfReady);
}

void ComputerTurn::start(const Player& player, const Position& position,
                         const TimeControl& timeControl)
{
    m_reply.reset();
    m_pause.start(timeControl.pause);
    m_worker.start(
        [this, seating = m_seating, player, position, seed = m_random.nextSeed(),
         time = timeControl.thinkingTime](const Worker::Job& job) {
            const auto report = [this, &job](const Progress& progress) {
                job.post([this, progress] { emit progressed(progress); });
            };
            return askForMove(seating(player), position, seed,
                              {.time = time, .stop = job.stop, .onProgress = report});
        },
        [this](const Reply& reply) {
            m_reply = reply;
            replyIfReady();
        });
}

void ComputerTurn::hurry()
{
    m_worker.hurry();
    m_pause.stop();
    replyIfReady();
}

void ComputerTurn::cancel()
{
    m_worker.cancel();
    m_pause.stop();
    m_reply.reset();
}

void ComputerTurn::replyIfReady()
{
    if (m_reply && !m_pause.isActive())
        emit replied(*std::exchange(m_reply, std::nullopt));
}

} // namespace ttt
