#include "engine/heuristic/vcf.h"

#include "engine/heuristic/tactics.h"

namespace ttt::heuristic {

namespace {

constexpr int longestChain = 10;

std::optional<Vcf> continueChain(Board& board, Budget& budget, int fours,
                                 std::optional<Index> previous);

/// The win that begins with `four`, which is the first of at most `fours`.
std::optional<Vcf> winAfter(Board& board, Budget& budget, Index four, int fours)
{
    if (!budget.enterNode())
        return std::nullopt;
    const Board::ScopedMove attack(board, four);
    const Index forced = *forcedBlock(board);
    if (board.prospect(forced, board.sideToMove()).threat == Threat::Fork || !budget.enterNode())
        return std::nullopt;
    const Board::ScopedMove answer(board, forced);
    if (const auto verdict = plainVerdict(board))
        return Vcf{four, 2 + verdict->plies}; // not a loss, since the answer was no fork

    std::optional<Vcf> rest;
    if (const auto block = forcedBlock(board); !block)
        rest = continueChain(board, budget, fours - 1, four);
    else if (board.prospect(*block, board.sideToMove()).threat >= Threat::Four)
        rest = winAfter(board, budget, *block, fours - 1);
    return rest ? std::optional(Vcf{four, 2 + rest->plies}) : std::nullopt;
}

std::optional<Vcf> continueChain(Board& board, Budget& budget, int fours,
                                 std::optional<Index> previous)
{
    if (fours <= 0)
        return std::nullopt;
    const Mark attacker = board.sideToMove();
    for (const Threat threat : {Threat::FourThree, Threat::FourPlus}) {
        for (const Index four : board.cells(attacker, threat)) {
            if (previous && board.shapeTowards(four, *previous, attacker) < Shape::Three)
                continue;
            if (const auto win = winAfter(board, budget, four, fours))
                return win;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Vcf> findVcf(Board& board, Budget& budget)
{
    if (board.rules().misere)
        return std::nullopt;
    return continueChain(board, budget, longestChain, std::nullopt);
}

} // namespace ttt::heuristic
