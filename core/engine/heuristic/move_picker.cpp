#include "engine/heuristic/move_picker.h"

#include <span>

namespace ttt::heuristic {

namespace {

constexpr int greatestHistory = 1024;
// In points of the ordering score.
constexpr int greatestHistoryBonus = 12;
constexpr int killerBonus = 6;
/// One outstanding favourite can leave very few likely moves, and the only defence among the rest.
constexpr std::size_t movesToBelieveALoss = 20;

} // namespace

void MovePicker::start(Danger danger, std::optional<Index> hashMove)
{
    m_stage = hashMove ? Stage::HashMove : Stage::Selection;
    m_danger = danger;
    m_hashMove = hashMove;
    m_given = 0;
    m_oneHolds = false;
}

std::optional<ScoredMove> MovePicker::next(const Board& board, const History& history)
{
    if (m_stage == Stage::HashMove) {
        m_stage = Stage::Selection;
        return ScoredMove{*m_hashMove};
    }
    if (m_stage == Stage::Selection) {
        m_stage = Stage::Likely;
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
        if (m_given == 1 || !m_oneHolds)
            m_favourite = score;
        if (move != m_hashMove)
            return ScoredMove{move, m_favourite - score};
    }
    if (m_stage == Stage::LongShots || m_danger != Danger::None || m_oneHolds ||
        m_moves.size() >= movesToBelieveALoss)
        return std::nullopt;
    m_stage = Stage::LongShots;
    selectLongShots(board, m_moves);
    return next(board, history);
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
