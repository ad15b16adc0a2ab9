#include "games/mnk/search/heuristic/move_picker.h"

#include <span>

namespace ttt::heuristic {

namespace {

constexpr int greatestHistory = 1024;
// In points of the ordering score.
constexpr int greatestHistoryBonus = 12;
constexpr int killerBonus = 6;
/// One outstanding favourite can leave very few likely moves, and the only defence among the rest.
constexpr std::size_t movesToBelieveALoss = 20;

/// A fork or a four-three is stopped on its own cell, or on one that it needs in its lines. The
/// other ways out are a four of one's own, and against a four-three a mark that turns the block
/// into a four.
void selectDefences(const Board& board, Threat threat, std::vector<ScoredMove>& moves)
{
    const Mark defender = board.sideToMove();
    const Mark attacker = board.opponent();
    const Index target = *board.cells(attacker, threat).begin();
    const auto add = [&](Index cell) { moves.push_back({cell, orderingScoreOf(board, cell)}); };
    const auto addUnlessFour = [&](Index cell) {
        if (board.prospect(cell, defender).threat < Threat::Four && !board.isForbidden(cell))
            add(cell);
    };
    for (const Threat four : singleFours)
        std::ranges::for_each(board.cells(defender, four), add);
    addUnlessFour(target);

    std::optional<Index> block;
    for (const Threat four : {Threat::Fork, Threat::FourThree, Threat::FourPlus, Threat::Four,
                              Threat::MaybeForbidden}) {
        for (const Index cell : board.cells(attacker, four)) {
            if (cell != target && board.shapeTowards(cell, target, attacker) >= Shape::Four) {
                addUnlessFour(cell);
                block = cell;
            }
        }
    }
    if (threat == Threat::Fork)
        return;
    for (const Index cell : board.emptyCells()) {
        if (cell == target || (board.prospect(cell, attacker).best < Shape::Three &&
                               board.prospect(cell, defender).best < Shape::Three))
            continue;
        const Shape needed = board.shapeTowards(cell, target, attacker);
        if (needed < Shape::Four &&
            (needed >= Shape::Three || board.shapeTowards(cell, *block, defender) >= Shape::Three))
            addUnlessFour(cell);
    }
}

/// Whether the block that the four forces is no four itself.
bool isRealFourThree(const Board& board, Index target)
{
    const Mark attacker = board.opponent();
    for (const Threat four : singleFours) {
        for (const Index block : board.cells(attacker, four)) {
            if (block != target && board.shapeTowards(block, target, attacker) == Shape::Four &&
                board.prospect(block, board.sideToMove()).threat >= Threat::Four)
                return false;
        }
    }
    return true;
}

} // namespace

Danger dangerOn(const Board& board)
{
    if (board.rules().misere)
        return Danger::None;
    if (board.has(board.opponent(), Threat::Fork))
        return Danger::Fork;
    const CellSet& fourThrees = board.cells(board.opponent(), Threat::FourThree);
    return !fourThrees.isEmpty() && isRealFourThree(board, *fourThrees.begin()) ? Danger::FourThree
                                                                                : Danger::None;
}

int orderingScoreOf(const Board& board, Index move)
{
    return board.prospect(move, board.sideToMove()).attack +
           board.prospect(move, board.opponent()).defence;
}

void selectMoves(const Board& board, Danger danger, std::vector<ScoredMove>& moves)
{
    if (danger != Danger::None) {
        moves.clear();
        selectDefences(board, danger == Danger::Fork ? Threat::Fork : Threat::FourThree, moves);
        return;
    }
    // Further down than this, a move is hundreds of times less likely than the favourite.
    constexpr int widestGap = 52;
    constexpr int fatal = -1000;
    moves.resize(board.emptyCells().size());
    const bool mayBeForbidden = board.has(board.sideToMove(), Threat::MaybeForbidden);
    int best = fatal;
    for (std::size_t at = 0; const Index cell : board.emptyCells()) {
        const bool makesLine = board.prospect(cell, board.sideToMove()).threat == Threat::Five;
        const int score = makesLine || (mayBeForbidden && board.isForbidden(cell))
                              ? fatal
                              : orderingScoreOf(board, cell);
        moves[at++] = {cell, score};
        best = std::max(best, score);
    }
    std::size_t kept = 0;
    for (const ScoredMove move : moves) { // with no branch to mispredict, unlike erase_if
        moves[kept] = move;
        kept += move.score >= best - widestGap ? 1 : 0;
    }
    moves.resize(kept);
}

void selectLongShots(const Board& board, std::vector<ScoredMove>& moves)
{
    CellSet rest = board.emptyCells();
    for (const ScoredMove selected : moves)
        rest.erase(selected.move);
    for (const Index cell : rest) {
        const Shape own = board.prospect(cell, board.sideToMove()).best;
        if (own != Shape::Five && !board.isForbidden(cell) &&
            std::max(own, board.prospect(cell, board.opponent()).best) >= Shape::Two)
            moves.push_back({cell, orderingScoreOf(board, cell)});
    }
}

void MovePicker::start(Danger danger, std::optional<Index> hashMove)
{
    m_stage = hashMove ? Stage::HashMove : Stage::Selection;
    m_danger = danger;
    m_hashMove = hashMove;
    m_given = 0;
    m_hasPlayable = false;
}

std::optional<ScoredMove> MovePicker::next(const Board& board, Evaluator& evaluator,
                                           const History& history)
{
    if (m_stage == Stage::HashMove) {
        m_stage = Stage::Selection;
        return ScoredMove{*m_hashMove};
    }
    if (m_stage == Stage::Selection) {
        m_stage = Stage::Likely;
        selectMoves(board, m_danger, m_moves);
        evaluator.refine(m_moves);
        for (auto& [move, score] : m_moves) {
            score += history[board.sideToMove()][move] * greatestHistoryBonus / greatestHistory +
                     (move == m_killer ? killerBonus : 0);
        }
    }
    while (m_given < m_moves.size()) {
        const std::span rest = std::span(m_moves).subspan(m_given);
        ++m_given;
        std::iter_swap(rest.begin(), std::ranges::max_element(rest, {}, &ScoredMove::score));
        const auto [move, score] = rest.front();
        if (m_given == 1 || !m_hasPlayable)
            m_favourite = score;
        if (move != m_hashMove)
            return ScoredMove{move, m_favourite - score};
    }
    if (m_stage == Stage::LongShots || m_danger != Danger::None || m_hasPlayable ||
        m_moves.size() >= movesToBelieveALoss)
        return std::nullopt;
    m_stage = Stage::LongShots;
    selectLongShots(board, m_moves);
    return next(board, evaluator, history);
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
