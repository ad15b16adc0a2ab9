#include "games/ultimate/search/quickest_win.h"

#include <unordered_map>

namespace ttt::ultimate {

namespace {

constexpr int never = 99;

/// The least that any line of three costs, given the cost of each place.
template <typename Cost>
int cheapestLine(const Cost& costOf)
{
    int cheapest = never;
    for (const Places line : lineMasks) {
        int cost = 0;
        for (unsigned places = line; places != 0; places &= places - 1)
            cost += costOf(factsOf[places].first);
        cheapest = std::min(cheapest, cost);
    }
    return cheapest;
}

/// The marks that the side to move needs for a line of boards, if nobody hinders it.
int marksNeeded(const FastBoard& board)
{
    const int side = board.sideToMove();
    std::array<int, 9> forBoard{};
    for (int index = 0; index < 9; ++index) {
        const SmallBoard marks = board.marksIn(index);
        forBoard[index] = cheapestLine([&](int place) {
            return contains(marks[side ^ 1], place) ? never : int{!contains(marks[side], place)};
        });
        if (contains(board.wonBy(side ^ 1), index))
            forBoard[index] = never;
    }
    return cheapestLine([&](int index) { return forBoard[index]; });
}

class ForcedWin {
public:
    explicit ForcedWin(Budget& budget) : m_budget(budget) {}

    /// Whether the side that has just moved wins within `plies` more.
    bool hasWon(const FastBoard& board, int plies)
    {
        if (board.result() || plies == 0 || board.canWinNow() || !m_budget.enterNode())
            return board.result() == Value::Win;
        bool isForced = true;
        board.forEachMove(
            [&](Move reply) { isForced = isForced && wins(board.after(reply), plies - 1); });
        return isForced;
    }

    /// The same for the side to move.
    bool wins(const FastBoard& board, int plies)
    {
        if (board.result() || plies == 0)
            return board.result() == Value::Loss;
        if (board.canWinNow())
            return true;
        if (!board.countsBoards() && 2 * marksNeeded(board) - 1 > plies)
            return false;
        if (const auto known = m_tooFewPlies.find(board.key());
            known != m_tooFewPlies.end() && known->second >= plies)
            return false;
        bool isWon = false;
        board.forEachMove(
            [&](Move move) { isWon = isWon || hasWon(board.after(move), plies - 1); });
        if (!isWon && m_tooFewPlies.size() < mostRemembered)
            m_tooFewPlies[board.key()] = plies;
        return isWon;
    }

private:
    static constexpr std::size_t mostRemembered = 500'000;

    Budget& m_budget;
    std::unordered_map<Key, int> m_tooFewPlies;
};

} // namespace

QuickestWins quickestWins(const FastBoard& board, Budget& budget)
{
    ForcedWin search(budget);
    // By most boards, a game can be won on the loser's move.
    const int step = board.countsBoards() ? 1 : 2;
    for (QuickestWins found{1}; found.plies <= board.emptyCellCount(); found.plies += step) {
        board.forEachMove([&](Move move) {
            if (search.hasWon(board.after(move), found.plies - 1))
                found.moves.push_back(move);
        });
        if (budget.isSpent())
            break;
        if (!found.moves.empty())
            return found;
    }
    return {};
}

std::vector<Cell> lineToTheWin(FastBoard board, int plies, Budget& budget)
{
    ForcedWin search(budget);
    std::vector<Cell> line;
    while (!board.result()) {
        const bool isLosersTurn = line.size() % 2 == 0;
        --plies;
        std::optional<Move> best;
        board.forEachMove([&](Move move) {
            const FastBoard next = board.after(move);
            // The loser takes a move that does not let the win come sooner.
            if (!best && (isLosersTurn ? plies == 0 || !search.wins(next, plies - 1)
                                       : search.hasWon(next, plies)))
                best = move;
        });
        if (budget.isSpent() || !best)
            break;
        line.push_back(best->cell());
        board = board.after(*best);
    }
    return line;
}

} // namespace ttt::ultimate
