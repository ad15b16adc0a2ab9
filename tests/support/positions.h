#pragma once

// Positions and games for tests, written as text.

#include "formats/notation.h"

#include <QString>

#include <set>

namespace ttt::testing {

/// These throw on bad text, which fails the test.
inline Position positionOf(const QString& text, const RuleChoices& choices = {})
{
    return *parsePosition(text, choices);
}

inline Cell cellOf(const QString& text)
{
    return *parseCell(text, {});
}

inline Game gameOf(const QString& moves, const Rules& rules = {})
{
    return *parseMoves(moves, Position(rules));
}

/// Every position that play can reach, finished ones included. For small boards only.
inline std::vector<Position> allPositions(const Rules& rules = {})
{
    std::vector<Position> found{Position(rules)};
    std::set<QString> seen;
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Position position = found[next];
        for (const Cell move : position.legalMoves()) {
            if (seen.insert(toText(position.result(move))).second)
                found.push_back(position.result(move));
        }
    }
    return found;
}

inline std::vector<Position> allUnfinishedPositions(const Rules& rules = {})
{
    std::vector<Position> positions = allPositions(rules);
    std::erase_if(positions, [](const Position& position) { return position.isTerminal(); });
    return positions;
}

} // namespace ttt::testing
