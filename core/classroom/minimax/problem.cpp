#include "classroom/minimax/problem.h"

#include "formats/notation.h"

#include <algorithm>
#include <numeric>

namespace ttt::textbook {

Mark State::sideToMove() const
{
    return position() ? position()->sideToMove() : numbers()->sideToMove();
}

std::vector<Move> State::legalMoves() const
{
    if (numbers()) {
        std::vector<Move> moves(numbers()->moveCount());
        std::iota(moves.begin(), moves.end(), 0);
        return moves;
    }
    std::vector<Move> moves;
    moves.reserve(position()->rules().cellCount());
    for (const Cell cell : position()->legalMoves())
        moves.push_back(position()->rules().indexOf(cell));
    return moves;
}

State State::result(Move move) const
{
    State next = position() ? State(position()->result(position()->rules().cellAt(move)))
                            : State(numbers()->result(move));
    next.m_depth = m_depth + 1;
    return next;
}

bool State::isTerminal() const
{
    return position() ? position()->isTerminal() : numbers()->isTerminal();
}

int State::utility() const
{
    return position() ? position()->utility() : numbers()->utility();
}

QString State::nameOf(Move move) const
{
    return position() ? toText(position()->rules().cellAt(move)) : numbers()->result(move).name();
}

QString State::text() const
{
    return position() ? toText(*position()) : numbers()->text();
}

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
