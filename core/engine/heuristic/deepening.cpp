#include "engine/heuristic/deepening.h"

#include "engine/heuristic/search.h"

#include <cstdlib>

namespace ttt::heuristic {

namespace {

constexpr int greatestDepth = 60;
/// Once the choice is clear, the other moves need only a rough score.
constexpr int depthOnceDecided = 4;
/// The first round looks at every move, to find those that lose by force. Later ones stop when
/// this many have held.
constexpr int rootWidth = 24;
constexpr int multiPvInAnalysis = 8;

struct ScoredMove {
    Candidate* candidate = nullptr;
    int score = 0;
};

class Deepening {
public:
    Deepening(Board& board, Candidates& candidates, int multiPv, Random& random, Budget& budget)
        : m_rules(board.rules()), m_search(board, budget), m_budget(budget), m_multiPv(multiPv)
    {
        for (Candidate& candidate : candidates) {
            if (!candidate.value)
                m_order.push_back(&candidate);
        }
        random.shuffle(m_order);
        // Play should vary, but advice on a wide open board should point to its middle.
        if (multiPv > 1 && !m_rules.misere) {
            std::ranges::stable_sort(m_order, std::greater{}, [this](const Candidate* move) {
                return -m_rules.ringOf(move->cell);
            });
            if (std::ssize(m_order) == m_rules.cellCount()) // first moves differ only by noise
                m_order.resize(multiPv);
        }
        std::ranges::stable_sort(m_order, std::greater{}, &Candidate::orderingScore);
    }

    bool hasOpenMoves() const { return !m_order.empty(); }

    void searchTo(int depth)
    {
        const std::vector<ScoredMove> best = findBestMoves(depth);
        // The last round's best go first, so an unfinished round that got past them counts.
        if (!m_budget.isSpent() || std::ssize(best) == m_multiPv)
            publish(best);
        std::erase_if(m_order, [](const Candidate* move) { return move->value.has_value(); });
    }

private:
    /// The best unproven moves, best first.
    std::vector<ScoredMove> findBestMoves(int depth)
    {
        std::vector<ScoredMove> best;
        for (int held = 0; Candidate * candidate : m_order) {
            const bool isFull = std::ssize(best) == m_multiPv;
            const int toBeat = isFull ? best.back().score : -provenWin;
            const int score = scoreOf(*candidate, depth, toBeat);
            if (m_budget.isSpent())
                break;
            if (std::abs(score) == provenWin) {
                candidate->value = score > 0 ? Value::Win : Value::Loss;
                candidate->proofDepth = depth;
                continue;
            }
            if (score > toBeat) {
                if (isFull)
                    best.pop_back();
                const auto place =
                    std::ranges::upper_bound(best, score, std::greater{}, &ScoredMove::score);
                best.insert(place, {candidate, score});
            }
            if (++held == rootWidth && depth > 1)
                break;
        }
        return best;
    }

    /// Exact only if it is above `toBeat`.
    int scoreOf(const Candidate& candidate, int depth, int toBeat)
    {
        const Index move = m_rules.indexOf(candidate.cell);
        if (toBeat > -provenWin) {
            const int bound = m_search.scoreAfter(move, depth, toBeat, toBeat + 1);
            if (bound <= toBeat)
                return bound;
        }
        return m_search.scoreAfter(move, depth, toBeat, provenWin);
    }

    void publish(const std::vector<ScoredMove>& best)
    {
        for (Candidate* candidate : m_order)
            candidate->score.reset();
        for (const auto& [candidate, score] : best)
            candidate->score = score;
        std::ranges::stable_sort(m_order, std::greater{}, &Candidate::score);
    }

    Rules m_rules;
    Search m_search;
    Budget& m_budget;
    int m_multiPv;
    std::vector<Candidate*> m_order; ///< The unproven moves, as they will be searched.
};

bool isReached(Goal goal, const Candidates& candidates, int depthSearched)
{
    if (goal == Goal::Value)
        return provenValue(candidates).has_value();
    return isDecided(candidates) && (goal == Goal::BestMoves || depthSearched >= depthOnceDecided);
}

} // namespace

void deepen(Board& board, Candidates& candidates, Goal goal, Random& random, Budget& budget)
{
    const int multiPv = goal == Goal::EveryMove ? multiPvInAnalysis : 1;
    Deepening deepening(board, candidates, multiPv, random, budget);
    const int lastDepth = std::min(greatestDepth, board.emptyCells().size());
    for (int depth = 1; depth <= lastDepth && deepening.hasOpenMoves(); ++depth) {
        if (budget.isSpent() || isReached(goal, candidates, depth - 1))
            return;
        budget.reportDepth(depth);
        deepening.searchTo(depth);
    }
}

} // namespace ttt::heuristic
