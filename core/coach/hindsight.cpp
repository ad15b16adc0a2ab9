#include "coach/hindsight.h"

#include <algorithm>
#include <utility>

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

} // namespace

void settle(Analysis& analysis, Cell move, Value value)
{
    moveIn(analysis, move) = {move, value};
    const auto before = std::exchange(analysis.value, provenValue(analysis.moves));
    if (value == Value::Win) {
        if (before != Value::Win)
            analysis.best = {move};
        return;
    }
    std::erase(analysis.best, move);
    if (analysis.best.empty()) {
        const MoveAnalysis runnerUp = std::ranges::max(analysis.moves, {}, chancesOf);
        analysis.best = {chancesOf(runnerUp) ? runnerUp.cell : move};
    }
}

Analysis Hindsight::analysisBefore(int index)
{
    constexpr int plies = 2; // the reply may be proven only by the position after it
    Analysis analysis = lookingAhead(index, plies);
    const bool goesBackwards = m_judged.contains(index + 1);
    if (goesBackwards && !analysis.value &&
        moveIn(analysis, m_game.moves()[index]).value == Value::Loss) {
        lookAgain(index);
        analysis = lookingAhead(index, plies);
    }
    return m_judged[index] = analysis;
}

bool Hindsight::reviseAfter(int index)
{
    const auto next = m_judged.find(index + 1);
    if (next == m_judged.end() || next->second.value || next->second.moves.empty() ||
        moveIn(m_judged.at(index), m_game.moves()[index]).value != Value::Win)
        return false;
    next->second.value = Value::Loss;
    for (MoveAnalysis& move : next->second.moves)
        move = {move.cell, Value::Loss, move.plies};
    return true;
}

bool Hindsight::isDecidedAfter(int moves)
{
    const Analysis& analysis = m_judged[moves] = lookingAhead(moves, 0);
    if (analysis.moves.empty())
        return m_game.position().winner().has_value();
    return analysis.value && analysis.value != Value::Draw;
}

/// Before a move is blamed for the loss, the search tries hard to show that it was lost already.
/// What it finds is in its memory for the new analysis.
void Hindsight::lookAgain(int index)
{
    Limits longer = m_limits;
    if (longer.time)
        *longer.time *= longLook;
    if (longer.nodes)
        *longer.nodes *= longLook;
    const Position position = m_game.firstMoves(index).position();
    m_analyses[index] = analyse(position, solve(position, longer).value ? longer : m_limits);
}

Analysis Hindsight::lookingAhead(int index, int plies)
{
    if (m_judged.contains(index))
        return m_judged[index];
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
        settle(analysis, played.cell, -*next.value);
    else if (played.estimate)
        acceptIfAsGood(analysis, played);
    else if (!next.best.empty())
        played.estimate = -chancesOf(moveIn(next, next.best.front())).value_or(0);
    return analysis;
}

} // namespace ttt
