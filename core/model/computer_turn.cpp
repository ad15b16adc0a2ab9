#include "model/computer_turn.h"

namespace ttt {

ComputerTurn::ComputerTurn(PlayerFactory makePlayer, Seed seed)
    : m_makePlayer(std::move(makePlayer)), m_random(seed)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ComputerTurn::replyIfReady);
}

ComputerTurn::~ComputerTurn()
{
    m_worker.post([this] { m_seats = {}; });
}

void ComputerTurn::start(const Player& player, const Game& game, const TimeControl& timeControl)
{
    m_reply.reset();
    m_pause.start(timeControl.pause);

    // The worker's thread gets its own copy of the request, and runs search(). Its reply then comes
    // back to this thread, and to keepReply().
    const Request request{player, game, m_random.nextSeed(), timeControl.thinkingTime};
    m_worker.start([this, request](const Worker::Job& job) { return search(request, job); },
                   [this](const Reply& reply) { keepReply(reply); });
}

/// On the worker's thread.
Reply ComputerTurn::search(const Request& request, const Worker::Job& job)
{
    Limits limits{.time = request.time, .stop = job.stop};
    limits.onProgress = [this, &job](const Progress& progress) { report(progress, job); };
    ComputerPlayer& computer = computerFor(request.player, request.game);
    return askForMove(computer, request.game, request.seed, limits);
}

/// On the worker's thread, so the signal is left to the GUI thread.
void ComputerTurn::report(const Progress& progress, const Worker::Job& job)
{
    job.post([this, progress] { emit progressed(progress); });
}

void ComputerTurn::keepReply(const Reply& reply)
{
    m_reply = reply;
    replyIfReady();
}

/// The search and the pause run side by side, and the move shows when both are over.
void ComputerTurn::replyIfReady()
{
    if (!m_reply || m_pause.isActive())
        return;
    const Reply reply = *m_reply;
    m_reply.reset();
    emit replied(reply);
}

/// On the worker's thread. A player is made, and told of the game, when its first move is wanted.
ComputerPlayer& ComputerTurn::computerFor(const Player& player, const Game& game)
{
    Seat& seat = m_seats[game.position().sideToMove()];
    if (!seat.computer)
        seat = {player, m_makePlayer(player)}; // makeComputerPlayer(), except in tests
    if (!seat.isInGame)
        seat.computer->beginGame(game.start());
    seat.isInGame = true;
    return *seat.computer;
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

void ComputerTurn::endGame()
{
    m_worker.post([this] {
        for (const Mark side : bothMarks) {
            Seat& seat = m_seats[side];
            if (seat.isInGame)
                seat.computer->endGame();
            seat.isInGame = false;
        }
    });
}

void ComputerTurn::keepOnly(const Lineup& lineup)
{
    m_worker.post([this, lineup] {
        // A player that has changed sides takes its seat along.
        if (!m_seats.x.player.playsLike(lineup[Mark::X]) &&
            !m_seats.o.player.playsLike(lineup[Mark::O]))
            std::swap(m_seats.x, m_seats.o);
        for (const Mark side : bothMarks) {
            if (!m_seats[side].player.playsLike(lineup[side]))
                m_seats[side] = {};
        }
    });
}

} // namespace ttt
