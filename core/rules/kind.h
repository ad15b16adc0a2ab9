#pragma once

// All that a kind of game must supply. docs/architecture.md shows how to add one.

#include "rules/board_state.h"

#include <cstdlib>

namespace ttt {

class KindText;
class Position;
class Searcher;
struct IdeaTable;
struct WinningSet;

/// The tools that make sense for a kind of game. Play, hints and reviews apply to all.
struct Tools {
    bool setUp = false; ///< The marks alone make a position, so one can be set up or pasted.
    bool explorer = false;
    bool programs = false; ///< An outside program can take a seat.
};

/// A square of cells that is won or drawn as a whole.
struct Region {
    static constexpr int side = 3;

    Cell corner{}; ///< At its top left.
    std::optional<Outcome> outcome{};
    bool isInPlay = false; ///< The next move may be made here.

    bool operator==(const Region&) const = default;
    Cell centre() const { return step(corner, {1, 1}); }
    bool contains(Cell cell) const
    {
        return std::abs(cell.column - centre().column) <= 1 &&
               std::abs(cell.row - centre().row) <= 1;
    }
};

/// An empty cell on which renju does not let X play.
struct ForbiddenPoint {
    Cell cell{};
    MoveError reason = MoveError::DoubleThree;

    bool operator==(const ForbiddenPoint&) const = default;
};

/// What a board shows besides its marks.
struct Features {
    std::vector<Region> regions{};
    std::optional<Cell> fading{};            ///< The mark that will be the next to go.
    std::vector<Cell> byAge{};               ///< If marks vanish: all of them, the oldest first.
    std::vector<ForbiddenPoint> forbidden{}; ///< In reading order, and only on X's turn.

    bool operator==(const Features&) const = default;
};

/// One kind's rules. What all kinds share is in Position.
class Referee {
public:
    virtual std::optional<RulesError> whyInvalid(const Rules& rules) const = 0;
    /// For a cell of the board, in a game that is not over.
    virtual std::optional<MoveError> whyIllegal(const BoardState& board, Cell move) const = 0;
    /// Makes a legal move and sets the outcome if it ends the game. Position passes the turn.
    virtual void play(BoardState& board, Cell move) const = 0;
    /// The lines that ended the game, each at its full length. A line of regions is given as their
    /// centres.
    virtual std::vector<Line> completedLines(const BoardState& board) const = 0;
    /// Whether some way of playing on, however foolish, ends in a win.
    virtual bool canBeWon(const BoardState& board) const = 0;
    virtual Features features(const BoardState&) const { return {}; }
    /// Tells the positions of one game apart. Empty if none can come round again.
    virtual std::optional<std::uint32_t> repetitionKey(const BoardState&) const { return {}; }

protected:
    ~Referee() = default;
};

/// A kind of game. Each is defined in its own folder under games/, and listed in games/kinds.cpp.
struct Kind {
    const char* key; ///< Its name in files and for --game. Never translated.
    Rules usualRules;
    Tools tools{};
    const Referee& referee;
    const Searcher& (*searcher)();       ///< See engine/searcher.h.
    IdeaTable (*ideas)(const Position&); ///< See coach/ideas.h.
    const KindText& (*words)();          ///< See coach/kind_text.h.
    /// Speeds up the puzzles, if the game can be won only by filling such a set of cells. See
    /// coach/puzzles/winning_sets.h.
    std::vector<WinningSet> (*winningSets)(const BoardState&, Mark, int mostCells) = nullptr;
};

const std::vector<const Kind*>& allKinds();

} // namespace ttt
