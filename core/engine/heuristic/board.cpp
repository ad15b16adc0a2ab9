#include "engine/heuristic/board.h"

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
    return key;
}

/// The cells that can be seen from `bit` within `reach`, up to the first of `walls` each way.
std::uint32_t sightFrom(int bit, int reach, std::uint32_t walls)
{
    const int above = std::countr_zero(walls >> (bit + 1) | 1U << reach);
    const int below = std::countl_zero(walls << (32 - bit) | 1U << (31 - reach));
    return ((2U << (above + below)) - 1) << (bit - below);
}

} // namespace

Board::ScopedMove::ScopedMove(Board& board, std::optional<Index> move)
    : m_board(board), m_move(move)
{
    if (++board.m_ply == std::ssize(board.m_states))
        board.m_states.push_back(std::make_unique<State>());
    const State* before = std::exchange(board.m_state, board.m_states[board.m_ply].get());
    *board.m_state = *before;
    if (move)
        board.place(*move, board.m_sideToMove);
    board.m_state->key ^= turnKey;
    board.m_state->followsPass = !move;
    board.m_sideToMove = board.opponent();
}

Board::ScopedMove::~ScopedMove()
{
    m_board.m_sideToMove = m_board.opponent();
    m_board.m_state = m_board.m_states[--m_board.m_ply].get();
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
    const int reach = m_shapeTable.reach();
    for (Index cell = 0; cell < m_rules.cellCount(); ++cell) {
        int shapes = 0;
        for (int direction = 0; direction < 4; ++direction) {
            const auto [track, bit] = m_places[cell][direction];
            const unsigned edges = m_tracks[track].blocked[0] >> (bit - reach);
            const Shape shape = m_shapeTable.shapeOf(0, edges & ((2U << 2 * reach) - 1));
            shapes |= static_cast<int>(shape) << (4 * direction);
        }
        m_state->empty.insert(cell);
        for (Side& side : m_state->sides)
            setShapes(side, cell, static_cast<Shapes>(shapes));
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
    const Prospect& before = m_prospects[std::exchange(side.shapes[cell], shapes)];
    const Prospect& after = m_prospects[shapes];
    side.moving += after.moving - before.moving;
    side.waiting += after.waiting - before.waiting;
    if (before.threat == after.threat)
        return;
    if (before.threat != Threat::None)
        side.threats[static_cast<int>(before.threat) - 1].erase(cell);
    if (after.threat != Threat::None)
        side.threats[static_cast<int>(after.threat) - 1].insert(cell);
}

void Board::place(Index cell, Mark mark)
{
    m_state->key ^= scrambled(2 * static_cast<Key>(cell) + static_cast<Key>(mark));
    m_state->empty.erase(cell);
    toggle(cell, mark);

    const int reach = m_shapeTable.reach();
    const unsigned window = (2U << 2 * reach) - 1;
    for (int who = 0; who < 2; ++who) {
        Side& side = m_state->sides[who];
        setShapes(side, cell, 0);
        for (int direction = 0; direction < 4; ++direction) {
            const auto [track, centre] = m_places[cell][direction];
            const std::uint32_t own = m_tracks[track].own[who];
            const std::uint32_t blocked = m_tracks[track].blocked[who];
            const int stride = m_rules.indexOf(lineDirections[direction]);
            std::uint32_t changed = sightFrom(centre, reach, blocked) & ~(own | blocked);
            for (; changed != 0; changed &= changed - 1) {
                const int bit = std::countr_zero(changed);
                const Index neighbour = cell + (bit - centre) * stride;
                const Shape shape = m_shapeTable.shapeOf(own >> (bit - reach) & window,
                                                         blocked >> (bit - reach) & window);
                const int others = side.shapes[neighbour] & ~(15 << 4 * direction);
                setShapes(side, neighbour,
                          static_cast<Shapes>(others | static_cast<int>(shape) << 4 * direction));
            }
        }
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
