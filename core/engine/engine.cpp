#include "engine/engine.h"

#include <algorithm>

namespace ttt {

namespace {

constexpr int winScore = 1000;

/// Depth-limited alpha-beta. A win scores winScore less its distance; all else scores 0.
class Search {
public:
    explicit Search(const Limits& limits) : m_limits(limits) {}

    std::uint64_t nodes() const { return m_nodes; }
    bool stopped() const { return m_stopped; }

    int score(const Position& position, int ply, int depth, int alpha, int beta)
    {
        ++m_nodes;
        if (const auto winner = position.winner())
            return winner == position.sideToMove() ? winScore - ply : ply - winScore;
        if (position.isTerminal() || ply == depth || mustStop())
            return 0;
        for (const Cell move : position.legalMoves()) {
            alpha = std::max(alpha, -score(position.result(move), ply + 1, depth, -beta, -alpha));
            if (alpha >= beta || m_stopped)
                break;
        }
        return alpha;
    }

private:
    bool mustStop()
    {
        m_stopped = m_limits.stop.stop_requested() ||
                    (m_limits.nodes && m_nodes >= *m_limits.nodes) ||
                    (m_limits.time && std::chrono::steady_clock::now() - m_start >= *m_limits.time);
        return m_stopped;
    }

    const Limits& m_limits;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::uint64_t m_nodes = 0;
    bool m_stopped = false;
};

Analysis describe(const std::vector<Cell>& moves, const std::vector<int>& scores, bool toTheEnd)
{
    Analysis analysis;
    const int best = std::ranges::max(scores);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        MoveAnalysis move{moves[i]};
        if (scores[i] != 0) {
            move.value = scores[i] > 0 ? Value::Win : Value::Loss;
            move.plies = winScore - std::abs(scores[i]);
        } else if (toTheEnd) {
            move.value = Value::Draw;
        } else {
            move.estimate = 0;
        }
        if (scores[i] == best) {
            analysis.best.push_back(move.cell);
            analysis.value = move.value;
        }
        analysis.moves.push_back(move);
    }
    return analysis;
}

Analysis lookAhead(const Position& position, int maxDepth, const Limits& limits)
{
    const std::vector<Cell> moves = position.legalMoves();
    if (moves.empty())
        return {};
    const int left = static_cast<int>(moves.size());
    maxDepth = std::min(maxDepth, left);
    Search search(limits);
    Analysis analysis;
    for (int depth = left <= 9 ? maxDepth : 1; depth <= maxDepth; ++depth) {
        std::vector<int> scores;
        for (const Cell move : moves)
            scores.push_back(-search.score(position.result(move), 1, depth, -winScore, winScore));
        if (search.stopped())
            break;
        analysis = describe(moves, scores, depth == left);
    }
    if (analysis.best.empty())
        analysis = describe(moves, std::vector<int>(moves.size()), false);
    analysis.nodes = search.nodes();
    return analysis;
}

} // namespace

Solution solve(const Position& position, const Limits& limits)
{
    const Analysis analysis = analyse(position, limits);
    return {analysis.value, analysis.nodes};
}

Analysis analyse(const Position& position, const Limits& limits)
{
    return lookAhead(position, Rules::maxCells, limits);
}

Cell chooseMove(const Position& position, Level level, Seed seed, const Limits& limits)
{
    Random random(seed);
    if (level == Level::Random)
        return random.pick(position.legalMoves());
    constexpr std::array depths{0, 1, 2, 4, Rules::maxCells};
    return random.pick(lookAhead(position, depths.at(static_cast<int>(level)), limits).best);
}

bool playsExactly(const Rules& rules)
{
    return rules.cellCount() <= 9;
}

} // namespace ttt
