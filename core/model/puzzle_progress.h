#pragma once

#include "coach/puzzles/puzzle.h"
#include "storage/archive.h"

#include <QDate>
#include <QMap>

#include <set>

namespace ttt {

/// How far the player has come in one game's puzzles. Two solved lead to the next difficulty, and
/// one missed back to the last, so the stream settles where two in three are solved.
struct PuzzleStanding {
    static constexpr int pointsOfADifficulty = 2;
    static constexpr int mostPoints = pointsOfADifficulty * Puzzle::hardest - 1;

    int solved = 0; ///< At the first try.
    int points = 0;

    bool operator==(const PuzzleStanding&) const = default;
    int difficulty() const { return 1 + points / pointsOfADifficulty; }
    void rise();
    void fall();
};

/// What practice.json holds.
struct PuzzleProgress {
    QMap<QString, PuzzleStanding> games{}; ///< By Preset::key.
    std::set<QString> solvedMistakes{};    ///< By puzzleKey().
    std::set<QDate> days{};                ///< The dates whose puzzle was solved.
    QDate revealedDay{};                   ///< The last date whose answer was shown.

    /// What makes no sense is left out, and the file set aside.
    static PuzzleProgress load(Archive& archive);
    QJsonObject toJson() const;
};

} // namespace ttt
