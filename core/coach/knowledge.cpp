#include "coach/knowledge.h"

#include "coach/grade.h"

#include <QHashFunctions>

namespace ttt {

namespace {

/// `other` is of the same position.
void addProofs(Analysis& analysis, const Analysis& other)
{
    for (std::size_t index = 0; index < analysis.moves.size(); ++index) {
        MoveAnalysis& move = analysis.moves[index];
        const MoveAnalysis& known = other.moves[index];
        if ((known.value && !move.value) || (known.plies && !move.plies))
            move = known;
    }
}

/// Brings the value and the best moves into line with what is proven of each move.
void reconsider(Analysis& analysis)
{
    analysis.value = provenValue(analysis.moves);
    const auto isOutdone = [&analysis](Cell cell) {
        const MoveAnalysis& move = analysisOf(cell, analysis);
        return analysis.value ? move.value != analysis.value : move.value == Value::Loss;
    };
    std::erase_if(analysis.best, isOutdone);
    if (analysis.best.empty())
        analysis.best = {analysis.bestFirst().front().cell};
}

} // namespace

std::size_t Knowledge::Hash::operator()(const BoardState& state) const
{
    const std::hash<std::bitset<Rules::maxCells>> hashOf;
    return qHashRange(state.extra.begin(), state.extra.end(),
                      qHashMulti(0, hashOf(state.marks.x), hashOf(state.marks.o)));
}

Analysis Knowledge::learn(const Position& position, const Analysis& analysis)
{
    if (position.isTerminal())
        return analysis;
    const std::scoped_lock lock(m_mutex);
    Analysis& known = m_analyses.try_emplace(position.state(), analysis).first->second;
    const Analysis shorter =
        analysis.nodes >= known.nodes ? std::exchange(known, analysis) : analysis;
    addProofs(known, shorter);
    shareProofs(position, known);
    return known;
}

Analysis Knowledge::study(const Position& position, const Limits& limits)
{
    const Analysis analysis = analyse(position, limits);
    return limits.stop.stop_requested() ? analysis : learn(position, analysis);
}

std::optional<Analysis> Knowledge::recall(const Position& position)
{
    const std::scoped_lock lock(m_mutex);
    const auto known = m_analyses.find(position.state());
    if (known == m_analyses.end())
        return std::nullopt;
    shareProofs(position, known->second);
    return known->second;
}

void Knowledge::forget()
{
    const std::scoped_lock lock(m_mutex);
    m_analyses.clear();
    m_lost.clear();
}

void Knowledge::shareProofs(const Position& position, Analysis& analysis)
{
    const bool isLost = m_lost.contains(position.state());
    for (MoveAnalysis& move : analysis.moves) {
        const BoardState next = position.result(move.cell).state();
        const auto known = m_analyses.find(next);
        if (!move.value && (isLost || m_lost.contains(next)))
            move = {move.cell, isLost ? Value::Loss : Value::Win};
        else if (!move.value && known != m_analyses.end() && known->second.value)
            move = {move.cell, -*known->second.value};
        if (move.value == Value::Win)
            m_lost.insert(next);
    }
    reconsider(analysis);
}

std::vector<MoveAnalysis> movesWorthShowing(const Analysis& analysis)
{
    constexpr std::size_t mostOfASmallBoard = 36;
    std::vector<MoveAnalysis> moves = analysis.bestFirst();
    if (analysis.moves.size() <= mostOfASmallBoard)
        return moves;
    std::erase_if(moves, [&](const MoveAnalysis& move) {
        const bool holdsOut = analysis.value == Value::Loss && analysis.isBest(move.cell) &&
                              std::ssize(analysis.best) <= mostMovesShown;
        return move.value == Value::Loss && !holdsOut;
    });
    moves.resize(std::min<std::size_t>(moves.size(), mostMovesShown));
    return moves;
}

} // namespace ttt
