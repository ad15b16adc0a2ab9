#pragma once

#include "formats/game_record.h"

namespace ttt {

struct Score {
    PerMark<int> wins{};
    int draws = 0;

    bool operator==(const Score&) const = default;
};

/// Names the rules in stored keys: "3x3/3/misere". New rules add to these, and never change one.
QString keyOf(const Rules& rules);

/// Two players under one set of rules, whichever of them has X and whoever starts.
/// A human or a program is known by name, and a computer by level.
struct Pairing {
    QString key;
    Mark first = Mark::X; ///< The side of the player the key names first: a human, if any.

    static Pairing of(const Rules& rules, const Lineup& lineup);
    static Pairing of(const GameRecord& record) { return of(record.game.rules(), record.lineup); }
};

} // namespace ttt
