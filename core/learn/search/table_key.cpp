#include "learn/search/table_key.h"

#include <algorithm>

namespace ttt::textbook {

namespace {

/// Every rotation and reflection of a square is some choice of these three.
struct Flips {
    bool leftRight = false;
    bool topBottom = false;
    bool diagonal = false;
};

Cell flipped(Cell cell, Flips flips, const Rules& rules)
{
    if (flips.leftRight)
        cell.column = rules.width - 1 - cell.column;
    if (flips.topBottom)
        cell.row = rules.height - 1 - cell.row;
    if (flips.diagonal)
        std::swap(cell.column, cell.row);
    return cell;
}

TableKey keyAfter(Flips flips, const Position& position)
{
    const Rules& rules = position.rules();
    TableKey key(rules.cellCount(), '.');
    for (int index = 0; index < rules.cellCount(); ++index) {
        if (const auto mark = position.at(flipped(rules.cellAt(index), flips, rules)))
            key[index] = mark == Mark::X ? 'x' : 'o';
    }
    return key;
}

} // namespace

TableKey plainKey(const Position& position)
{
    return keyAfter({}, position);
}

TableKey symmetricKey(const Position& position)
{
    const bool square = position.rules().width == position.rules().height;
    TableKey least = plainKey(position);
    for (const bool leftRight : {false, true}) {
        for (const bool topBottom : {false, true}) {
            least = std::min(least, keyAfter({leftRight, topBottom, false}, position));
            if (square)
                least = std::min(least, keyAfter({leftRight, topBottom, true}, position));
        }
    }
    return least;
}

} // namespace ttt::textbook
