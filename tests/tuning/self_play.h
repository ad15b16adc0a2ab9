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
};

SelfPlay playItself(const Rules& rules, std::uint64_t nodesAMove, Random& random);

/// Gives each turn with its position, and with the mover's chance of winning as hindsight sees it:
/// a blend of that turn's score and the later ones (TD(λ)). A draw counts as half a win.
void forEachTurn(const SelfPlay& game,
                 const std::function<void(const Position&, const Turn&, float chance)>& visit);

// As one line of numbers.
std::ostream& operator<<(std::ostream& out, const SelfPlay& game);
std::istream& operator>>(std::istream& in, SelfPlay& game);

} // namespace ttt::tuning
