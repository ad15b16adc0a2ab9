#include "engine/mnk/heuristic/board.h"

#include <cstdlib>

namespace ttt::heuristic {

namespace {

constexpr int margin = Rules::maxLineLength;
static_assert(Rules::maxSide + 2 * margin <= 32);

constexpr Key turnKey = scrambled(2 * Rules::maxCells);

Key keyOf(const Rules& rules)
{
    Key key = 0;
    for (const int part :
         {rules.width, rules.height, rules.lineLength, rules.misere ? 1 : 0, rules.exact ? 1 : 0})
        key = scrambled(key + part);
    return key;
}

/// A run of `count` set bits, from bit 0 up.
constexpr std::uint32_t lowBits(int count)
{
    return (1U << count) - 1;
}

/// The cells of a track whose shapes a mark on `centre` can change: those within `reach` of it,
/// as far as the nearest blocked cell each way. With a reach of 4:
///
///     blocked   . . . . . . . . # . .
///     centre    . . . . . c . . . . .
///     result    . 1 1 1 1 1 1 1 . . .
std::uint32_t cellsAffectedBy(int centre, int reach, std::uint32_t blocked)
{
    const int openAbove = std::min(reach, std::countr_zero(blocked >> (centre + 1)));
    const int openBelow = std::min(reach, std::countl_zero(blocked << (32 - centre)));
    return lowBits(openBelow + 1 + openAbove) << (centre - openBelow);
}

} // namespace

Board::ScopedMove::ScopedMove(Board& board, std::optional<Index> move)
    : m_board(board), m_move(move)
{
    ++board.m_ply;
    if (board.m_ply == std::ssize(board.m_states))
        board.m_states.push_back(std::make_unique<State>());
    State* next = board.m_states[board.m_ply].get();
    *next = *board.m_state;
    board.m_state = next;
    if (move)
        board.place(*move, board.m_sideToMove);
    board.m_state->key ^= turnKey;
    board.m_state->followsPass = !move;
    board.m_sideToMove = board.opponent();
}

Board::ScopedMove::~ScopedMove()
{
    m_board.m_sideToMove = m_board.opponent();
    --m_board.m_ply;
    m_board.m_state = m_board.m_states[m_board.m_ply].get();
    if (m_move)
        m_board.toggle(*m_move, m_board.m_sideToMove);
}

Board::Board(const Position& position)
    : m_rules(position.rules()), m_shapeTable(ShapeTable::of(m_rules)),
      m_prospects(prospectTable(m_rules).data()), m_places(m_rules.cellCount()),
      m_sideToMove(position.sideToMove())
{
    m_state = m_states.emplace_back(std::make_unique<State>()).get();
    m_state->key = keyOf(m_rules) ^ (m_sideToMove == Mark::O ? turnKey : 0);
    layTracks();
    for (Index cell = 0; cell < m_rules.cellCount(); ++cell) {
        Shapes shapes = 0;
        for (int direction = 0; direction < 4; ++direction) {
            const auto [track, bit] = m_places[cell][direction];
            shapes = withShape(shapes, direction,
                               m_shapeTable.shapeAt(bit, 0, m_tracks[track].blocked[0]));
        }
        m_state->empty.insert(cell);
        for (Side& side : m_state->sides)
            setShapes(side, cell, shapes);
    }
    for (Index cell = 0; cell < m_rules.cellCount(); ++cell) {
        if (const auto mark = position.at(m_rules.cellAt(cell)))
            place(cell, *mark);
    }
}

void Board::layTracks()
{
    constexpr int side = Rules::maxSide;
    for (Index cell = 0; cell < m_rules.cellCount(); ++cell) {
        const auto [column, row] = m_rules.cellAt(cell);
        // In the order of lineDirections.
        const std::array tracks{row, side + column, 3 * side + column - row,
                                4 * side + column + row};
        for (int direction = 0; direction < 4; ++direction) {
            const int bit = margin + (direction == 0 ? column : row);
            m_places[cell][direction] = {static_cast<std::uint8_t>(tracks[direction]),
                                         static_cast<std::uint8_t>(bit)};
            for (std::uint32_t& blocked : m_tracks[tracks[direction]].blocked)
                blocked &= ~(1U << bit);
        }
    }
}

inline void Board::toggle(Index cell, Mark mark)
{
    for (const auto [track, bit] : m_places[cell]) {
        m_tracks[track].own[static_cast<int>(mark)] ^= 1U << bit;
        m_tracks[track].blocked[1 - static_cast<int>(mark)] ^= 1U << bit;
    }
}

inline void Board::setShapes(Side& side, Index cell, Shapes shapes)
{
    const Prospect& before = m_prospects[side.shapes[cell]];
    const Prospect& after = m_prospects[shapes];
    side.shapes[cell] = shapes;
    side.moving += after.moving - before.moving;
    side.waiting += after.waiting - before.waiting;
    if (before.threat == after.threat)
        return;
    if (before.threat != Threat::None)
        side.threats[static_cast<int>(before.threat) - 1].erase(cell);
    if (after.threat != Threat::None)
        side.threats[static_cast<int>(after.threat) - 1].insert(cell);
}

/// Reads the shapes in one direction again, for the empty cells that a mark on `cell` affects.
inline void Board::updateNeighbours(Mark mark, Index cell, int direction)
{
    Side& side = m_state->sides[static_cast<int>(mark)];
    const auto [track, centre] = m_places[cell][direction];
    const std::uint32_t own = m_tracks[track].own[static_cast<int>(mark)];
    const std::uint32_t blocked = m_tracks[track].blocked[static_cast<int>(mark)];
    const int stride = m_rules.indexOf(lineDirections[direction]);

    std::uint32_t neighbours =
        cellsAffectedBy(centre, m_shapeTable.reach(), blocked) & ~(own | blocked);
    while (neighbours != 0) {
        const int bit = std::countr_zero(neighbours);
        neighbours &= neighbours - 1; // clears that bit
        const Index neighbour = cell + (bit - centre) * stride;
        const Shape shape = m_shapeTable.shapeAt(bit, own, blocked);
        setShapes(side, neighbour, withShape(side.shapes[neighbour], direction, shape));
    }
}

void Board::place(Index cell, Mark mark)
{
    m_state->key ^= scrambled(2 * static_cast<Key>(cell) + static_cast<Key>(mark));
    m_state->empty.erase(cell);
    toggle(cell, mark);
    for (const Mark side : bothMarks) {
        setShapes(m_state->sides[static_cast<int>(side)], cell, 0); // no mark can go there now
        for (int direction = 0; direction < 4; ++direction)
            updateNeighbours(side, cell, direction);
    }
}

bool Board::hasSingleFour(Mark mark) const
{
    return std::ranges::any_of(singleFours, [&](Threat four) { return has(mark, four); });
}

Shape Board::shapeTowards(Index cell, Index other, Mark mark) const
{
    for (int direction = 0; direction < 4; ++direction) {
        const Place from = m_places[cell][direction];
        const Place to = m_places[other][direction];
        if (from.track == to.track && std::abs(from.bit - to.bit) < m_rules.lineLength)
            return shapeIn(shapes(cell, mark), direction);
    }
    return Shape::Dead;
}

int Board::situation() const
{
    const auto inHand = [this](Mark mark) {
        const int fours = hasSingleFour(mark) ? 1 : 0;
        return 2 * (has(mark, Threat::FourThree) ? 2 : fours) +
               (has(mark, Threat::DoubleThree) ? 1 : 0);
    };
    return 6 * inHand(sideToMove()) + inHand(opponent());
}

int Board::evaluate() const
{
    return (sideOf(sideToMove()).moving + sideOf(opponent()).waiting +
            weightsFor(m_rules).situations[situation()]) /
           weightsToAPoint;
}

} // namespace ttt::heuristic
