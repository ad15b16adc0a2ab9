#include "games/ultimate/search/fast_board.h"

namespace ttt::ultimate {

namespace {

/// By the side, and then by Move::index().
constexpr auto markKeys = [] {
    std::array<std::array<Key, 81>, 2> keys{};
    for (Key count = 0; auto& ofSide : keys)
        std::ranges::generate(ofSide, [&count] { return scrambled(--count); });
    return keys;
}();

} // namespace

FastBoard::FastBoard(const Position& position)
    : m_side(static_cast<std::uint8_t>(position.sideToMove())),
      m_mostBoards(position.rules().mostBoards)
{
    const BoardState& state = position.state();
    for (const Mark mark : bothMarks) {
        const auto side = static_cast<int>(mark);
        for (int board = 0; board < 9; ++board)
            m_marks[board][side] = static_cast<Places>(placesOf(state, board, mark));
        m_won[side] = static_cast<Places>(wonBoards(state, mark).to_ulong());
    }
    m_open = static_cast<Places>((~closedBoards(state)).to_ulong());
    m_inPlay = boardToPlay(state) ? static_cast<Places>(1U << *boardToPlay(state)) : m_open;
    for (int board = 0; board < 9; ++board) {
        if (contains(m_open, board)) {
            m_emptyCells += factsOf[emptyPlaces(board)].count;
            toggleInKey(board);
        }
    }
}

Key FastBoard::key() const
{
    return m_marksKey ^
           scrambled(Key{m_won[0]} | Key{m_won[1]} << 9 | Key{m_open} << 18 | Key{m_inPlay} << 27 |
                     Key{m_side} << 36 | Key{m_mostBoards} << 37);
}

void FastBoard::play(Move move)
{
    Places& own = m_marks[move.board][m_side];
    own |= 1U << move.place;
    m_marksKey ^= markKeys[m_side][move.index()];
    --m_emptyCells;
    if (factsOf[own].holdsLine || emptyPlaces(move.board) == 0)
        close(move.board);
    const Places sentTo = m_open & 1U << move.place;
    m_inPlay = sentTo != 0 ? sentTo : m_open;
    m_side ^= 1;
}

void FastBoard::close(int board)
{
    m_open &= ~(1U << board);
    m_emptyCells -= factsOf[emptyPlaces(board)].count;
    toggleInKey(board);
    if (factsOf[m_marks[board][m_side]].holdsLine)
        m_won[m_side] |= 1U << board;
    if (factsOf[m_won[m_side]].holdsLine) {
        m_result = Value::Win;
    } else if (m_open == 0) {
        const int lead =
            m_mostBoards ? factsOf[m_won[m_side]].count - factsOf[m_won[m_side ^ 1]].count : 0;
        const Value decided = lead > 0 ? Value::Win : Value::Loss;
        m_result = lead == 0 ? Value::Draw : decided;
    }
}

void FastBoard::toggleInKey(int board)
{
    for (int side = 0; side < 2; ++side) {
        for (unsigned places = m_marks[board][side]; places != 0; places &= places - 1)
            m_marksKey ^= markKeys[side][9 * board + factsOf[places].first];
    }
}

} // namespace ttt::ultimate
