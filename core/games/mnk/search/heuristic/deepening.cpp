#include "games/mnk/search/heuristic/deepening.h"

#include <cstdlib>

namespace ttt::heuristic {

namespace {

/// Once the choice is clear, the other moves need only a rough score.
constexpr int depthOnceDecided = 6;
/// A win that is seen is played once this many more rounds have found no quicker one.
constexpr int roundsToConfirm = 4;

} // namespace

void Helpers::start(int count, const Position& position, const std::vector<ScoredMove>& moves,
                    SearchTable& table, int depth)
{
    for (int i = 1; i <= count; ++i) {
        m_threads.emplace_back(
            [this, &position, moves, &table, first = depth + i % 2](const std::stop_token& stop) {
                help(stop, position, moves, table, first);
            });
    }
}

std::optional<ScoredMove> Helpers::bestFrom(int depth) const
{
    const std::scoped_lock lock(m_mutex);
    return m_depth >= depth ? m_best : std::nullopt;
}

void Helpers::help(const std::stop_token& stop, const Position& position,
                   std::vector<ScoredMove> moves, SearchTable& table, int firstDepth)
{
    const Limits limits{.time = {}, .stop = stop};
    Budget budget(limits);
    Board board(position);
    SelectiveSearch search(board, table, budget);
    for (int depth = firstDepth; depth <= greatestPlies && search.findBest(moves, depth); ++depth) {
        const std::scoped_lock lock(m_mutex);
        if (depth > m_depth) {
            m_depth = depth;
            m_best = moves.front();
        }
    }
}

Deepening::Deepening(const Position& position, Board& board, Candidates& candidates, Budget& budget)
    : m_position(position), m_board(board), m_candidates(candidates), m_budget(budget),
      m_memory(memoryFor(budget.limits())), m_search(board, m_memory->table(), budget),
      m_prover(board, m_search, m_memory->proofs(), budget)
{
    m_memory->table().startSearch();
}

void Deepening::run(Goal goal, int multiPv, Random& random)
{
    listOpenMoves(goal, multiPv, random);
    Helpers helpers;
    for (int depth = 1; depth <= greatestPlies && !m_moves.empty(); ++depth) {
        if (m_budget.isSpent() || isReached(goal, depth - 1))
            return;
        constexpr int depthWorthAThread = 4;
        if (depth == depthWorthAThread)
            helpers.start(m_budget.limits().threadCount() - 1, m_position, m_moves,
                          m_memory->table(), depth);
        m_budget.reportDepth(depth);
        scoreBest(depth, multiPv);
        if (m_budget.isSpent() && goal == Goal::BestMoves && multiPv == 1) {
            if (const auto best = helpers.bestFrom(depth)) // one has finished what this could not
                keepScores({&*best, 1});
        }
        if (std::abs(m_moves.front().score) < seenWin)
            m_firstDecisiveDepth = depth + 1;
        if (goal != Goal::BestMoves)
            proveWhatIsSeen(depth, goal);
        std::erase_if(m_moves, [this](ScoredMove open) { return candidateAt(open.move).value; });
    }
}

void Deepening::listOpenMoves(Goal goal, int multiPv, Random& random)
{
    const Rules& rules = m_board.rules();
    m_moves.clear();
    for (const Candidate& candidate : m_candidates) {
        const Index move = rules.indexOf(candidate.cell);
        if (!candidate.value)
            m_moves.push_back({move, orderingScoreOf(m_board, move)});
    }
    random.shuffle(m_moves);
    // Play should vary, but advice on a wide open board should point to its middle.
    if (goal == Goal::EveryMove && !rules.misere) {
        std::ranges::stable_sort(m_moves, std::greater{}, [&rules](ScoredMove open) {
            return -rules.ringOf(rules.cellAt(open.move));
        });
        if (m_position.markCount() == 0 && multiPv < std::ssize(m_moves)) // scores would be noise
            m_moves.resize(std::clamp<std::size_t>(m_budget.limits().lines, 1, m_moves.size()));
    }
    std::ranges::stable_sort(m_moves, std::greater{}, &ScoredMove::score);
}

void Deepening::scoreBest(int depth, int multiPv)
{
    const auto count = std::min<std::size_t>(multiPv, m_moves.size());
    for (std::size_t rank = 0; rank < count; ++rank) {
        // An unfinished round has the best move at least as right as the last, but not the others.
        if (!m_search.findBest(std::span(m_moves).subspan(rank), depth) &&
            (count > 1 || depth == 1))
            return;
    }
    std::ranges::stable_sort(std::span(m_moves).first(count), std::greater{}, &ScoredMove::score);
    keepScores(std::span(m_moves).first(count));
    m_depthScored = depth;
}

void Deepening::keepScores(std::span<const ScoredMove> best)
{
    for (Candidate& candidate : m_candidates)
        candidate.score.reset();
    for (const auto [move, score] : best)
        candidateAt(move).score = score;
}

void Deepening::proveWhatIsSeen(int depth, Goal goal)
{
    const int proofDepth = depth + 6; // a poor defence can put the end off, unseen by the search
    for (const auto [move, score] : m_moves) {
        Candidate& candidate = candidateAt(move);
        if (!candidate.score || m_budget.isSpent())
            break;
        // One move's proof must not take the time that the others' scores need.
        const Budget::Share share(m_budget, goal == Goal::Value ? 100 : 20);
        if (score >= seenWin) {
            if (const auto proof = m_prover.proveWinBy(move, proofDepth))
                record(candidate, Value::Win, *proof);
        } else if (score <= -seenWin && goal == Goal::Value) {
            proveLosses(proofDepth);
        } else if (score <= -seenWin) {
            if (const auto proof = m_prover.proveLossBy(move, proofDepth))
                record(candidate, Value::Loss, *proof);
        }
    }
}

void Deepening::record(Candidate& candidate, Value value, const Proof& proof) const
{
    candidate.value = value;
    candidate.proofDepth = proof.plies;
    // The first look has settled all shorter endings, so up to here a proof's length is exact.
    // Under renju it misses some losses in four.
    const int longestExactProof = m_board.rules().renju ? 5 : 6;
    if (proof.plies <= longestExactProof)
        candidate.plies = proof.plies;
}

void Deepening::proveLosses(int depth)
{
    const auto threat = m_prover.proveThreat(depth);
    if (!threat && (m_moves.empty() || m_moves.front().score > -seenWin))
        return;
    for (Candidate& candidate : m_candidates) {
        if (threat && !candidate.value &&
            !threat->zone.contains(m_board.rules().indexOf(candidate.cell)))
            record(candidate, Value::Loss, *threat);
    }
    for (Candidate& candidate : m_candidates) {
        if (candidate.value)
            continue;
        if (const auto proof = m_prover.proveLossBy(m_board.rules().indexOf(candidate.cell), depth))
            record(candidate, Value::Loss, *proof);
    }
}

std::vector<Cell> Deepening::provenLine(const Candidate& candidate)
{
    const Index move = m_board.rules().indexOf(candidate.cell);
    if (m_board.prospect(move, m_board.sideToMove()).threat == Threat::Five)
        return {candidate.cell};
    const Board::ScopedMove played(m_board, move);
    std::vector<Cell> line = m_prover.mainLine(-*candidate.value, greatestPlies);
    if (!line.empty())
        line.insert(line.begin(), candidate.cell);
    return line;
}

std::vector<Cell> Deepening::expectedLine(Cell move)
{
    std::vector<Cell> line;
    m_search.addExpectedLine(m_board.rules().indexOf(move), line);
    return line;
}

bool Deepening::isReached(Goal goal, int depth) const
{
    if (goal == Goal::Value)
        return provenValue(m_candidates).has_value();
    if (goal == Goal::EveryMove)
        return isDecided(m_candidates) && depth >= depthOnceDecided;
    return isDecided(m_candidates) || depth >= m_firstDecisiveDepth + roundsToConfirm;
}

Candidate& Deepening::candidateAt(Index move)
{
    return *std::ranges::lower_bound(m_candidates, m_board.rules().cellAt(move), {},
                                     &Candidate::cell);
}

} // namespace ttt::heuristic
