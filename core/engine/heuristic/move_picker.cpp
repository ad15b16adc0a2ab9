#include "engine/heuristic/move_picker.h"

#include <span>

namespace ttt::heuristic {

namespace {

constexpr int greatestHistory = 1024;
// In points of the ordering score.
constexpr int greatestHistoryBonus = 12;
constexpr int killerBonus = 6;

} // namespace

void MovePicker::start(Danger danger, std::optional<Index> hashMove)
{
    m_stage = hashMove ? Stage::HashMove : Stage::Selection;
    m_danger = danger;
    m_hashMove = hashMove;
    m_given = 0;
    m_favourite.reset();
}

std::optional<ScoredMove> MovePicker::next(const Board& board, const History& history)
{
    if (m_stage == Stage::HashMove) {
        m_stage = Stage::Selection;
        return ScoredMove{*m_hashMove};
    }
    if (m_stage == Stage::Selection) {
        m_stage = Stage::Rest;
        selectMoves(board, m_danger, m_moves);
        for (auto& [move, score] : m_moves) {
            score += history[board.sideToMove()][move] * greatestHistoryBonus / greatestHistory +
                     (move == m_killer ? killerBonus : 0);
        }
    }
    while (m_given < m_moves.size()) {
        const std::span rest = std::span(m_moves).subspan(m_given++);
        std::iter_swap(rest.begin(), std::ranges::max_element(rest, {}, &ScoredMove::score));
        const auto [move, score] = rest.front();
        m_favourite = m_favourite.value_or(score);
        if (move != m_hashMove)
            return ScoredMove{move, *m_favourite - score};
    }
    return std::nullopt;
}

void MovePicker::noteCutOff(Mark side, History& history, int weight)
{
    // The nearer an entry is to its limit, the less it moves towards it.
    weight = std::clamp(weight, 0, greatestHistory / 4);
    for (std::size_t at = 0; at < m_given; ++at) {
        int& entry = history[side][m_moves[at].move];
        entry += (at + 1 == m_given ? weight : -weight) - entry * weight / greatestHistory;
        m_killer = m_moves[at].move;
    }
}

} // namespace ttt::heuristic
