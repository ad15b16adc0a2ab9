#include "coach/puzzles/win_search.h"

#include "rules/lines.h"

#include <algorithm>

namespace ttt {

namespace {

PerMark<int> movesWithin(int plies, Mark first)
{
    PerMark<int> moves;
    moves[first] = (plies + 1) / 2;
    moves[opponent(first)] = plies / 2;
    return moves;
}

/// The sets that can be filled in time. None are needed where the game is not won by them.
WinningSets setsWithin(const Position& position, int plies)
{
    return isWonBySets(position.rules())
               ? winningSets(position, movesWithin(plies, position.sideToMove()))
               : WinningSets();
}

/// A cell on which `side` would complete a line.
std::optional<Cell> lastGap(const Position& position, const WinningSets& sets, Mark side)
{
    for (const WinningSet& set : sets) {
        if (set.side != side || set.size != 1)
            continue;
        const Cell gap = position.rules().cellAt(set.indices.front());
        if (makesLine(position.state(), gap, side)) // an overline may not count
            return gap;
    }
    return std::nullopt;
}

/// The moves to search when `attacker` is the one who has to win. Some may be illegal.
std::vector<Cell> movesToSearch(const Position& position, const WinningSets& sets, Mark attacker)
{
    const Rules& rules = position.rules();
    if (!isWonBySets(rules))
        return position.legalMoves();
    if (rules.kind != &mnkKind)
        return byAppeal(position.legalMoves(), appealOf(position, sets), rules);

    // Whoever can complete a line does, and otherwise must block one.
    const Mark mover = position.sideToMove();
    for (const Mark side : {mover, opponent(mover)}) {
        if (const auto gap = lastGap(position, sets, side))
            return {*gap};
    }
    // A move outside all the sets is no better than a pass.
    const Appeal appeal = appealOf(position, sets);
    std::vector<Cell> moves;
    for (int index = 0; index < rules.cellCount(); ++index) {
        if (appeal[index] > 0)
            moves.push_back(rules.cellAt(index));
    }
    moves = byAppeal(std::move(moves), appeal, rules);
    // In renju it can still change which points are forbidden, so a win must survive those too.
    if (rules.renju && mover != attacker) {
        for (int index = 0; index < rules.cellCount(); ++index) {
            if (appeal[index] == 0)
                moves.push_back(rules.cellAt(index));
        }
    }
    return moves;
}

std::vector<Cell> legalMovesByAppeal(const Position& position)
{
    return byAppeal(position.legalMoves(), appealOf(position), position.rules());
}

} // namespace

/// Minimax with only two values: `side` needs one move that wins, and the opponent one that holds.
bool WinSearch::wins(const Position& position, const WinningSets& sets, Mark side, int plies)
{
    if (position.isTerminal())
        return position.winner() == side;
    if (plies == 0 || gaveUp())
        return false;
    if (isWonBySets(position.rules()) &&
        std::ranges::find(sets, side, &WinningSet::side) == sets.end())
        return false;

    const auto moveWins = [&](Cell move) { return winsAfter(position, sets, move, side, plies); };
    const bool attacks = position.sideToMove() == side;
    for (const Cell move : movesToSearch(position, sets, side)) {
        if (!position.whyIllegal(move) && moveWins(move) == attacks)
            return attacks;
    }
    return !attacks;
}

bool WinSearch::winsAfter(const Position& position, const WinningSets& sets, Cell move, Mark side,
                          int plies)
{
    if (gaveUp())
        return false;
    ++m_nodes;
    const Mark mover = position.sideToMove();
    const WinningSets left = setsAfter(sets, mover, position.rules().indexOf(move),
                                       movesWithin(plies - 1, opponent(mover)));
    return wins(position.result(move), left, side, plies - 1);
}

bool WinSearch::wins(const Position& position, Mark side, int plies)
{
    return wins(position, setsWithin(position, plies), side, plies);
}

std::optional<int> WinSearch::pliesToWin(const Position& position, Mark side, int most)
{
    for (int plies = 0; plies <= most; ++plies) {
        if (wins(position, side, plies))
            return plies;
    }
    return std::nullopt;
}

std::vector<Cell> WinSearch::movesThatWinFor(const Position& position, std::vector<Cell> moves,
                                             Mark side, int plies)
{
    const WinningSets sets = setsWithin(position, plies);
    std::erase_if(moves, [&](Cell move) { return !winsAfter(position, sets, move, side, plies); });
    return moves;
}

std::vector<Cell> WinSearch::movesThatHold(const Position& position, std::vector<Cell> moves,
                                           Mark side, int plies)
{
    const WinningSets sets = setsWithin(position, plies);
    std::erase_if(moves, [&](Cell move) { return winsAfter(position, sets, move, side, plies); });
    return moves;
}

Cell WinSearch::bestDefence(const Position& position, int plies)
{
    const Mark attacker = opponent(position.sideToMove());
    std::vector<Cell> best = legalMovesByAppeal(position);
    for (int within = 1; within <= plies && best.size() > 1; ++within) {
        const std::vector<Cell> holding = movesThatHold(position, best, attacker, within);
        if (holding.empty())
            break;
        best = holding;
    }
    return best.front();
}

std::vector<Cell> WinSearch::winningLine(Position position, Mark side, int most)
{
    std::vector<Cell> line;
    const int quickest = pliesToWin(position, side, most).value_or(0);
    for (int plies = quickest; plies > 0 && !position.isTerminal(); --plies) {
        const std::vector<Cell> best =
            position.sideToMove() == side
                ? movesThatWinFor(position, legalMovesByAppeal(position), side, plies)
                : std::vector{bestDefence(position, plies - 1)};
        if (gaveUp())
            return {};
        line.push_back(best.front());
        position = position.result(best.front());
    }
    return line;
}

} // namespace ttt
