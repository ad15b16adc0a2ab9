#include "classroom/minimax/state.h"

#include "formats/notation.h"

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

} // namespace ttt::textbook
