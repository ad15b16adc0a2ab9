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

} // namespace

Analysis Hindsight::judge(int position)
{
    constexpr int plies = 2; // the reply may be proven only by the position after it
    Analysis analysis = lookingAhead(position, plies);
    const bool isNew = m_judged.insert(position).second;
    const bool worksBackwards = m_judged.contains(position + 1);
    if (isNew && worksBackwards && !analysis.value &&
        moveIn(analysis, m_game.moves()[position]).value == Value::Loss) {
        searchLonger(position);
        analysis = lookingAhead(position, plies);
    }
    return analysis;
}

Analysis Hindsight::searched(int position)
{
    const Position board = m_game.firstMoves(position).position();
    const std::optional<Analysis> known = m_knowledge.recall(board);
    const auto isProven = [](const MoveAnalysis& move) { return move.value.has_value(); };
    const bool couldBeCompleted = known && playsExactly(board.rules()) &&
                                  !m_searched.contains(position) &&
                                  !std::ranges::all_of(known->moves, isProven);
    if (known && !couldBeCompleted)
        return *known;
    m_searched.insert(position);
    return m_knowledge.study(board, m_limits);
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
    m_knowledge.study(board, isProvable ? longer : m_limits);
}

/// The engine's analysis, with the move that was played judged by up to `plies` later positions.
Analysis Hindsight::lookingAhead(int position, int plies)
{
    Analysis analysis = searched(position);
    if (plies == 0 || position == m_game.moveCount() ||
        moveIn(analysis, m_game.moves()[position]).value)
        return analysis;

    const Analysis next = lookingAhead(position + 1, plies - 1);
    analysis = searched(position); // with whatever that has proven
    MoveAnalysis& played = moveIn(analysis, m_game.moves()[position]);
    if (played.estimate)
        acceptIfAsGood(analysis, played);
    else if (!played.value && !next.best.empty())
        played.estimate = -estimateOf(moveIn(next, next.best.front())).value_or(0);
    return analysis;
}

} // namespace ttt
