#include "games/mnk/search/heuristic/tactics.h"

namespace ttt::heuristic {

namespace {

std::optional<Verdict> plainMisereVerdict(const Board& board)
{
    const CellSet& empty = board.emptyCells();
    const CellSet& fatalToMover = board.cells(board.sideToMove(), Threat::Five);
    const CellSet& fatalToOpponent = board.cells(board.opponent(), Threat::Five);
    if (fatalToMover.size() == empty.size() && !empty.isEmpty())
        return Verdict{Value::Loss, 1};

    const int refuges = empty.size() - fatalToOpponent.size();
    if (refuges > 1 || empty.size() < 2)
        return std::nullopt;
    for (const Index cell : empty) {
        if (!fatalToMover.contains(cell) && (refuges == 0 || !fatalToOpponent.contains(cell)))
            return Verdict{Value::Win, 2};
    }
    return std::nullopt;
}

std::optional<Verdict> plainVerdictAfter(Board& board, Index move)
{
    if (board.prospect(move, board.sideToMove()).threat == Threat::Five)
        return Verdict{board.rules().misere ? Value::Loss : Value::Win, 1};
    const Board::ScopedMove played(board, move);
    const std::optional<Verdict> verdict = plainVerdict(board);
    return verdict ? std::optional(verdict->oneMoveEarlier()) : std::nullopt;
}

/// Shapes that cross are worth more than their sum, since that is where forks come from.
int staticScoreOf(Shapes shapes)
{
    constexpr std::array<int, shapeCount> weights{0, 1, 1, 3, 8, 8, 10, 24, 24, 26, 60, 200};
    int sum = 0;
    int crossings = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const int weight = weights[static_cast<int>(unrestricted(shapeIn(shapes, direction)))];
        crossings += sum * weight;
        sum += weight;
    }
    return std::min(sum + crossings / 8, 1000);
}

/// A rule of thumb that, unlike the tuned weights, suits boards of every size.
int staticScoreOf(const Board& board, Index move)
{
    // A mark builds its own side's shapes and spoils the other's. In misère both are unwelcome.
    const int effect = 3 * staticScoreOf(board.shapes(move, board.sideToMove())) +
                       2 * staticScoreOf(board.shapes(move, board.opponent()));
    return board.rules().misere ? -effect : effect;
}

constexpr int longestChain = 10;

std::optional<Vcf> continueChain(Board& board, Budget& budget, int fours,
                                 std::optional<Index> previous);

/// The win that begins with `four`, which is the first of at most `fours`.
std::optional<Vcf> winAfter(Board& board, Budget& budget, Index four, int fours)
{
    if (!budget.enterNode())
        return std::nullopt;
    const Board::ScopedMove attack(board, four);
    const Index forced = *forcedBlock(board);
    if (board.isForbidden(forced))
        return Vcf{four, 3};
    if (board.prospect(forced, board.sideToMove()).threat == Threat::Fork || !budget.enterNode())
        return std::nullopt;
    const Board::ScopedMove answer(board, forced);
    if (const auto verdict = plainVerdict(board))
        return verdict->value == Value::Win ? std::optional(Vcf{four, 2 + verdict->plies})
                                            : std::nullopt;

    std::optional<Vcf> rest;
    if (const auto block = forcedBlock(board); !block)
        rest = continueChain(board, budget, fours - 1, four);
    else if (board.prospect(*block, board.sideToMove()).threat >= Threat::Four)
        rest = winAfter(board, budget, *block, fours - 1);
    return rest ? std::optional(Vcf{four, 2 + rest->plies}) : std::nullopt;
}

/// O's win under renju by a four that X could block only on a forbidden point.
std::optional<Vcf> winByForbiddenBlock(Board& board, Budget& budget)
{
    const Mark attacker = board.sideToMove();
    for (const Index block : board.cells(board.opponent(), Threat::MaybeForbidden)) {
        if (board.prospect(block, attacker).best < Shape::Four)
            continue;
        for (const Threat threat : singleFours) {
            for (const Index four : board.cells(attacker, threat)) {
                if (four == block || board.shapeTowards(four, block, attacker) < Shape::Four)
                    continue;
                if (const auto win = winAfter(board, budget, four, 1))
                    return win;
            }
        }
    }
    return std::nullopt;
}

std::optional<Vcf> continueChain(Board& board, Budget& budget, int fours,
                                 std::optional<Index> previous)
{
    if (fours <= 0)
        return std::nullopt;
    if (const auto win = winByForbiddenBlock(board, budget))
        return win;
    const Mark attacker = board.sideToMove();
    for (const Threat threat : {Threat::FourThree, Threat::FourPlus}) {
        for (const Index four : board.cells(attacker, threat)) {
            if (previous && board.shapeTowards(four, *previous, attacker) < Shape::Three)
                continue;
            if (const auto win = winAfter(board, budget, four, fours))
                return win;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Verdict> plainVerdict(const Board& board)
{
    if (board.rules().misere)
        return plainMisereVerdict(board);
    if (board.has(board.sideToMove(), Threat::Five))
        return Verdict{Value::Win, 1};
    const std::optional<Index> block = forcedBlock(board);
    const bool cannotBlock = block && (board.cells(board.opponent(), Threat::Five).size() > 1 ||
                                       board.isForbidden(*block));
    if (cannotBlock && board.hasLegalMove())
        return Verdict{Value::Loss, 2};
    const CellSet& forks = board.cells(board.sideToMove(), Threat::Fork);
    const bool canFork = block ? forks.contains(*block) : !forks.isEmpty();
    // If the fork left X with nothing but forbidden points, the game would be a draw.
    if (canFork && board.plainlyLegalCount(board.opponent()) > 1)
        return Verdict{Value::Win, 3};
    return std::nullopt;
}

std::optional<Index> forcedBlock(const Board& board)
{
    const CellSet& threats = board.cells(board.opponent(), Threat::Five);
    if (threats.isEmpty() || board.rules().misere)
        return std::nullopt;
    return *threats.begin();
}

Candidates firstLook(Board& board, int plies, Budget& budget)
{
    Candidates candidates;
    candidates.reserve(board.emptyCells().size());
    for (const Index move : board.emptyCells()) {
        if (board.isForbidden(move))
            continue;
        budget.countNode();
        candidates.push_back({board.rules().cellAt(move), staticScoreOf(board, move)});
        const std::optional<Verdict> verdict = plainVerdictAfter(board, move);
        if (verdict && verdict->plies <= plies)
            candidates.back().settle(*verdict);
    }
    return candidates;
}

std::optional<Vcf> findVcf(Board& board, Budget& budget)
{
    if (board.rules().misere)
        return std::nullopt;
    return continueChain(board, budget, longestChain, std::nullopt);
}

} // namespace ttt::heuristic
