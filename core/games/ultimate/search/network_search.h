#pragma once

#include "engine/budget.h"
#include "engine/search_table.h"
#include "games/ultimate/search/evaluator.h"

namespace ttt::ultimate {

/// Scores are for the side to move. This one is a proven win, and its negative a proven loss.
constexpr int winScore = 20'000;

/// The value that `score` proves, if it comes from a search of `board` that was `plies` deep.
std::optional<Value> provenBy(int score, const FastBoard& board, int plies);

/// Principal variation search, in which the network scores the leaves, orders the moves and says
/// which of them deserve less depth. Two things make it a solver too:
/// - It leaves no move out until one has been found that does not lose, so a win or loss is proven.
/// - Where the depth reaches the number of empty cells, it reduces nothing, so a draw is proven.
///
/// One thread uses it. Once the budget is spent, its scores mean nothing.
class NetworkSearch {
public:
    struct Best {
        Move move;
        int score = 0;
    };

    NetworkSearch(SearchTable& table, Budget& budget) : m_table(table), m_budget(budget) {}

    /// Searches `favourite` first. If the budget runs out, it is the best of the moves that were
    /// finished, if any were. The game is not over.
    std::optional<Best> findBest(const FastBoard& board, int plies, std::optional<Move> favourite);
    /// For the side that has just moved. `plies` counts that move.
    int scoreOfLastMove(const FastBoard& board, int plies);
    /// The best move that earlier searches found there, if the table still has it.
    std::optional<Move> expectedMove(const FastBoard& board) const;

private:
    using Entry = SearchTable::Entry;

    struct Child {
        int guess;    ///< The static score, for the side that makes the move.
        int priority; ///< The highest is searched first.
        Move move;
    };

    int guessAt(const FastBoard& board);
    int score(const FastBoard& board, int guess, int depth, Window window);
    int scoreAtFrontier(const FastBoard& board, int beta);
    Entry searchMoves(const FastBoard& board, int depth, Window window, std::optional<Move> first);
    void noteCutOff(const FastBoard& board, std::span<const Child> tried, int depth);
    int scoreOfLaterMove(const FastBoard& next, int guess, int depth, int reduction, Window window);

    SearchTable& m_table;
    Budget& m_budget;
    Evaluator m_evaluator;
    /// How often each move of each side has caused a cut-off lately.
    std::array<std::array<int, 81>, 2> m_history{};
};

} // namespace ttt::ultimate
