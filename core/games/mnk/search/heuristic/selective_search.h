#pragma once

#include "engine/budget.h"
#include "engine/search_table.h"
#include "games/mnk/search/heuristic/evaluator.h"
#include "games/mnk/search/heuristic/move_picker.h"

#include <span>

namespace ttt::heuristic {

/// Scores are for the side to move. From this one up the search has seen a win, and the sooner the
/// higher. Since it leaves moves out, that is no proof: see Prover.
inline constexpr int seenWin = 20'000;

/// Where deepening ends if nothing else ends it.
inline constexpr int greatestPlies = 100;

/// A score on the scale of MoveAnalysis::estimate.
int estimateOf(int score);

/// Alpha-beta that spends its depth on the likely moves, and guesses at what lies beyond: a
/// principal variation search (PVS) with late-move reductions, futility pruning, razoring and null
/// moves. Its results mean nothing once the budget is spent.
class SelectiveSearch {
public:
    SelectiveSearch(Board& board, SearchTable& table, Budget& budget)
        : m_board(board), m_table(table), m_budget(budget), m_evaluator(board)
    {
    }

    /// Searches `moves` in their order, brings the best to the front and gives it its score. The
    /// score of the first on entry is taken as a guess. None of them makes a line. If the budget
    /// runs out, the front is still the best that is known, and the result is false.
    bool findBest(std::span<ScoredMove> moves, int plies);

    /// A move that seems to win, found by searching at most this many plies deep.
    /// The position has no plain verdict, no forced block and a legal move.
    std::optional<Index> findWin(int plies);

    /// Adds `move` to `line`, and then the play that earlier searches expect: the principal
    /// variation.
    void addExpectedLine(Index move, std::vector<Cell>& line);

private:
    using Entry = SearchTable::Entry;

    int searchRoot(std::span<ScoredMove> moves, int depth, Window window);
    int score(int depth, Window window);
    int scoreAfter(std::optional<Index> move, int depth, Window window);
    int scoreOfLaterMove(Index move, int depth, int reduction, Window window);
    std::optional<int> plainScore() const;
    int guessFrom(const std::optional<Entry>& known);
    std::optional<int> prune(int depth, Window window, int guess);
    Entry searchMoves(int depth, Window window, Danger danger, std::optional<Index> hashMove);
    std::optional<Index> hashMoveIn(const std::optional<Entry>& entry) const;
    std::optional<Index> expectedMove();
    int winIn(int plies) const;

    Board& m_board;
    SearchTable& m_table;
    Budget& m_budget;
    Evaluator m_evaluator;
    std::vector<MovePicker> m_pickers{2 * Rules::maxCells + 2}; ///< By ply, passes included.
    History m_history;
};

} // namespace ttt::heuristic
