#pragma once

// Cells, positions and move lists as text; docs/formats.md has the grammar.
// Readers forgive what normalised() evens out. Looser text is for reader.h.

#include "rules/game.h"

#include <QStringList>

namespace ttt {

enum class SyntaxError {
    Empty, ///< The text, if any, is a line that was taken for a title.
    NotACell,
    NotAMark,
    UnevenRows,
    NotABoardSize,
    WrongBoardSize, ///< The position's shape is not the board that was asked for.
    NotABoard,      ///< Marks in a list or a drawing, which make no rectangle of cells.
    TooLong,
    MovesOnly,  ///< A position, for a kind of game that its marks do not describe.
    WrongSide,  ///< A move is labelled with the side that is not to move.
    WrongTurn,  ///< The text says whose turn it is, and the marks or the moves say otherwise.
    OutOfOrder, ///< A move's number does not follow from the one before.
    StrayText,  ///< A line that is neither used nor decoration.
    CellOrNot,  ///< It has the form of a cell, but stands where a label or a time would.
    MoveInWords,
    OtherLabels, ///< Moves below a drawing whose labels name the cells in another way than we do.
    SecondGame,  ///< Another board, or another list of moves, follows the first.
    // In a record.
    NotARecordedMove,
    StrayInRecord,
    RecordBreaksOff,
    SetUpAfterMoves,
    OtherRule, ///< One that we do not play. The text names it.
    OtherGame,
    // The text has two readings.
    FromZeroOrOne,
    RuledOrEmptyRows,
    NumberedOrNot
};

struct NotationError {
    using Cause = std::variant<SyntaxError, RulesError, PositionError, MoveError>;

    Cause cause;
    QString text{};     ///< The part that is at fault, where one part is.
    int moveNumber = 0; ///< Counted from 1 in a move list; otherwise 0.
    /// What the text may mean: both of two readings, or with a PositionError the one game that it
    /// is if the other side started.
    std::vector<Game> readings{};
    int line = 0; ///< Counted from 1 in a text of several lines; otherwise 0.

    bool is(Cause other) const { return cause == other; }
};

/// An error that quotes the line at `index`.
NotationError errorOnLine(SyntaxError cause, const QStringList& lines, qsizetype index);

/// What a reader is told about the rules beyond what the text shows.
struct RuleChoices {
    struct Size {
        int width = 0;
        int height = 0;

        bool operator==(const Size&) const = default;
    };
    std::optional<Size> board{};
    std::optional<int> lineLength{};
    bool misere = false;
    Mark first = Mark::X;
    const Kind* kind = &mnkKind;
    std::optional<int> countFrom{}; ///< 0 or 1, for numbers that do not show where they start.
    bool mostBoards = false;
    bool exact = false;
    bool renju = false;

    static RuleChoices exactly(const Rules& rules, Mark first = Mark::X);
    /// The chosen rules, with defaults for what was left open.
    Expected<Rules, NotationError> rules() const;
    /// The empty board under them.
    Expected<Position, NotationError> start() const;
    /// The position with these marks, on a board of that size.
    Expected<Position, NotationError> setUp(Size size, const Marks& marks) const;
};

QString toText(Cell cell);                      ///< "b2"
QString toText(const Position& position);       ///< "x../.o./..."
QString toText(const std::vector<Cell>& moves); ///< "b2 a1 c3"
QString toText(RuleChoices::Size size);         ///< "4x4"

/// "4x4"
Expected<RuleChoices::Size, NotationError> parseBoardSize(const QString& text);
/// The cell may be off the board: that is for the rules to say.
Expected<Cell, NotationError> parseCell(const QString& text, const Rules& rules);
Expected<Position, NotationError> parsePosition(const QString& text,
                                                const RuleChoices& choices = {});
/// Plays the moves from `start`, through the rules. No moves is no error.
Expected<Game, NotationError> parseMoves(const QString& text, const Position& start);
/// A move list, a position, or a position with the moves played from it below.
Expected<Game, NotationError> parsePlainGame(const QString& text, const RuleChoices& choices);

} // namespace ttt
