#include "coach/judgement.h"
#include "rules/ultimate.h"

namespace ttt::ultimate {

namespace {

/// Whether `side` on the empty `cell` would win its small board.
bool wouldCapture(const Position& position, Cell cell, Mark side)
{
    return holdsLine(placesOf(position.state(), boardOf(cell), side) | 1U << placeOf(cell));
}

std::vector<Cell> capturesIn(const Position& position)
{
    std::vector<Cell> moves = position.legalMoves();
    std::erase_if(moves,
                  [&](Cell move) { return !wouldCapture(position, move, position.sideToMove()); });
    return moves;
}

bool isQuiet(const Position& position)
{
    return position.state().boardToPlay && !position.isTerminal() && capturesIn(position).empty();
}

std::optional<Explanation> whyItLooksGood(const Judgement& move)
{
    const auto fits = [&](const std::function<bool(Cell)>& holdsOf) {
        return holdsOf(move.played.cell) &&
               move.mayShareWith(
                   move.movesThat([&](const MoveAnalysis& other) { return holdsOf(other.cell); }));
    };
    if (fits([&](Cell cell) { return wouldCapture(move.before, cell, move.me); }))
        return move.because(Reason::TakesBoard);
    if (fits([&](Cell cell) { return wouldCapture(move.before, cell, move.them); }))
        return move.because(Reason::SavesBoard);
    if (fits([&](Cell cell) { return isQuiet(move.before.result(cell)); }))
        return move.because(Reason::SendsToQuietBoard);
    return std::nullopt;
}

/// Only a fault that the best move does not share.
std::optional<Explanation> whyItLooksBad(const Judgement& move)
{
    const Position best = move.before.result(move.analysis.best.front());
    if (const auto captures = capturesIn(move.after); !captures.empty() && capturesIn(best).empty())
        return move.because(Reason::SendsToCapture, captures);
    if (!move.after.state().boardToPlay && !move.after.isTerminal() && best.state().boardToPlay)
        return move.because(Reason::GivesFreeMove);
    return std::nullopt;
}

} // namespace

std::optional<Explanation> tacticOf(const Judgement& move)
{
    if (move.after.winner() == move.me)
        return move.because(Reason::WinsTheGame);
    if (const auto missed = winningMoves(move.before); !missed.empty())
        return move.because(Reason::MissesWinningMove, missed);
    if (move.analysis.moves.size() == 1)
        return move.because(Reason::OnlyMove);
    if (const auto wins = winningMoves(move.after); !wins.empty() && !move.isBest())
        return move.because(Reason::SendsToWin, wins);
    if (move.played.value) // what is proven says more than what it looks like
        return std::nullopt;
    return move.isBest() ? whyItLooksGood(move) : whyItLooksBad(move);
}

} // namespace ttt::ultimate
