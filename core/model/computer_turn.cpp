#include "model/computer_turn.h"

#include "players/program.h"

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
        [this, player, position, seed = m_random.nextSeed(),
         time = timeControl.thinkingTime](const Worker::Job& job) {
            const auto report = [this, &job](const Progress& progress) {
                job.post([this, progress] { emit progressed(progress); });
            };
            return askForMove(seated(player, position.sideToMove()), position, seed,
                              {.time = time, .stop = job.stop, .onProgress = report});
        },
        [this](const Reply& reply) {
            m_reply = reply;
            replyIfReady();
        });
}

ComputerPlayer ComputerTurn::seated(const Player& player, Mark side)
{
    Seat& seat = m_seats.localData()[side];
    if (seat.chooser && seat.player.playsLike(player))
        return seat.chooser;
    // An engine keeps its seat, and so its tables. A learner's program is started for each move,
    // so that it is always the one last saved.
    ComputerPlayer chooser = m_seating(player);
    const bool stays = player.kind == PlayerKind::Computer || Program::of(player).speaksGomocup;
    seat = stays ? Seat{player, chooser} : Seat();
    return chooser;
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
