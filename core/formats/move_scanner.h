#pragma once

// Picks the moves out of one typed line.

#include "formats/notation.h"

#include <string>
#include <string_view>

namespace ttt {

inline constexpr auto wordsForSides =
    std::to_array<std::pair<std::string_view, Mark>>({{"x", Mark::X},
                                                      {"black", Mark::X},
                                                      {"negras", Mark::X},
                                                      {"黑", Mark::X},
                                                      {"黑棋", Mark::X},
                                                      {"黑方", Mark::X},
                                                      {"o", Mark::O},
                                                      {"white", Mark::O},
                                                      {"blancas", Mark::O},
                                                      {"白", Mark::O},
                                                      {"白棋", Mark::O},
                                                      {"白方", Mark::O}});

/// A move as it was written, before it is known where its numbers start.
struct TypedMove {
    enum class Form {
        Name,     ///< "b2" or "b-2"
        RowFirst, ///< "2b"
        Pair,     ///< "(1, 1)", row then column
        Compass,  ///< "ne/c": in Ultimate, a small board and a cell of it
        Number,   ///< "5", which may also be a move's number
        Unknown   ///< A word that is neither a move nor decoration.
    };

    Form form = Form::Unknown;
    std::string text{};
    Cell cell{}; ///< For a pair, its numbers as they stand.
    int number = 0;

    // What stands around it.
    std::optional<Mark> side{};
    std::string label{};             ///< "ana" in "ana: b2"; "p1" in "player 1 plays b2"
    std::optional<int> moveNumber{}; ///< 2 in "2. b2" or "move 2: b2"
    std::string after{};             ///< The punctuation up to the next word.
    bool startsLine = false;
    int line = 0; ///< For the caller to fill in.

    bool isCell() const { return form != Form::Number && form != Form::Unknown; }
};

using TypedMoves = std::vector<TypedMove>;

bool hasForm(const TypedMoves& moves, TypedMove::Form form);
bool hasCells(const TypedMoves& moves);
NotationError errorAt(const TypedMove& move, decltype(NotationError::cause) cause, int moveNumber);

/// `line` is in plain characters. With `oIsASide`, "o5" is O's move 5 and not a cell.
TypedMoves scanMoves(std::string_view line, bool oIsASide = false);

/// Whether the line has a move such as "x5". No board has a column x, so that x is a side.
bool joinsSideToNumber(std::string_view line);

} // namespace ttt
