#pragma once

#include "coach/puzzles/winning_sets.h"

#include <limits>
#include <stop_token>

namespace ttt {

/// Answers one question, for any game: can a side force a win within so many plies?
///
/// A puzzle needs every move that wins in time, which the engine does not give.
/// No question may reach further than `mostPlies`.
class WinSearch {
public:
    static constexpr int mostPlies = 2 * WinningSet::mostCells;

    explicit WinSearch(std::stop_token stop) : m_stop(std::move(stop)) {}

    /// From now on, gives up after this many more nodes.
    void allow(std::int64_t nodes) { m_lastNode = m_nodes + nodes; }
    /// Whether it was stopped or ran out of nodes. Its answers since allow() then mean nothing.
    bool gaveUp() const { return m_nodes >= m_lastNode || m_stop.stop_requested(); }
    std::int64_t nodes() const { return m_nodes; }

    bool wins(const Position& position, Mark side, int plies);
    /// The fewest plies, up to `most`, in which `side` wins.
    std::optional<int> pliesToWin(const Position& position, Mark side, int most);
    /// Those of the legal `moves` after which `side` wins. Here `plies` includes the move.
    std::vector<Cell> movesThatWinFor(const Position& position, std::vector<Cell> moves, Mark side,
                                      int plies);
    /// Those after which `side` does not win.
    std::vector<Cell> movesThatHold(const Position& position, std::vector<Cell> moves, Mark side,
                                    int plies);
    /// The move that puts off the opponent's win longest, looking `plies` ahead.
    Cell bestDefence(const Position& position, int plies);
    /// The quickest win for `side` against the best defence. Empty if it takes more than `most`.
    std::vector<Cell> winningLine(Position position, Mark side, int most);

private:
    bool wins(const Position& position, const WinningSets& sets, Mark side, int plies);
    bool winsAfter(const Position& position, const WinningSets& sets, Cell move, Mark side,
                   int plies);

    std::stop_token m_stop;
    std::int64_t m_nodes = 0;
    std::int64_t m_lastNode = std::numeric_limits<std::int64_t>::max();
};

/// How far to look, to see that a move does more than put off what comes within `plies`.
constexpr int horizonBeyond(int plies, const Rules& rules)
{
    return rules.hasNumberedCells() ? WinSearch::mostPlies : plies + 2;
}

} // namespace ttt
