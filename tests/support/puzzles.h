#pragma once

// What the puzzles' tests and benchmark share: a reference for the answers, and a solver.

#include "coach/puzzles/response.h"
#include "engine/engine.h"
#include "games/mnk/mnk.h"
#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"

#include <string>

namespace ttt::testing {

struct NamedRules {
    const char* name;
    Rules rules;
};

inline std::vector<NamedRules> puzzleRules()
{
    return {{"classic", {}},
            {"misere", misereRules},
            {"vanishing", vanishing::usualRules},
            {"ultimate", ultimate::usualRules},
            {"five", fiveInARowRules},
            {"exactly five", {.width = 15, .height = 15, .lineLength = 5, .exact = true}},
            {"renju", renjuRules}};
}

/// Finds a puzzle's answers with no code of the puzzles'. It tries every legal move of both sides,
/// except in five in a row, where a five is taken or blocked, and only a four wins in three plies.
class PuzzleReference {
public:
    explicit PuzzleReference(const Rules& rules) : m_lines(rules.lines()) {}

    std::vector<Cell> answers(const Puzzle& puzzle) const
    {
        const bool toWin = puzzle.goal == Puzzle::Goal::Win;
        const Mark winner = toWin ? puzzle.side() : opponent(puzzle.side());
        std::vector<Cell> moves = puzzle.position().legalMoves();
        std::erase_if(moves, [&](Cell move) {
            return wins(puzzle.position().result(move), winner, puzzle.plies - 1) != toWin;
        });
        return moves;
    }

    bool wins(const Position& position, Mark side, int plies) const
    {
        if (position.isTerminal() || plies <= 0)
            return position.winner() == side;
        const bool attacks = position.sideToMove() == side;
        const std::vector<Cell> moves = position.rules().isFiveInARow() && (attacks || plies > 1)
                                            ? movesAtFive(position, attacks && plies <= 3, plies)
                                            : position.legalMoves();
        for (const Cell move : moves) {
            if (!position.whyIllegal(move) &&
                wins(position.result(move), side, plies - 1) == attacks)
                return attacks;
        }
        return !attacks;
    }

private:
    /// For each cell, the most marks of a side in a line through it that the other has not entered.
    PerMark<std::vector<int>> fullestLines(const Position& position) const
    {
        const Rules& rules = position.rules();
        const BoardState& board = position.state();
        const std::vector<int> none(rules.cellCount());
        PerMark<std::vector<int>> fullest{none, none};
        for (const Line& line : m_lines) {
            PerMark<int> held;
            for (const Cell cell : line) {
                held.x += static_cast<int>(board.marks.x[rules.indexOf(cell)]);
                held.o += static_cast<int>(board.marks.o[rules.indexOf(cell)]);
            }
            if ((held.x == 0) == (held.o == 0))
                continue;
            const Mark owner = held.x > 0 ? Mark::X : Mark::O;
            for (const Cell cell : line) {
                int& most = fullest[owner][rules.indexOf(cell)];
                most = std::max(most, held[owner]);
            }
        }
        return fullest;
    }

    std::vector<Cell> movesAtFive(const Position& position, bool needsAFour, int plies) const
    {
        const Rules& rules = position.rules();
        const Mark mover = position.sideToMove();
        const PerMark<std::vector<int>> fullest = fullestLines(position);
        for (const Mark side : {mover, opponent(mover)}) {
            for (int index = 0; index < rules.cellCount(); ++index) {
                const Cell cell = rules.cellAt(index);
                if (fullest[side][index] == 4 && !position.at(cell) &&
                    makesLine(position.state(), cell, side))
                    return {cell};
            }
        }
        std::vector<Cell> moves;
        if (plies == 1 && needsAFour)
            return moves;
        for (int held = 4; held >= (needsAFour ? 3 : 0); --held) {
            for (int index = 0; index < rules.cellCount(); ++index) {
                const int theirs = needsAFour ? 0 : fullest[opponent(mover)][index];
                if (std::max(fullest[mover][index], theirs) == held)
                    moves.push_back(rules.cellAt(index));
            }
        }
        return moves;
    }

    std::vector<Line> m_lines;
};

/// Whether `level` plays the puzzle right to its end.
inline bool solves(Level level, Puzzle puzzle, Random& random)
{
    while (true) {
        const Cell move = chooseMove(puzzle.position(), level, random.nextSeed(), {.time = {}});
        if (!puzzle.isAnswer(move))
            return false;
        const Response response = respond(puzzle, move);
        if (!response.rest)
            return true;
        puzzle = *response.rest;
    }
}

} // namespace ttt::testing
