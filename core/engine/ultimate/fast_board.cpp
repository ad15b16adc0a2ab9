#include "engine/ultimate/fast_board.h"

namespace ttt::ultimate {

FastBoard::FastBoard(const Position& position) : m_mostBoards(position.rules().mostBoards)
{
    const BoardState& state = position.state();
    for (int side = 0; const Mark mark : {state.sideToMove, opponent(state.sideToMove)}) {
        for (int board = 0; board < 9; ++board)
            m_marks[side][board] = static_cast<Places>(placesOf(state, board, mark));
        m_won[side++] = static_cast<Places>(state.wonBoards[mark].to_ulong());
    }
    m_open = static_cast<Places>((~state.closedBoards).to_ulong());
    m_inPlay = state.boardToPlay ? static_cast<Places>(1U << *state.boardToPlay) : m_open;
}

int FastBoard::emptyCellCount() const
{
    int count = 0;
    for (unsigned boards = m_open; boards != 0; boards &= boards - 1)
        count += factsOf[emptyPlaces(factsOf[boards].nth[0])].count;
    return count;
}

/// The marks in a closed board no longer matter, so they are left out.
Key FastBoard::key() const
{
    Key key = scrambled(Key{m_won[m_side]} | Key{m_won[m_side ^ 1]} << 9 | Key{m_open} << 18 |
                        Key{m_inPlay} << 27);
    for (unsigned boards = m_open; boards != 0; boards &= boards - 1) {
        const int board = factsOf[boards].nth[0];
        key = scrambled(key ^ m_marks[m_side][board] ^ Key{m_marks[m_side ^ 1][board]} << 9);
    }
    return key;
}

void FastBoard::close(int board, bool isWon)
{
    m_open &= ~(1U << board);
    if (isWon)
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

} // namespace ttt::ultimate
