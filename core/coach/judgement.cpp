#include "coach/judgement.h"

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
    if (!played.value)
        return Grade::Unclear;
    const auto best = std::ranges::find(analysis.moves, analysis.best.front(), &MoveAnalysis::cell);
    if (!analysis.value) {
        // A proven loss throws away every chance, if there was one.
        const bool hadAChance =
            best->value == Value::Draw || best->estimate > -MoveAnalysis::nearlyCertain;
        return played.value == Value::Loss && hadAChance ? Grade::Mistake : Grade::Unclear;
    }
    if (played.value < analysis.value)
        return Grade::Mistake;
    // An ending within two plies is never overlooked, so one of unknown length comes later.
    const auto isAtHand = [](const MoveAnalysis& move) { return move.plies && *move.plies <= 2; };
    if ((played.plies && best->plies) || isAtHand(played) || isAtHand(*best))
        return Grade::Slower;
    return played.value == Value::Loss ? Grade::Unclear : Grade::Best;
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
