#pragma once

#include "engine/engine.h"

#include <iosfwd>

namespace ttt::tuning {

struct Turn {
    Cell played;
    Cell best; ///< Now and then another move is played, so that bad positions are learnt too.
    int score = 0;
};

/// A game that the engine played against itself.
struct SelfPlay {
    Rules rules;
    std::vector<Cell> opening{};
    std::vector<Turn> turns{};
    int utility = 0; ///< As Position::utility().
};

SelfPlay playItself(const Rules& rules, std::uint64_t nodesAMove, Random& random);

// As one line of numbers.
std::ostream& operator<<(std::ostream& out, const SelfPlay& game);
std::istream& operator>>(std::istream& in, SelfPlay& game);

} // namespace ttt::tuning
