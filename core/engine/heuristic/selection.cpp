#include "engine/heuristic/selection.h"

#include "engine/heuristic/tactics.h"

namespace ttt::heuristic {

namespace {

/// Keeps the most promising of the moves offered to it, in order.
class Shortlist {
public:
    Shortlist(const Board& board, int width) : m_board(board), m_width(width) {}

    void offer(Index move)
    {
        const int orderingScore = orderingScoreOf(m_board, move);
        if (m_count == m_width) {
            m_isComplete = false;
            if (orderingScore <= m_entries[m_count - 1].orderingScore)
                return;
            --m_count;
        }
        int place = m_count++;
        for (; place > 0 && m_entries[place - 1].orderingScore < orderingScore; --place)
            m_entries[place] = m_entries[place - 1];
        m_entries[place] = {move, orderingScore};
    }

    Selection selection() const
    {
        Selection selection{std::vector<Index>(m_count), m_isComplete};
        std::ranges::transform(std::span(m_entries).first(m_count), selection.moves.begin(),
                               &Entry::move);
        return selection;
    }

    static constexpr int maxWidth = 40;

private:
    struct Entry {
        Index move = 0;
        int orderingScore = 0;
    };

    const Board& m_board;
    int m_width;
    int m_count = 0;
    bool m_isComplete = true;
    std::array<Entry, maxWidth> m_entries;
};

/// A fork is stopped only on its own cell or on one of the cells it would threaten, and those
/// would make a four with it. The other way out is a four of one's own.
Selection answersToFork(const Board& board)
{
    const Index fork = *board.cells(board.opponent(), Threat::Fork).begin();
    const CellSet& ownFours = board.cells(board.sideToMove(), Threat::Four);
    Shortlist shortlist(board, Shortlist::maxWidth);
    for (const Threat threat : {Threat::Fork, Threat::Four}) {
        for (const Index cell : board.cells(board.opponent(), threat)) {
            const bool mayStopIt =
                cell == fork || board.shapeTowards(cell, fork, board.opponent()) >= Shape::Four;
            if (mayStopIt && !ownFours.contains(cell))
                shortlist.offer(cell);
        }
    }
    for (const Index cell : ownFours)
        shortlist.offer(cell);
    return shortlist.selection();
}

} // namespace

bool facesFork(const Board& board)
{
    return !board.rules().misere && !board.cells(board.opponent(), Threat::Fork).isEmpty();
}

Selection selectMoves(const Board& board, int width)
{
    if (facesFork(board))
        return answersToFork(board);
    Shortlist shortlist(board, std::min(width, Shortlist::maxWidth));
    for (const Index cell : board.emptyCells()) {
        if (board.prospect(cell, board.sideToMove()).threat != Threat::Five)
            shortlist.offer(cell);
    }
    return shortlist.selection();
}

} // namespace ttt::heuristic
