#include "games/mnk/search/candidate.h"

#include <algorithm>
#include <tuple>

namespace ttt {

namespace {

enum class Standing { Lost, Unsearched, Playable, Won };

/// Greater is better. A proven draw counts as a level score.
std::tuple<Standing, int, int> rankOf(const Candidate& move)
{
    // Short endings are always found exactly, so one of unknown length is taken to be longer.
    const int length = move.plies.value_or(Rules::maxCells + move.proofDepth);
    const int staticScore = move.isSettled() ? 0 : move.staticScore;
    if (move.value == Value::Win)
        return {Standing::Won, -length, staticScore};
    if (move.value == Value::Loss)
        return {Standing::Lost, length, staticScore};
    if (move.value == Value::Draw)
        return {Standing::Playable, 0, 1};
    if (move.score)
        return {Standing::Playable, *move.score, 0};
    return {Standing::Unsearched, 0, staticScore};
}

} // namespace

void Candidate::settle(Verdict verdict)
{
    value = verdict.value;
    if (value != Value::Draw)
        plies = verdict.plies;
}

Candidates bestOf(const Candidates& candidates)
{
    const auto top = rankOf(std::ranges::max(candidates, {}, rankOf));
    Candidates best = candidates;
    std::erase_if(best, [&top](const Candidate& move) { return rankOf(move) != top; });
    return best;
}

bool isDecided(const Candidates& candidates)
{
    const auto lost = std::ranges::count(candidates, Value::Loss, &Candidate::value);
    return provenValue(candidates) == Value::Win || lost + 1 >= std::ssize(candidates);
}

} // namespace ttt
