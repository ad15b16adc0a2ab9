#include "games/mnk/search/heuristic/prover.h"

#include "games/mnk/search/heuristic/tactics.h"

namespace ttt::heuristic {

namespace {

/// About 20 MB of them.
constexpr std::size_t mostProofs = 45'000;
/// Shorter ones are as quickly made again.
constexpr int shortestProofKept = 7;
/// With a free move the attacker mostly wins soon, and otherwise there is little to gain.
constexpr int depthAfterPass = 8;
/// With fewer under renju, more stones of X's might leave it no legal move, which is a draw.
constexpr int fewLegalCells = 48;

/// A legal move to stand for all that lose as a pass does: if it may, on the attacker's next cell.
Index anyDefence(const Board& board, const std::optional<Proof>& threat)
{
    if (threat && !board.isForbidden(threat->move))
        return threat->move;
    return *std::ranges::find_if(board.emptyCells(),
                                 [&](Index cell) { return !board.isForbidden(cell); });
}

} // namespace

RelevanceZone RelevanceZone::everywhere()
{
    RelevanceZone zone;
    zone.m_levels.fill(1);
    return zone;
}

RelevanceZone RelevanceZone::ofCounterplay(const Board& board)
{
    // A cell that would make a four is one mark from letting the defender make five, and so on.
    constexpr std::array<std::uint8_t, shapeCount> byShape{never, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1};
    RelevanceZone zone;
    for (Index cell = 0; cell < board.rules().cellCount(); ++cell)
        zone.m_levels[cell] =
            byShape[static_cast<int>(board.prospect(cell, board.sideToMove()).best)];
    return zone;
}

void RelevanceZone::add(const RelevanceZone& other)
{
    const auto levels = other.m_levels; // a copy cannot overlap, so the loop is vectorised
    for (std::size_t cell = 0; cell < m_levels.size(); ++cell)
        m_levels[cell] = std::min(m_levels[cell], levels[cell]);
}

RelevanceZone RelevanceZone::widened() const
{
    RelevanceZone zone = *this;
    for (std::uint8_t& level : zone.m_levels)
        level = level > 1 ? level - 1 : 1;
    return zone;
}

std::optional<Index> Prover::suggestAttack(int depth)
{
    if (const auto block = forcedBlock(m_board))
        return block;
    const CellSet& forks = m_board.cells(m_board.sideToMove(), Threat::Fork);
    if (!forks.isEmpty() && !m_board.rules().misere)
        return *forks.begin();
    if (const auto vcf = findVcf(m_board, m_budget))
        return vcf->firstMove;
    return m_search.findWin(depth);
}

std::optional<Proof> Prover::proveWin(int depth)
{
    const auto verdict = plainVerdict(m_board);
    if (!m_board.hasLegalMove() || (verdict && verdict->value == Value::Loss))
        return std::nullopt;
    if (const CellSet& lines = m_board.cells(m_board.sideToMove(), Threat::Five);
        !lines.isEmpty() && !m_board.rules().misere) {
        Proof proof{1, *lines.begin()};
        proof.zone.add(proof.move);
        return proof;
    }
    const Key key = m_board.key();
    if (const auto known = m_proofs.find(key); known != m_proofs.end())
        return known->second;

    const auto move = suggestAttack(depth);
    const auto proof = move ? proveWinBy(*move, depth) : std::nullopt;
    if (proof && proof->plies >= shortestProofKept) {
        if (m_proofs.size() == mostProofs)
            m_proofs.clear();
        m_proofs.emplace(key, *proof);
    }
    return proof;
}

std::optional<Proof> Prover::proveWinBy(Index move, int depth)
{
    if (!m_budget.enterNode() || m_board.isForbidden(move))
        return std::nullopt;
    // One of X's threes is false, and a stone of O's anywhere along the chain of reasons for that
    // could make it real.
    const bool couldBecomeForbidden =
        m_board.prospect(move, m_board.sideToMove()).threat == Threat::MaybeForbidden;
    const Board::ScopedMove played(m_board, move);
    auto proof = proveLoss(depth);
    if (proof) {
        ++proof->plies;
        proof->move = move;
        proof->zone.add(move);
        if (couldBecomeForbidden)
            proof->zone = RelevanceZone::everywhere();
    }
    return proof;
}

std::optional<Proof> Prover::proveLossBy(std::optional<Index> move, int depth)
{
    if (!m_budget.enterNode())
        return std::nullopt;
    const Board::ScopedMove played(m_board, move);
    auto proof = proveWin(depth);
    if (proof) {
        ++proof->plies;
        proof->move = move.value_or(proof->move);
    }
    return proof;
}

std::optional<Proof> Prover::proveThreat(int depth)
{
    // In misère a move is a burden, so a pass says nothing about it.
    return m_board.rules().misere ? std::nullopt
                                  : proveLossBy(std::nullopt, std::min(depth, depthAfterPass));
}

std::optional<Proof> Prover::proveLoss(int depth)
{
    const auto verdict = plainVerdict(m_board);
    if (!m_board.hasLegalMove() || (verdict && verdict->value == Value::Win))
        return std::nullopt;
    const auto threat = proveThreat(depth);
    const RelevanceZone defences = threat ? threat->zone : RelevanceZone::everywhere();
    Proof proof{threat ? threat->plies : 1, anyDefence(m_board, threat), defences.widened()};
    proof.zone.add(RelevanceZone::ofCounterplay(m_board));

    if (m_board.rules().renju && m_board.plainlyLegalCount(Mark::X) < fewLegalCells)
        proof.zone = RelevanceZone::everywhere();

    // The likeliest first, so that a defence that holds is found early.
    std::vector<ScoredMove> moves;
    for (const Index cell : m_board.emptyCells()) {
        if (!defences.contains(cell))
            continue;
        if (m_board.isForbidden(cell))
            proof.zone = RelevanceZone::everywhere(); // another stone of X's might allow it
        else if (m_board.prospect(cell, m_board.sideToMove()).threat != Threat::Five)
            moves.push_back({cell, orderingScoreOf(m_board, cell)});
    }
    std::ranges::stable_sort(moves, std::greater{}, &ScoredMove::score);
    for (const auto [move, score] : moves) {
        const auto refuted = proveLossBy(move, depth);
        if (!refuted)
            return std::nullopt;
        if (refuted->plies > proof.plies) {
            proof.plies = refuted->plies;
            proof.move = move;
        }
        proof.zone.add(refuted->zone);
    }
    return proof;
}

std::vector<Cell> Prover::mainLine(Value value, int depth)
{
    const auto proof = value == Value::Win ? proveWin(depth) : proveLoss(depth);
    if (!proof)
        return {};
    const Cell move = m_board.rules().cellAt(proof->move);
    if (m_board.prospect(proof->move, m_board.sideToMove()).threat == Threat::Five)
        return {move};
    const Board::ScopedMove played(m_board, proof->move);
    std::vector<Cell> line = mainLine(-value, depth);
    if (!line.empty())
        line.insert(line.begin(), move);
    return line;
}

} // namespace ttt::heuristic
