#pragma once

// The vocabulary of the game: marks, cells, lines and the rules they are played under.

#include <array>
#include <compare>
#include <optional>
#include <vector>

namespace ttt {

enum class Mark { X, O };

inline constexpr std::array<Mark, 2> bothMarks{Mark::X, Mark::O};

constexpr Mark opponent(Mark mark)
{
    return mark == Mark::X ? Mark::O : Mark::X;
}

/// One value for each side, indexed by its mark.
template <typename T>
struct PerMark {
    T x{};
    T o{};

    constexpr T& operator[](Mark mark) { return mark == Mark::X ? x : o; }
    constexpr const T& operator[](Mark mark) const { return mark == Mark::X ? x : o; }
    bool operator==(const PerMark&) const = default;
};

/// A place on the board, counted from 0 at the top left. A move is the cell it marks.
struct Cell {
    int column = 0;
    int row = 0;

    bool operator==(const Cell&) const = default;
    /// Reading order.
    constexpr std::strong_ordering operator<=>(const Cell& other) const
    {
        return row != other.row ? row <=> other.row : column <=> other.column;
    }
};

/// Neighbouring cells in one direction, in order from end to end.
using Line = std::vector<Cell>;

/// The four ways a line can run, each as the step from one cell to the next.
inline constexpr std::array<Cell, 4> lineDirections{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

constexpr Cell step(Cell from, Cell direction, int times = 1)
{
    return {from.column + direction.column * times, from.row + direction.row * times};
}

enum class Outcome { XWon, OWon, Draw };

constexpr Outcome winFor(Mark mark)
{
    return mark == Mark::X ? Outcome::XWon : Outcome::OWon;
}

constexpr std::optional<Mark> winnerOf(Outcome outcome)
{
    if (outcome == Outcome::Draw)
        return std::nullopt;
    return outcome == Outcome::XWon ? Mark::X : Mark::O;
}

struct Kind; // see kind.h
extern const Kind mnkKind;

enum class RulesError { SideOutOfRange, LineOutOfRange, LineDoesNotFit, NotOfThisGame, NotRenju };

/// The default is classic tic-tac-toe.
struct Rules {
    static constexpr int minSide = 3;
    static constexpr int maxSide = 20;
    static constexpr int maxCells = maxSide * maxSide;
    static constexpr int minLineLength = 3;
    static constexpr int maxLineLength = 6;

    int width = 3;
    int height = 3;
    int lineLength = 3;  ///< This many in a row, or more, ends the game.
    bool misere = false; ///< Whoever makes the line loses.
    const Kind* kind = &mnkKind;
    bool mostBoards = false; ///< Ultimate: with no line, whoever has won more boards wins.
    bool exact = false;      ///< A longer line, an overline, counts for nothing.
    bool renju = false;      ///< X starts and has forbidden points. Only as in renjuRules.

    bool operator==(const Rules&) const = default;

    /// The rules for a board whose line length nobody chose.
    static Rules forBoard(int width, int height);

    /// Everything else in the project takes only rules for which this is empty.
    std::optional<RulesError> whyInvalid() const;

    constexpr int cellCount() const { return width * height; }
    constexpr bool contains(Cell cell) const
    {
        return cell.column >= 0 && cell.column < width && cell.row >= 0 && cell.row < height;
    }
    constexpr int indexOf(Cell cell) const { return cell.row * width + cell.column; }
    constexpr Cell cellAt(int index) const { return {index % width, index / width}; }

    /// Whether a longer line counts for nothing when it is `mark`'s.
    constexpr bool needsExactLine(Mark mark) const { return exact || (renju && mark == Mark::X); }
    /// Whether this many of `mark` in a row end the game.
    constexpr bool isLine(int length, Mark mark) const
    {
        return needsExactLine(mark) ? length == lineLength : length >= lineLength;
    }
    /// Whether `mark` may make the first move on the empty board.
    constexpr bool mayStart(Mark mark) const { return !renju || mark == Mark::X; }

    /// Whether players of five in a row would know this as their game, with room for its shapes.
    constexpr bool isFiveInARow() const
    {
        return lineLength == 5 && !misere && width >= 7 && height >= 7;
    }

    /// Whether the digit keys can name every cell: true on the classic board.
    constexpr bool hasNumberedCells() const { return cellCount() <= 9; }

    /// Grows with the distance from the centre, and is the same all round each square ring.
    int ringOf(Cell cell) const;

    /// The board has 8 turns and reflections if it is square, otherwise 4. Number 0 moves nothing.
    constexpr int symmetryCount() const { return width == height ? 8 : 4; }
    /// Where one of them takes `cell`.
    Cell mirrored(Cell cell, int symmetry) const;

    /// Every cell, in reading order.
    std::vector<Cell> cells() const;
    /// Every run of exactly lineLength cells.
    std::vector<Line> lines() const;
};

inline constexpr Rules classicRules{};
inline constexpr Rules misereRules{.misere = true};
inline constexpr Rules fiveInARowRules{.width = 15, .height = 15, .lineLength = 5};
/// Renju is an option of five in a row, on this board alone. games/mnk/renju.h has the rule.
inline constexpr Rules renjuRules{.width = 15, .height = 15, .lineLength = 5, .renju = true};

} // namespace ttt
