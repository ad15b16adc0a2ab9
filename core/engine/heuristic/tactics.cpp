#include "engine/heuristic/tactics.h"

namespace ttt::heuristic {

namespace {

std::optional<Verdict> plainMisereVerdict(const Board& board)
{
    const CellSet& empty = board.emptyCells();
    const CellSet& fatalToMover = board.cells(board.mover(), Threat::Five);
    const CellSet& fatalToWaiter = board.cells(board.waiter(), Threat::Five);
    if (fatalToMover.size() == empty.size() && !empty.isEmpty())
        return Verdict{Value::Loss, 1};

    const int refuges = empty.size() - fatalToWaiter.size();
    if (refuges > 1 || empty.size() < 2)
        return std::nullopt;
    for (const Index cell : empty) {
        if (!fatalToMover.contains(cell) && (refuges == 0 || !fatalToWaiter.contains(cell)))
            return Verdict{Value::Win, 2};
    }
    return std::nullopt;
}

std::optional<Verdict> plainVerdictAfter(Board& board, Index move)
{
    if (board.prospect(move, board.mover()).threat == Threat::Five)
        return Verdict{board.rules().misere ? Value::Loss : Value::Win, 1};
    const Board::Trial trial(board, move);
    const std::optional<Verdict> verdict = plainVerdict(board);
    return verdict ? std::optional(verdict->oneMoveEarlier()) : std::nullopt;
}

} // namespace

std::optional<Verdict> plainVerdict(const Board& board)
{
    if (board.rules().misere)
        return plainMisereVerdict(board);
    if (!board.cells(board.mover(), Threat::Five).isEmpty())
        return Verdict{Value::Win, 1};
    if (board.cells(board.waiter(), Threat::Five).size() > 1)
        return Verdict{Value::Loss, 2};
    const CellSet& forks = board.cells(board.mover(), Threat::Fork);
    const std::optional<Index> block = forcedBlock(board);
    if (block ? forks.contains(*block) : !forks.isEmpty())
        return Verdict{Value::Win, 3};
    return std::nullopt;
}

std::optional<Index> forcedBlock(const Board& board)
{
    const CellSet& threats = board.cells(board.waiter(), Threat::Five);
    if (threats.isEmpty() || board.rules().misere)
        return std::nullopt;
    return *threats.begin();
}

int promiseOf(const Board& board, Index move)
{
    // A mark builds its own side's shapes and spoils the other's. In misère both are unwelcome.
    const int effect = 3 * board.prospect(move, board.mover()).worth +
                       2 * board.prospect(move, board.waiter()).worth;
    return board.rules().misere ? -effect : effect;
}

Candidates firstLook(Board& board, int plies, Budget& budget)
{
    Candidates candidates;
    candidates.reserve(board.emptyCells().size());
    for (const Index move : board.emptyCells()) {
        budget.countNode();
        candidates.push_back({board.rules().cellAt(move), promiseOf(board, move)});
        const std::optional<Verdict> verdict = plainVerdictAfter(board, move);
        if (verdict && verdict->plies <= plies)
            candidates.back().settle(*verdict);
    }
    return candidates;
}

} // namespace ttt::heuristic
