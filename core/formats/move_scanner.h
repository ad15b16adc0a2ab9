#pragma once

// Picks the moves out of one typed line.

#include "rules/rules.h"

#include <string>
#include <string_view>

namespace ttt {

/// A move as it was written, before it is known where its numbers start.
struct TypedMove {
    enum class Form {
        Name,   ///< "b2", "b-2" or "2b"
        Pair,   ///< "(1, 1)", row then column
        Number, ///< "5", which may also be a move's number
        Unknown
    };

    Form form = Form::Unknown;
    std::string text{};
    Cell cell{}; ///< Of a name, or a pair's numbers as they stand.
    int number = 0;
    std::optional<Mark> side{}; ///< If it is labelled with one.
    bool startsLine = false;
    bool commaFollows = false; ///< At once, as in "1,2".
};

using TypedMoves = std::vector<TypedMove>;

/// `line` is in plain characters. Separators, labels and "1." are left out.
TypedMoves scanMoves(std::string_view line);

} // namespace ttt
