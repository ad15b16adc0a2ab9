#include "learn/judgement.h"

#include <algorithm>

namespace ttt {

Judgement::Judgement(const Position& position, Cell cell, const Analysis& found, Claim asked)
    : before(position), after(position.result(cell)), analysis(found),
      played(*std::ranges::find(found.moves, cell, &MoveAnalysis::cell)), me(position.sideToMove()),
      them(opponent(me)), claim(asked)
{
}

Grade Judgement::grade() const
{
    if (analysis.isBest(played.cell))
        return Grade::Best;
    // Where the position is unproven, a proven loss still throws away every chance.
    const bool worsens = analysis.value ? played.value && played.value < analysis.value
                                        : played.value == Value::Loss;
    return worsens ? Grade::Mistake : Grade::Slower;
}

bool Judgement::mayShareWith(const std::vector<Cell>& moves) const
{
    return claim == Claim::True ||
           std::ranges::all_of(moves, [this](Cell move) { return analysis.isBest(move); });
}

std::vector<Cell> Judgement::movesThat(const std::function<bool(const MoveAnalysis&)>& fits) const
{
    std::vector<Cell> moves;
    for (const MoveAnalysis& move : analysis.moves) {
        if (fits(move))
            moves.push_back(move.cell);
    }
    return moves;
}

Explanation Judgement::because(Reason reason, std::vector<Cell> cells) const
{
    return {me, played, grade(), analysis.value && played.value, reason, std::move(cells)};
}

bool Judgement::isOnlyDraw() const
{
    return played.value == Value::Draw &&
           std::ranges::count(analysis.moves, std::optional(Value::Loss), &MoveAnalysis::value) ==
               std::ssize(analysis.moves) - 1;
}

std::vector<Cell> winningMoves(const Position& position)
{
    std::vector<Cell> moves = position.legalMoves();
    std::erase_if(
        moves, [&](Cell move) { return position.result(move).winner() != position.sideToMove(); });
    return moves;
}

} // namespace ttt
