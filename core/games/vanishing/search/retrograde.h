#pragma once

#include "engine/verdict.h"
#include "rules/position.h"

#include <cstdint>

namespace ttt::vanishing {

/// The verdict on every position of Vanishing. Play can go round in circles, so a search from the
/// start would never end. Retrograde analysis works back from the finished games instead.
class RetrogradeTable {
public:
    /// Solves the game.
    RetrogradeTable();
    /// Made by the first thread that asks, and never changed.
    static const RetrogradeTable& shared();

    /// For the side to move. Earlier occurrences of a position are ignored.
    Verdict verdictOn(const Position& position) const;

private:
    static constexpr std::int8_t undecided = -1;

    /// By state: the plies to the end, odd if the side to move wins and even if it loses.
    std::vector<std::int8_t> m_plies;
};

} // namespace ttt::vanishing
