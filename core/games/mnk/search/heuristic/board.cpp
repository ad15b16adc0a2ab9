#include "games/mnk/search/heuristic/board.h"

#include <cstdlib>
#include <utility>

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
    return rules.renju ? scrambled(key) : key;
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
    if (m_move) {
        m_board.toggle(m_board.m_tracks, *m_move, m_board.m_sideToMove);
        m_board.m_stones.pop_back();
    }
}

Board::Board(const Position& position)
    : m_rules(position.rules()),
      m_shapeTables{&ShapeTable::of(m_rules, Mark::X), &ShapeTable::of(m_rules, Mark::O)},
      m_prospects{prospectTable(m_rules, Mark::X).data(), prospectTable(m_rules, Mark::O).data()},
      m_places(m_rules.cellCount()), m_sideToMove(position.sideToMove())
{
    m_state = m_states.emplace_back(std::make_unique<State>()).get();
    m_state->key = keyOf(m_rules) ^ (m_sideToMove == Mark::O ? turnKey : 0);
    layTracks();
    for (Index cell = 0; cell < m_rules.cellCount(); ++cell) {
        m_state->empty.insert(cell);
        for (const Mark side : bothMarks)
            setShapes(side, cell, shapesOn(m_tracks, cell, side));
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

inline void Board::toggle(Tracks& tracks, Index cell, Mark mark) const
{
    for (const auto [track, bit] : m_places[cell]) {
        tracks[track].own[static_cast<int>(mark)] ^= 1U << bit;
        tracks[track].blocked[1 - static_cast<int>(mark)] ^= 1U << bit;
    }
}

inline void Board::setShapes(Mark mark, Index cell, Shapes shapes)
{
    Side& side = m_state->sides[static_cast<int>(mark)];
    const Prospect* prospects = m_prospects[static_cast<int>(mark)];
    const Shapes old = std::exchange(side.shapes[cell], shapes);
    if (!mayThreaten(old) && !mayThreaten(shapes)) // as with most cells, and it spares the table
        return;
    const Threat before = prospects[old].threat;
    const Threat after = prospects[shapes].threat;
    if (before == after)
        return;
    if (before != Threat::None)
        side.threats[static_cast<int>(before) - 1].erase(cell);
    if (after != Threat::None)
        side.threats[static_cast<int>(after) - 1].insert(cell);
}

/// Reads the shapes in one direction again, for the empty cells that a mark on `cell` affects.
inline void Board::updateNeighbours(Mark mark, Index cell, int direction)
{
    const Side& side = sideOf(mark);
    const ShapeTable& table = *m_shapeTables[static_cast<int>(mark)];
    const auto [track, centre] = m_places[cell][direction];
    const std::uint32_t own = m_tracks[track].own[static_cast<int>(mark)];
    const std::uint32_t blocked = m_tracks[track].blocked[static_cast<int>(mark)];
    const int stride = m_rules.indexOf(lineDirections[direction]);

    std::uint32_t neighbours = cellsAffectedBy(centre, table.reach(), blocked) & ~(own | blocked);
    while (neighbours != 0) {
        const int bit = std::countr_zero(neighbours);
        neighbours &= neighbours - 1; // clears that bit
        const Index neighbour = cell + (bit - centre) * stride;
        const Shape shape = table.shapeAt(bit, own, blocked);
        setShapes(mark, neighbour, withShape(side.shapes[neighbour], direction, shape));
    }
}

void Board::place(Index cell, Mark mark)
{
    m_state->key ^= scrambled(2 * static_cast<Key>(cell) + static_cast<Key>(mark));
    m_state->empty.erase(cell);
    m_stones.push_back({cell, mark});
    toggle(m_tracks, cell, mark);
    for (const Mark side : bothMarks) {
        setShapes(side, cell, 0); // no mark can go there now
#pragma GCC unroll 4
        for (int direction = 0; direction < 4; ++direction)
            updateNeighbours(side, cell, direction);
    }
}

Shapes Board::shapesOn(const Tracks& tracks, Index cell, Mark mark) const
{
    const int side = static_cast<int>(mark);
    Shapes found = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const auto [track, bit] = m_places[cell][direction];
        const Shape shape =
            m_shapeTables[side]->shapeAt(bit, tracks[track].own[side], tracks[track].blocked[side]);
        found = withShape(found, direction, shape);
    }
    return found;
}

/// It tries stones out on its own copy of the tracks, which is far cheaper than playing them.
bool Board::isForbiddenOn(Tracks tracks, Index cell) const
{
    const Shapes made = shapesOn(tracks, cell, Mark::X);
    if (m_prospects[static_cast<int>(Mark::X)][made].threat != Threat::MaybeForbidden)
        return false;
    if (isPlainlyForbidden(made))
        return true;
    toggle(tracks, cell, Mark::X);
    int threes = 0;
    for (int direction = 0; direction < 4; ++direction) {
        if (isOpenOrSplitThree(shapeIn(made, direction)) && isRealThree(tracks, cell, direction))
            ++threes;
    }
    return threes > 1;
}

/// Whether X could go on to an open four, at either end of its unbroken stones through `cell`. As
/// they are part of an open or split three, both ends are empty.
bool Board::isRealThree(const Tracks& tracks, Index cell, int direction) const
{
    const auto [track, bit] = m_places[cell][direction];
    const std::uint32_t own = tracks[track].own[static_cast<int>(Mark::X)];
    const std::array ends{std::countr_one(own >> bit), -std::countl_one(own << (31 - bit))};
    return std::ranges::any_of(ends, [&](int distance) {
        const Index end = cell + distance * m_rules.indexOf(lineDirections[direction]);
        const Shapes made = shapesOn(tracks, end, Mark::X);
        return shapeIn(made, direction) == Shape::OpenFour &&
               m_prospects[static_cast<int>(Mark::X)][made].threat != Threat::Five &&
               !isForbiddenOn(tracks, end);
    });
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

int Board::sumOfWeights() const
{
    int sum = weightsFor(m_rules).situations[situation()];
    for (const Index cell : emptyCells())
        sum += prospect(cell, sideToMove()).moving + prospect(cell, opponent()).waiting;
    return sum / weightsToAPoint;
}

} // namespace ttt::heuristic
