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
/// is saved.
Response attack(WinSearch& search, const Puzzle& puzzle, Cell move)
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
    return best;
}

Response refute(WinSearch& search, const Puzzle& puzzle, Cell move)
{
    constexpr int pliesToALoss = 5; // how far to look for one, where the puzzle was to win
    constexpr std::int64_t nodesForASlowerWin = 200'000;
    const Mark side = puzzle.side();
    const Position after = puzzle.position().result(move);
    if (after.isTerminal())
        return {after.winner() ? Response::Kind::Loses : Response::Kind::LetsGo};

    const int plies = puzzle.goal == Puzzle::Goal::Save ? puzzle.plies - 1 : pliesToALoss;
    if (const auto line = search.winningLine(after, opponent(side), plies); !line.empty())
        return {Response::Kind::Loses, line};

    Cell reply = search.bestDefence(after, puzzle.plies - 1);
    search.allow(nodesForASlowerWin);
    const int horizon = horizonBeyond(puzzle.plies, after.rules()) - 1;
    const bool winsLater = search.wins(after, side, horizon) && !search.gaveUp();
    // Where it can be told, show a reply that holds for good.
    const Cell lasting = search.bestDefence(after, horizon);
    if (!search.gaveUp())
        reply = lasting;
    return {winsLater ? Response::Kind::WinsLater : Response::Kind::LetsGo, {reply}};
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
                                            : attack(search, puzzle, move);
}

} // namespace ttt
