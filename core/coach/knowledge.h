#pragma once

#include "engine/engine.h"

#include <mutex>
#include <unordered_map>
#include <unordered_set>

namespace ttt {

/// All that any search has found about the positions of a game. Hints, values, the review and the
/// analysis all read it and add to it, so they have one opinion. Any thread may use it.
///
/// A proof beats an estimate, and a longer search's estimate beats a shorter one's. A proof also
/// reaches the next position and the one before, when they are asked for.
class Knowledge {
public:
    /// Adds an analysis of `position`, and gives all that is now known of it.
    Analysis learn(const Position& position, const Analysis& analysis);
    /// Searches the position, and learns the result unless the search was stopped.
    Analysis study(const Position& position, const Limits& limits);
    /// Empty if the position has never been analysed.
    std::optional<Analysis> recall(const Position& position);
    void forget();

private:
    struct Hash {
        std::size_t operator()(const BoardState& state) const;
    };

    void shareProofs(const Position& position, Analysis& analysis);

    std::mutex m_mutex;
    std::unordered_map<BoardState, Analysis, Hash> m_analyses;
    std::unordered_set<BoardState, Hash> m_lost; ///< Positions that a winning move leads to.
};

/// On a large board, no more moves than this are named.
constexpr int mostMovesShown = 4;

/// The moves to name to a player, best first. On a large board that leaves out the losing ones,
/// unless a few of them hold out longest.
std::vector<MoveAnalysis> movesWorthShowing(const Analysis& analysis);

} // namespace ttt
