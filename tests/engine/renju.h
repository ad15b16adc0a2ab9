#pragma once

// Renju positions that are rich in forbidden points, and checks of the engine on them: a few for
// the tests, and many for the benchmark.

#include "engine/memory.h"
#include "games/mnk/search/heuristic/board.h"
#include "tests/engine/play.h"

#include <span>

namespace ttt::testing {

/// Stones at random in a square of 7 to 10 cells a side, anywhere on the board. Most are X's.
inline Position crowdedRenjuPosition(Mark sideToMove, Random& random)
{
    while (true) {
        const int side = 7 + random.below(4);
        const Cell corner{random.below(16 - side), random.below(16 - side)};
        const int percentX = 12 + random.below(24);
        const int percentO = random.below(22);
        Marks marks(renjuRules.cellCount());
        for (const Cell cell : Rules{side, side}.cells()) {
            const int lot = random.below(100);
            if (lot < percentX + percentO)
                marks[renjuRules.indexOf(step(corner, cell))] = lot < percentX ? Mark::X : Mark::O;
        }
        if (const auto position = Position::withAnyMarks(renjuRules, marks, sideToMove))
            return *position;
    }
}

/// The engine's fast test of forbidden points, held to the rules' plain one.
struct PointCheck {
    int forbidden = 0;
    int onlySeemForbidden = 0;
    int disagreements = 0;

    void add(const Position& position)
    {
        const heuristic::Board board(position);
        for (const heuristic::Index cell : board.emptyCells()) {
            const bool isIllegal = position.whyIllegal(renjuRules.cellAt(cell)).has_value();
            const auto threat = board.prospect(cell, Mark::X).threat;
            forbidden += isIllegal ? 1 : 0;
            onlySeemForbidden += !isIllegal && threat == heuristic::Threat::MaybeForbidden ? 1 : 0;
            disagreements += isIllegal != board.isForbidden(cell) ? 1 : 0;
        }
    }
};

/// Proofs of wins, put to the test of play.
struct ProofCheck {
    int proofs = 0;
    int endingOnAForbiddenPoint = 0;
    int defences = 0;
    int defencesNotRefuted = 0;
    int wonInPlay = 0;

    /// Finds a position in which `winner` has a proof of five plies or more. Every legal answer to
    /// its first move must then be proven lost afresh, and the engine plays both sides to the end.
    void addOne(Mark winner, Random& random)
    {
        Position position;
        std::vector<Cell> line;
        while (line.size() < 5) {
            position = crowdedRenjuPosition(winner, random);
            const Solution solution = solve(position, {.time = {}, .nodes = 10'000});
            line = solution.value == Value::Win ? solution.line : std::vector<Cell>();
        }
        ++proofs;
        Position beforeTheBlock = position;
        for (const Cell move : std::span(line).first(line.size() - 2))
            beforeTheBlock = beforeTheBlock.result(move);
        endingOnAForbiddenPoint += beforeTheBlock.whyIllegal(line.back()) ? 1 : 0;

        const Limits limits{
            .time = {}, .nodes = 1'000'000, .memory = std::make_shared<Memory>(1 << 20)};
        const Position attacked = position.result(line.front());
        for (const Cell defence : attacked.legalMoves()) {
            ++defences;
            defencesNotRefuted +=
                solve(attacked.result(defence), limits).value != Value::Win ? 1 : 0;
        }
        Tally tally;
        tally.play(attacked, winner, playerAt(Level::Perfect, random, limits),
                   playerAt(Level::Perfect, random, {.time = {}, .nodes = 10'000}));
        wonInPlay += tally.wins;
    }
};

} // namespace ttt::testing
