#include "coach/puzzles/response.h"

#include "coach/puzzles/win_search.h"

namespace ttt {

namespace {

/// The puzzle two plies on, with all its answers.
Puzzle restOf(WinSearch& search, Puzzle puzzle, Cell move, Cell reply)
{
    static_cast<void>(puzzle.game.play(move));
    static_cast<void>(puzzle.game.play(reply));
    puzzle.plies -= 2;
    const Position& position = puzzle.position();
    const Mark side = puzzle.side();
    puzzle.answers =
        puzzle.goal == Puzzle::Goal::Win
            ? search.movesThatWinFor(position, position.legalMoves(), side, puzzle.plies)
            : search.movesThatHold(position, position.legalMoves(), opponent(side), puzzle.plies);
    return puzzle;
}

Response defend(WinSearch& search, const Puzzle& puzzle, Cell move)
{
    const Position after = puzzle.position().result(move);
    const Cell reply = search.bestDefence(after, puzzle.plies - 2);
    if (after.result(reply).isTerminal()) // as in misère
        return {Response::Kind::Solved, {reply}};
    return {Response::Kind::GoesOn, {reply}, restOf(search, puzzle, move, reply)};
}

/// Plays what leaves the player the most ways to go wrong, and no win. With no such move, the game
/// is saved. So it is if an answer to that move would only put off a loss.
Response attack(WinSearch& search, const Puzzle& puzzle, Cell move, const std::stop_token& stop)
{
    if (puzzle.plies <= 2)
        return {Response::Kind::Solved};
    Response best;
    std::size_t mostWrongMoves = 0;
    for (const Cell reply : likelyMoves(puzzle.position().result(move))) {
        const Puzzle rest = restOf(search, puzzle, move, reply);
        const std::size_t wrongMoves = rest.position().legalMoves().size() - rest.answers.size();
        if (wrongMoves > mostWrongMoves &&
            !search.wins(rest.position(), rest.side(), rest.plies + 1)) {
            mostWrongMoves = wrongMoves;
            best = {Response::Kind::GoesOn, {reply}, rest};
        }
    }
    if (best.rest && !confirmSaves(*best.rest, Evidence::Estimate, stop))
        return {Response::Kind::Solved};
    return best;
}

/// After a move that misses the win, looks a little way for a loss, and then for a slower win.
Response refuteAttack(WinSearch& search, const Puzzle& puzzle, const Position& after)
{
    constexpr int pliesToALoss = 5;
    constexpr std::int64_t nodesForEachQuestion = 100'000;
    const Cell enough = search.bestDefence(after, puzzle.plies - 1);

    search.allow(nodesForEachQuestion);
    const std::vector<Cell> line = search.winningLine(after, after.sideToMove(), pliesToALoss);
    if (!line.empty())
        return {Response::Kind::Loses, line};

    search.allow(nodesForEachQuestion);
    const int horizon = horizonBeyond(puzzle.plies, after.rules()) - 1;
    const bool winsLater = search.wins(after, puzzle.side(), horizon);
    const Cell best = search.bestDefence(after, horizon);
    if (search.gaveUp())
        return {Response::Kind::MissesWin, {enough}};
    return {winsLater ? Response::Kind::WinsLater : Response::Kind::MissesWin, {best}};
}

Response refute(WinSearch& search, const Puzzle& puzzle, Cell move)
{
    const Position after = puzzle.position().result(move);
    if (after.isTerminal())
        return {after.winner() ? Response::Kind::Loses : Response::Kind::MissesWin};
    if (puzzle.goal == Puzzle::Goal::Win)
        return refuteAttack(search, puzzle, after);
    return {Response::Kind::Loses, search.winningLine(after, after.sideToMove(), puzzle.plies - 1)};
}

} // namespace

Response respond(const Puzzle& puzzle, Cell move, const std::stop_token& stop)
{
    WinSearch search(stop);
    if (!puzzle.isAnswer(move))
        return refute(search, puzzle, move);
    if (puzzle.position().result(move).isTerminal())
        return {Response::Kind::Solved};
    return puzzle.goal == Puzzle::Goal::Win ? defend(search, puzzle, move)
                                            : attack(search, puzzle, move, stop);
}

} // namespace ttt
