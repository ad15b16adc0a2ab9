#include "learn/search/table_key.h"

#include <algorithm>

namespace ttt::textbook {

namespace {

TableKey keyAfter(int symmetry, const Position& position)
{
    const Rules& rules = position.rules();
    TableKey key(rules.cellCount(), '.');
    for (int index = 0; index < rules.cellCount(); ++index) {
        if (const auto mark = position.at(rules.mirrored(rules.cellAt(index), symmetry)))
            key[index] = mark == Mark::X ? 'x' : 'o';
    }
    return key;
}

} // namespace

TableKey plainKey(const Position& position)
{
    return keyAfter(0, position);
}

TableKey symmetricKey(const Position& position)
{
    TableKey least = plainKey(position);
    for (int symmetry = 1; symmetry < position.rules().symmetryCount(); ++symmetry)
        least = std::min(least, keyAfter(symmetry, position));
    return least;
}

} // namespace ttt::textbook
