#pragma once

// Why a move is good or bad. Its grade comes from the engine's analysis, and its reason from the
// board: each kind of game supplies ideas (ideas.h), and these functions choose among them.

#include "coach/grade.h"

#include <QCoreApplication>

namespace ttt {

/// What the coach can say of a move, in the player's language. The sentences name things as {move},
/// {me}, {them}, {cell}, {cells}, {board} and {fading}, which CoachText fills in from the Idea.
struct Reason {
    QString name; ///< Up to any colon, it is what scripts are given. Never translated.
    QString sentence;
    /// What to look for, in at most 14 words and without naming the cell. It describes only moves
    /// that the reason is true of. A fault has none, and nor has what cannot be put simply.
    QString hint{};
    bool pointsAtCell = false; ///< The hint is no use unless the cell is shown with it.

    QString key() const { return name.section(':', 0, 0); }

    // The names of reasons that only the engine's analysis gives, and that are treated apart.
    static constexpr auto alreadyLost = "already lost";
    static constexpr auto looksBest = "looks best";
    static constexpr auto looksWeaker = "looks weaker";

    Q_DECLARE_TR_FUNCTIONS(Reason)
};

/// A reason, with what it points at on the board.
struct Idea {
    /// The cells threatened, missed or to be avoided, or the fork's.
    std::vector<Cell> cells{};
    std::vector<Line> lines{};
    Mark linesOwner = Mark::X;
    std::vector<Region> regions{};
    std::optional<Cell> fading{}; ///< The mark that is about to vanish.

    /// The lines and regions do not tell which cell to play, so a hint can show them.
    bool keepsCellSecret = false;
    Reason reason{};
};

/// A kind of cell that a hint can name. All but the first and last are for the 3×3 board.
enum class CellGroup { Anywhere, Centre, Corners, Edges, Unnamed };

/// A move's one idea, and what the analysis says of the move.
struct Explanation : Idea {
    Rules rules{};
    Mark side = Mark::X;
    MoveAnalysis move{};
    MoveAnalysis best{}; ///< What `move` is measured against.
    Grade grade = Grade::Best;
    bool proven = true; ///< Otherwise the grade rests on an estimate.
    Lapse lapse = Lapse::None;
    CellGroup equals = CellGroup::Unnamed; ///< The move lies here, and every move here is best.
};

/// `analysis` is of `position`, in which `move` is legal. A move is blamed only for a fault that no
/// best move has.
Explanation explain(const Position& position, Cell move, const Analysis& analysis);

/// The best move that teaches most, or where nothing is proven one that looks as good. The game is
/// not over. Every move that fits its hint is a good one.
Explanation suggest(const Position& position, const Analysis& analysis);

/// A best move, with an idea that is true of it and not of `played`, which is not best.
Explanation suggestInstead(const Position& position, Cell played, const Analysis& analysis);

} // namespace ttt
