#pragma once

// The reader of positions and games as people type and paste them. It sets titles and comments
// aside, notes whose turn it is said to be, looks for a board (typed_board.h), and then for moves
// to play from it (typed_moves.h). docs/formats.md gives the rules.

#include "formats/notation.h"

namespace ttt {

/// Several times the most ornate drawing of the largest board. A record (records.h) may be longer.
constexpr qsizetype maxTypedLength = 100'000;

/// What the reader had to work out, and the user should be told.
enum class Inferred {
    Nothing,         ///< It was plain notation.
    Position,        ///< From a drawing or a list.
    Moves,           ///< From among labels, numbers or pairs.
    Board,           ///< A large one, since the moves are far out.
    Record,          ///< The board and the rule of a five-in-a-row record.
    ForbiddenEnding, ///< A renju record whose last move is forbidden, and so is left out and loses.
    // A renju record that could only be read as plain five in a row, and why.
    RenjuOnAnotherBoard,
    RenjuWithOFirst,
    RenjuPlayedOn ///< After a forbidden move, or after O's overline.
};

struct Reading {
    Game game;
    Inferred inferred = Inferred::Nothing;
    PerMark<QString> names{}; ///< Of a record's players. Either may be empty.
    bool rowsFromTop = false; ///< The record's program draws row 1 at the top.
};

Expected<Reading, NotationError> readTyped(const QString& typed, const RuleChoices& choices = {});
/// The game alone.
Expected<Game, NotationError> parseGame(const QString& text, const RuleChoices& choices = {});

} // namespace ttt
