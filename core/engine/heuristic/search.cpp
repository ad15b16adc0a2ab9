#include "engine/heuristic/search.h"

#include "engine/heuristic/selection.h"
#include "engine/heuristic/tactics.h"
#include "engine/heuristic/vcf.h"

#include <cstdlib>

namespace ttt::heuristic {

namespace {

/// The score when every move that was searched wins or loses, but others were left out.
constexpr int likelyWin = 20'000;
constexpr int tempoBonus = 60;

/// What the side to move can make, less what the other can.
int evaluate(const Board& board)
{
    const int own = board.totalEvaluation(board.sideToMove());
    const int other = board.totalEvaluation(board.opponent());
    const int score = board.rules().misere ? other - own : own - other + tempoBonus;
    return std::clamp(score, -likelyWin + 1, likelyWin - 1);
}

int widthAt(int depth)
{
    return std::min(6 + 2 * depth, 20);
}

/// Moves late in the order seldom turn out best, so they get a shallower look at first.
int reductionAt(int depth, int movesTried)
{
    if (depth < 3 || movesTried < 3)
        return 0;
    return movesTried < 8 ? 1 : 2;
}

} // namespace

int estimateOf(int score)
{
    constexpr int halfway = 400; // The score shown as 50.
    return 100 * score / (std::abs(score) + halfway);
}

bool Search::Entry::decides(int alpha, int beta) const
{
    return bound == Bound::Exact || (bound == Bound::AtLeast ? score >= beta : score <= alpha);
}

int Search::scoreAfter(Index move, int depth, int alpha, int beta)
{
    if (!m_budget.enterNode())
        return 0;
    const Board::ScopedMove played(m_board, move);
    return -score(depth - 1, -beta, -alpha);
}

int Search::score(int depth, int alpha, int beta)
{
    if (const auto verdict = plainVerdict(m_board))
        return verdict->value == Value::Win ? provenWin : -provenWin;
    if (m_board.emptyCells().isEmpty())
        return 0;
    if (const auto block = forcedBlock(m_board))
        return scoreAfter(*block, depth + 1, alpha, beta); // No choice, so it costs no depth.
    if (depth <= 0)
        return winsByChainedVcf(m_board, m_budget) ? provenWin : evaluate(m_board);

    std::optional<Index> hashMove;
    if (const Entry* known = m_table.find(m_board.key())) {
        if (std::abs(known->score) == provenWin ||
            (known->depth >= depth && known->decides(alpha, beta))) {
            return known->score;
        }
        hashMove = known->bestMove;
    } else if (winsByChainedVcf(m_board, m_budget)) {
        return provenWin;
    }

    const std::uint64_t nodesBefore = m_budget.nodes();
    const Entry entry = searchMoves(depth, alpha, beta, hashMove);
    if (!m_budget.isSpent())
        m_table.store(m_board.key(), entry, m_budget.nodes() - nodesBefore);
    return entry.score;
}

/// Once one move has set `toBeat`, it is quicker to ask of the rest only whether they beat it.
int Search::nullWindowSearch(Index move, int depth, int reduction, int toBeat, int beta)
{
    const int bound = scoreAfter(move, depth - reduction, toBeat, toBeat + 1);
    if (bound <= toBeat || (bound >= beta && reduction == 0))
        return bound;
    return scoreAfter(move, depth, toBeat, beta);
}

Search::Entry Search::searchMoves(int depth, int alpha, int beta, std::optional<Index> hashMove)
{
    auto [moves, isComplete] = selectMoves(m_board, widthAt(depth));
    if (const auto place = std::ranges::find(moves, hashMove); place != moves.end())
        std::rotate(moves.begin(), place, place + 1);

    // Answering a fork costs no depth, so a run of threats is followed twice as far.
    const int moveDepth = facesFork(m_board) ? depth + 1 : depth;
    int best = -provenWin;
    Index bestMove = moves.front();
    for (int tried = 0; const Index move : moves) {
        const int reduction = isComplete ? 0 : reductionAt(depth, tried);
        const int result = tried++ == 0 ? scoreAfter(move, moveDepth, alpha, beta)
                                        : nullWindowSearch(move, moveDepth, reduction,
                                                           std::max(alpha, best), beta);
        if (result > best) {
            best = result;
            bestMove = move;
        }
        if (best >= beta || m_budget.isSpent())
            break;
    }
    if (!isComplete)
        best = std::max(best, -likelyWin);

    Bound bound = best >= beta ? Bound::AtLeast : Bound::Exact;
    if (best <= alpha)
        bound = Bound::AtMost;
    return {static_cast<std::int16_t>(best), static_cast<std::int16_t>(bestMove),
            static_cast<std::int8_t>(depth), bound};
}

} // namespace ttt::heuristic
