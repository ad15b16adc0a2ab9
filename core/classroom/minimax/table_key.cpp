#include "classroom/minimax/table_key.h"

#include <algorithm>

namespace ttt::textbook {

namespace {

TableKey keyAfter(int symmetry, const Position& position)
{
    const auto letterOf = [](Mark mark) { return mark == Mark::X ? 'x' : 'o'; };
    const Rules& rules = position.rules();
    TableKey key(1, letterOf(position.sideToMove()));
    for (int index = 0; index < rules.cellCount(); ++index) {
        const auto mark = position.at(rules.mirrored(rules.cellAt(index), symmetry));
        key += mark ? letterOf(*mark) : '.';
    }
    return key;
}

} // namespace

TableKey plainKey(const State& state)
{
    return state.position() ? keyAfter(0, *state.position())
                            : state.numbers()->name().toStdString();
}

TableKey symmetricKey(const State& state)
{
    TableKey least = plainKey(state);
    if (const Position* position = state.position()) {
        for (int symmetry = 1; symmetry < position->rules().symmetryCount(); ++symmetry)
            least = std::min(least, keyAfter(symmetry, *position));
    }
    return least;
}

} // namespace ttt::textbook
