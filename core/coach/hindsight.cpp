#include "coach/hindsight.h"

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

/// A draw counts as level. Empty for a move that wins or loses, or was not searched.
std::optional<int> estimateOf(const MoveAnalysis& move)
{
    return move.value == Value::Draw ? 0 : move.estimate;
}

void acceptIfAsGood(Analysis& analysis, const MoveAnalysis& played)
{
    const auto best = moveIn(analysis, analysis.best.front()).estimate;
    if (best && played.estimate >= *best - estimateNoise && !analysis.isBest(played.cell))
        analysis.best.insert(std::ranges::upper_bound(analysis.best, played.cell), played.cell);
}

/// Adds to `analysis` that `move` has turned out to win or to lose.
void settle(Analysis& analysis, Cell move, Value value)
{
    const bool wasWon = analysis.value == Value::Win;
    moveIn(analysis, move) = {move, value};
    analysis.value = provenValue(analysis.moves);
    if (value == Value::Win) {
        if (!wasWon)
            analysis.best = {move};
        return;
    }
    std::erase(analysis.best, move);
    if (analysis.best.empty()) {
        const MoveAnalysis runnerUp = std::ranges::max(analysis.moves, {}, estimateOf);
        analysis.best = {estimateOf(runnerUp) ? runnerUp.cell : move};
    }
}

} // namespace

Analysis Hindsight::judge(int position)
{
    constexpr int plies = 2; // the reply may be proven only by the position after it
    if (!m_judged.contains(position)) {
        if (blamesMoveForLoss(position, lookingAhead(position, plies)))
            searchLonger(position);
        m_judged.emplace(position, lookingAhead(position, plies));
    }
    return m_judged.at(position);
}

bool Hindsight::isDecided(int position) const
{
    const Analysis& analysis = m_judged.at(position);
    if (analysis.moves.empty())
        return m_game.position().winner().has_value();
    return analysis.value && analysis.value != Value::Draw;
}

bool Hindsight::hasUnnoticedLoss(int position) const
{
    if (!m_judged.contains(position))
        return false;
    const Analysis& analysis = m_judged.at(position);
    const MoveAnalysis& moveHere = moveIn(m_judged.at(position - 1), m_game.moves()[position - 1]);
    return moveHere.value == Value::Win && !analysis.value && !analysis.moves.empty();
}

void Hindsight::markAsLost(int position)
{
    Analysis& analysis = m_judged.at(position);
    analysis.value = Value::Loss;
    for (MoveAnalysis& move : analysis.moves)
        move = {move.cell, Value::Loss, move.plies};
}

/// Only while working backwards, when the position after it has been judged.
bool Hindsight::blamesMoveForLoss(int position, const Analysis& analysis) const
{
    return m_judged.contains(position + 1) && !analysis.value &&
           moveIn(analysis, m_game.moves()[position]).value == Value::Loss;
}

/// Before a move is blamed for the loss, the search tries hard to show that the game was lost
/// already. What it finds stays in Limits::memory for the new analysis.
void Hindsight::searchLonger(int position)
{
    constexpr int timesLonger = 12;
    Limits longer = m_limits;
    if (longer.time)
        *longer.time *= timesLonger;
    if (longer.nodes)
        *longer.nodes *= timesLonger;
    const Position board = m_game.firstMoves(position).position();
    const bool isProvable = solve(board, longer).value.has_value();
    m_searched[position] = analyse(board, isProvable ? longer : m_limits);
}

/// The engine's analysis, with the move that was played judged by up to `plies` later positions.
Analysis Hindsight::lookingAhead(int position, int plies)
{
    if (m_judged.contains(position))
        return m_judged.at(position);
    if (!m_searched.contains(position))
        m_searched[position] = analyse(m_game.firstMoves(position).position(), m_limits);
    Analysis analysis = m_searched.at(position);
    if (plies == 0 || position == m_game.moveCount())
        return analysis;
    MoveAnalysis& played = moveIn(analysis, m_game.moves()[position]);
    if (played.value)
        return analysis;

    const Analysis next = lookingAhead(position + 1, plies - 1);
    if (next.value && next.value != Value::Draw)
        settle(analysis, played.cell, -*next.value);
    else if (played.estimate)
        acceptIfAsGood(analysis, played);
    else if (!next.best.empty())
        played.estimate = -estimateOf(moveIn(next, next.best.front())).value_or(0);
    return analysis;
}

} // namespace ttt
