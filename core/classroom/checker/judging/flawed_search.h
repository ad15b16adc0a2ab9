#pragma once

// Minimax with one of the usual mistakes in it, to compare with a program's moves.

#include "classroom/checker/judging/report.h"

#include <unordered_map>

namespace ttt::check {

/// How a search differs from the textbook's. The defaults are no flaw at all.
struct Flaw {
    Cause cause = Cause::SameSideTwice;
    // Whether the next level chooses for the side at the root.
    bool ownAfterRoot = false;
    bool ownAfterOwn = false;
    bool ownAfterOther = true;
    /// A level plays the mark of the side it chooses for, as with an `is_maximising` flag.
    bool marksFollowChoice = false;
    int rootSign = 1; ///< -1 if the root takes the worst move.
    int leafSign = 1; ///< -1 if a win is scored as a loss.
    bool fullBoardIsDraw = false;
    bool prefersQuickWins = false;         ///< No flaw, but it changes what a flaw leads to.
    unsigned missedLines = 0;              ///< A bit for each of Rules::lines().
    std::optional<int> scoreOfEmptyLine{}; ///< For the side at the root. It ends the search.
    // Whether the best score so far starts at 0, where a level chooses for each side.
    bool ownStartsAtZero = false;
    bool otherStartsAtZero = false;
    bool testsForAFullBoard = true;
};

std::vector<Flaw> usualFlaws();

class FlawedSearch {
public:
    FlawedSearch(const Flaw& flaw, Mark side);

    /// All the moves that the search values most. It is that side's turn.
    std::vector<Cell> choices(const Position& position);

private:
    /// A bit for each cell. A flawed search reaches boards that no Position can hold.
    using Board = PerMark<unsigned>;

    std::optional<int> leafScore(const Board& board) const;
    int value(const Board& board, Mark turn, bool choosesForOwn);

    Flaw m_flaw;
    Mark m_side;
    std::vector<unsigned> m_lines;
    std::unordered_map<unsigned, int> m_known;
};

} // namespace ttt::check
