#include "learn/hindsight.h"

#include <algorithm>

namespace ttt {

namespace {

/// Estimates this close say nothing about which move is better.
constexpr int estimateNoise = 5;

template <typename AnyAnalysis>
auto& moveIn(AnyAnalysis& analysis, Cell cell)
{
    return *std::ranges::find(analysis.moves, cell, &MoveAnalysis::cell);
}

/// Empty for a move that is decided, or was not searched.
std::optional<int> chancesOf(const MoveAnalysis& move)
{
    return move.value == Value::Draw ? 0 : move.estimate;
}

void acceptIfAsGood(Analysis& analysis, const MoveAnalysis& played)
{
    const auto best = moveIn(analysis, analysis.best.front()).estimate;
    if (best && played.estimate >= *best - estimateNoise && !analysis.isBest(played.cell))
        analysis.best.insert(std::ranges::upper_bound(analysis.best, played.cell), played.cell);
}

/// `played` has turned out to win or to lose.
void settle(Analysis& analysis, MoveAnalysis& played, Value value)
{
    played = {played.cell, value};
    const auto before = std::exchange(analysis.value, provenValue(analysis.moves));
    if (value == Value::Win) {
        if (before != Value::Win)
            analysis.best = {played.cell};
        return;
    }
    std::erase(analysis.best, played.cell);
    if (analysis.best.empty()) {
        const MoveAnalysis runnerUp = std::ranges::max(analysis.moves, {}, chancesOf);
        analysis.best = {chancesOf(runnerUp) ? runnerUp.cell : played.cell};
    }
}

} // namespace

Analysis Hindsight::analysisBefore(int index)
{
    return lookingAhead(index, 2); // the reply may be proven only by the position after it
}

Analysis Hindsight::lookingAhead(int index, int plies)
{
    if (!m_analyses.contains(index))
        m_analyses[index] = analyse(m_game.firstMoves(index).position(), m_limits);
    Analysis analysis = m_analyses[index];
    if (plies == 0 || index == m_game.moveCount())
        return analysis;
    MoveAnalysis& played = moveIn(analysis, m_game.moves()[index]);
    if (played.value)
        return analysis;

    const Analysis next = lookingAhead(index + 1, plies - 1);
    if (next.value && next.value != Value::Draw)
        settle(analysis, played, -*next.value);
    else if (played.estimate)
        acceptIfAsGood(analysis, played);
    else if (!next.best.empty())
        played.estimate = -chancesOf(moveIn(next, next.best.front())).value_or(0);
    return analysis;
}

} // namespace ttt
