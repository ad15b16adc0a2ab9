#include "engine/heuristic/deepening.h"

#include "engine/heuristic/search.h"
#include "engine/sorting.h"

#include <cstdlib>

namespace ttt::heuristic {

namespace {

constexpr int greatestDepth = 60;
/// Once the choice is clear, the other moves need only a rough score.
constexpr int depthOnceDecided = 4;
/// The first round looks at every move, to find those that lose by force. Later ones stop when
/// this many have held.
constexpr int rootWidth = 24;
constexpr int favouritesInAnalysis = 8;

struct Leader {
    Candidate* candidate = nullptr;
    int score = 0;
};

class Deepening {
public:
    Deepening(Board& board, Candidates& candidates, int favourites, Random& random, Budget& budget)
        : m_rules(board.rules()), m_search(board, budget), m_budget(budget),
          m_favourites(favourites)
    {
        for (Candidate& candidate : candidates) {
            if (!candidate.value)
                m_order.push_back(&candidate);
        }
        random.shuffle(m_order);
        // Play should vary, but advice on a wide open board should point to its middle.
        if (favourites > 1 && !m_rules.misere) {
            sortBestFirst(m_order,
                          [this](const Candidate* move) { return -m_rules.ringOf(move->cell); });
            if (std::ssize(m_order) == m_rules.cellCount()) // first moves differ only by noise
                m_order.resize(favourites);
        }
        sortBestFirst(m_order, &Candidate::promise);
    }

    bool hasOpenMoves() const { return !m_order.empty(); }

    void searchTo(int depth)
    {
        const std::vector<Leader> leaders = findLeaders(depth);
        // The last round's leaders go first, so an unfinished round that got past them counts.
        if (!m_budget.isSpent() || std::ssize(leaders) == m_favourites)
            publish(leaders);
        std::erase_if(m_order, [](const Candidate* move) { return move->value.has_value(); });
    }

private:
    /// The best unproven moves, best first.
    std::vector<Leader> findLeaders(int depth)
    {
        std::vector<Leader> leaders;
        for (int held = 0; Candidate * candidate : m_order) {
            const bool isFull = std::ssize(leaders) == m_favourites;
            const int toBeat = isFull ? leaders.back().score : -provenWin;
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
                    leaders.pop_back();
                const auto place =
                    std::ranges::upper_bound(leaders, score, std::greater{}, &Leader::score);
                leaders.insert(place, {candidate, score});
            }
            if (++held == rootWidth && depth > 1)
                break;
        }
        return leaders;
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

    void publish(const std::vector<Leader>& leaders)
    {
        for (Candidate* candidate : m_order)
            candidate->score.reset();
        for (const auto& [candidate, score] : leaders)
            candidate->score = score;
        sortBestFirst(m_order, &Candidate::score);
    }

    Rules m_rules;
    Search m_search;
    Budget& m_budget;
    int m_favourites;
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
    const int favourites = goal == Goal::EveryMove ? favouritesInAnalysis : 1;
    Deepening deepening(board, candidates, favourites, random, budget);
    const int lastDepth = std::min(greatestDepth, board.emptyCells().size());
    for (int depth = 1; depth <= lastDepth && deepening.hasOpenMoves(); ++depth) {
        if (budget.isSpent() || isReached(goal, candidates, depth - 1))
            return;
        budget.reportDepth(depth);
        deepening.searchTo(depth);
    }
}

} // namespace ttt::heuristic
