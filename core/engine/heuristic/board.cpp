#include "engine/heuristic/board.h"

#include <cstdlib>

namespace ttt::heuristic {

namespace {

/// The unit of the digit, in Surroundings, of the cell `offset` steps ahead (or behind).
int unitAt(int offset, int reach)
{
    static constexpr std::array powersOfThree{1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};
    return powersOfThree[reach + offset - (offset > 0 ? 1 : 0)];
}

} // namespace

Board::ScopedMove::ScopedMove(Board& board, Index move) : m_board(board), m_move(move)
{
    board.change(move, board.m_sideToMove, Change::Place);
    board.m_sideToMove = board.opponent();
}

Board::ScopedMove::~ScopedMove()
{
    m_board.m_sideToMove = m_board.opponent();
    m_board.change(m_move, m_board.m_sideToMove, Change::Lift);
}

Board::Board(const Position& position)
    : m_rules(position.rules()), m_shapes(shapeTable(m_rules.lineLength)),
      m_prospects(prospectTable()), m_sites(m_rules.cellCount()),
      m_sideToMove(position.sideToMove())
{
    for (Index cell = 0; cell < m_rules.cellCount(); ++cell)
        setUpSite(cell);
    for (Index cell = 0; cell < m_rules.cellCount(); ++cell) {
        if (const auto mark = position.at(m_rules.cellAt(cell)))
            change(cell, *mark, Change::Place);
    }
}

/// As on the empty board, where only the edges block.
void Board::setUpSite(Index cell)
{
    const int reach = m_rules.lineLength - 1;
    const Cell centre = m_rules.cellAt(cell);
    Site& site = m_sites[cell];
    View view;
    for (int direction = 0; direction < 4; ++direction) {
        int code = 0;
        for (int offset = -reach; offset <= reach; ++offset) {
            if (!m_rules.contains(step(centre, lineDirections[direction], offset)))
                code += static_cast<int>(Digit::Blocked) * unitAt(offset, reach);
            else if (offset != 0)
                ++(offset < 0 ? site.behind : site.ahead)[direction];
        }
        view.surroundings[direction] = static_cast<Surroundings>(code);
        view.shapes[direction] = m_shapes[code];
    }
    view.prospect = m_prospects[prospectIndex(view.shapes)];
    site.views = {view, view};
    m_empty.insert(cell);
    enrol(cell, 0);
    enrol(cell, 1);
}

void Board::change(Index cell, Mark mark, Change change)
{
    Site& site = m_sites[cell];
    site.isEmpty = change == Change::Lift;
    m_key ^= scrambled(2 * static_cast<Key>(cell) + static_cast<Key>(mark));
    if (site.isEmpty) {
        m_empty.insert(cell);
        enrol(cell, 0);
        enrol(cell, 1);
    } else {
        m_empty.erase(cell);
        withdraw(cell, 0);
        withdraw(cell, 1);
    }

    const int reach = m_rules.lineLength - 1;
    for (int direction = 0; direction < 4; ++direction) {
        const int stride = m_rules.indexOf(lineDirections[direction]);
        const int ahead = site.ahead[direction];
        for (int offset = -site.behind[direction]; offset <= ahead; ++offset) {
            const Index neighbour = cell + offset * stride;
            if (offset == 0 || !m_sites[neighbour].isEmpty)
                continue;
            const int unit = static_cast<int>(change) * unitAt(-offset, reach);
            updateView(neighbour, sideOf(mark), direction, static_cast<int>(Digit::Own) * unit);
            updateView(neighbour, sideOf(ttt::opponent(mark)), direction,
                       static_cast<int>(Digit::Blocked) * unit);
        }
    }
}

inline void Board::updateView(Index cell, int side, int direction, int difference)
{
    View& view = m_sites[cell].views[side];
    Surroundings& surroundings = view.surroundings[direction];
    surroundings = static_cast<Surroundings>(surroundings + difference);
    view.shapes[direction] = m_shapes[surroundings];
    withdraw(cell, side);
    view.prospect = m_prospects[prospectIndex(view.shapes)];
    enrol(cell, side);
}

inline void Board::enrol(Index cell, int side)
{
    const Prospect prospect = m_sites[cell].views[side].prospect;
    m_sides[side].totalEvaluation += prospect.evaluation;
    if (prospect.threat != Threat::None)
        m_sides[side].threats[static_cast<int>(prospect.threat)].insert(cell);
}

inline void Board::withdraw(Index cell, int side)
{
    const Prospect prospect = m_sites[cell].views[side].prospect;
    m_sides[side].totalEvaluation -= prospect.evaluation;
    if (prospect.threat != Threat::None)
        m_sides[side].threats[static_cast<int>(prospect.threat)].erase(cell);
}

Shape Board::shapeTowards(Index cell, Index other, Mark mark) const
{
    const Cell from = m_rules.cellAt(std::min(cell, other));
    const Cell to = m_rules.cellAt(std::max(cell, other));
    const int distance = std::max(std::abs(to.column - from.column), to.row - from.row);
    for (int direction = 0; direction < 4 && distance < m_rules.lineLength; ++direction) {
        if (step(from, lineDirections[direction], distance) == to)
            return m_sites[cell].views[sideOf(mark)].shapes[direction];
    }
    return Shape::Dead;
}

} // namespace ttt::heuristic
