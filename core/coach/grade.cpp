#include "coach/grade.h"

#include <algorithm>

namespace ttt {

const char* keyOf(Grade grade)
{
    constexpr std::array keys{"best", "slower", "mistake", "unclear"};
    return keys.at(static_cast<std::size_t>(grade));
}

std::optional<int> chanceOf(const MoveAnalysis& move)
{
    if (move.value == Value::Draw)
        return 50;
    if (move.value)
        return move.value == Value::Win ? 100 : 0;
    return move.estimate ? std::optional((*move.estimate + 100) / 2) : std::nullopt;
}

const MoveAnalysis& analysisOf(Cell move, const Analysis& analysis)
{
    return *std::ranges::find(analysis.moves, move, &MoveAnalysis::cell);
}

Grade gradeOf(Cell move, const Analysis& analysis)
{
    const MoveAnalysis& played = analysisOf(move, analysis);
    const MoveAnalysis& best = analysisOf(analysis.best.front(), analysis);
    if (analysis.isBest(move))
        return Grade::Best;
    if (!played.value)
        return Grade::Unclear;
    if (!analysis.value) {
        // A proven loss throws away every chance, if there was one.
        const bool hadAChance =
            best.value == Value::Draw || best.estimate > -MoveAnalysis::nearlyCertain;
        return played.value == Value::Loss && hadAChance ? Grade::Mistake : Grade::Unclear;
    }
    if (played.value < analysis.value)
        return Grade::Mistake;
    // An ending within two plies is never overlooked, so one of unknown length comes later.
    const auto isAtHand = [](const MoveAnalysis& each) { return each.plies && *each.plies <= 2; };
    if ((played.plies && best.plies) || isAtHand(played) || isAtHand(best))
        return Grade::Slower;
    return played.value == Value::Loss ? Grade::Unclear : Grade::Best;
}

bool isGood(Cell move, const Analysis& analysis)
{
    const MoveAnalysis& played = analysisOf(move, analysis);
    if (analysis.isBest(move))
        return true;
    if (played.value == Value::Loss)
        return false;
    if (analysis.value)
        return played.value == analysis.value;
    return looksAsGood(played, analysisOf(analysis.best.front(), analysis));
}

bool looksAsGood(const MoveAnalysis& move, const MoveAnalysis& best)
{
    const auto chance = chanceOf(move);
    const auto bestChance = chanceOf(best);
    return chance && bestChance && lapseOfFall(*bestChance - *chance) == Lapse::None;
}

Lapse lapseOfFall(int points)
{
    constexpr int leastSmallFall = 5; // less is within the noise of a short search
    constexpr int leastSeriousFall = 12;
    if (points < leastSmallFall)
        return Lapse::None;
    return points < leastSeriousFall ? Lapse::Small : Lapse::Serious;
}

} // namespace ttt
