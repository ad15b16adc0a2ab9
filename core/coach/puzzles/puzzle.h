#pragma once

#include "coach/kind_text.h"
#include "engine/random.h"
#include "rules/game.h"

#include <set>
#include <stop_token>

#include <QDate>

namespace ttt {

/// A position with right moves and wrong ones. Each wrong one is proven to fail.
struct Puzzle {
    enum class Goal { Win, Save };
    static constexpr int hardest = 5;

    Game game{}; ///< The moves that lead to it.
    Goal goal = Goal::Win;
    /// The win, or the loss to avoid, comes within this many plies, the player's own move included.
    int plies = 0;
    std::vector<Cell> answers{}; ///< Every right move, in reading order.
    int difficulty = 1;          ///< From 1 to `hardest`.
    bool isEstimate = false;     ///< An answer that saves is not proven to hold for good.

    bool operator==(const Puzzle&) const = default;
    const Position& position() const { return game.position(); }
    Mark side() const { return position().sideToMove(); }
    /// How many moves the player makes in those plies.
    int moveCount() const { return (plies + 1) / 2; }
    bool isAnswer(Cell move) const;
};

/// What shows that a move saves. A generated puzzle needs a proof, since another can always be
/// tried. For a position from real play, an estimate has to do.
enum class Evidence { Proof, Estimate };

/// Whether every answer does more than put off the loss. On an estimate, the player must seem ahead
/// after a long search, and `isEstimate` is set.
bool confirmSaves(Puzzle& puzzle, Evidence enough, const std::stop_token& stop);

/// A right move among a few wrong ones that look good, in reading order.
std::vector<Cell> candidatesOf(const Puzzle& puzzle);

/// Finds a puzzle in games played from `start`. It depends on the arguments alone. Empty if
/// stopped, or if these rules yield none of that difficulty.
std::optional<Puzzle> generatePuzzle(const Position& start, int difficulty, Seed seed,
                                     const std::stop_token& stop = {});

/// The difficulty for a seed that comes with none: neither the easiest nor the hardest.
int difficultyOf(Seed seed);
/// The difficulty of a date's puzzle: easy on Monday, and hard at the weekend.
int difficultyOf(QDate day);

/// The games that each have a stream of puzzles.
std::vector<Preset> puzzleGames();
/// The game among those that is most like `rules`.
Preset puzzleGameOf(const Rules& rules);
/// The game that a date's puzzle is from. They take turns.
Rules gameOfDay(QDate day);

/// Names the position that `game` has reached, and its rules. These names are stored.
QString puzzleKey(const Game& game);

struct PlayedGame {
    Game game;
    Mark side = Mark::X; ///< The player's.
};

/// The first position in `games` where the player missed a win, or a move that saves, within a few
/// plies. It passes over the keys in `skipped`, and gives up after a fixed amount of search.
std::optional<Puzzle> findMistake(const std::vector<PlayedGame>& games,
                                  const std::set<QString>& skipped,
                                  const std::stop_token& stop = {});

} // namespace ttt
