#pragma once

// The records that five-in-a-row programs keep: Gomocup's .psq, and SGF. A record brings its own
// board. docs/formats.md gives the rules.

#include "formats/reader.h"

namespace ttt {

namespace psq {
bool begins(std::string_view text);
Expected<Reading, NotationError> read(std::string_view text, const RuleChoices& choices);
} // namespace psq

namespace sgf {
bool begins(std::string_view text);
/// The main line of the first game.
Expected<Reading, NotationError> read(std::string_view text, const RuleChoices& choices);
bool canHold(const Rules& rules);
std::string write(const Game& game, const PerMark<std::string>& names, bool rowsFromTop = true);
} // namespace sgf

inline bool isRecord(std::string_view text)
{
    return psq::begins(text) || sgf::begins(text);
}

/// What either kind of record says.
struct Record {
    struct Move {
        Cell cell;
        int line = 0;               ///< In the text, from 1.
        std::optional<Mark> side{}; ///< X is Black.
    };

    RuleChoices::Size size{};
    std::string rule{}; ///< Its name in lower case, or empty.
    std::map<Cell, Mark> setUp{};
    std::optional<Mark> toMove{};
    std::vector<Move> moves{};
    PerMark<std::string> names{};
    bool rowsFromTop = true; ///< As both formats have it, unless we wrote the file.

    /// Plays it through. Where it names no rule, that of `usual` is tried first, and the moves
    /// decide.
    Expected<Reading, NotationError> replay(const RuleChoices& usual) const;
};

} // namespace ttt
