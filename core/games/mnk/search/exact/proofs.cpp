#include "games/mnk/search/exact/proofs.h"

namespace ttt::exact {

namespace {

/// Wins up to this long are looked for one length at a time. That is cheap, and it keeps a
/// search with no horizon from wandering off down a long line while a short one wins.
constexpr int shortWin = 9;

/// The fewest plies in which `attacker` wins, if that is at most `mostPlies`.
std::optional<int> shortestWin(Solver& solver, const Node& node, Mark attacker, int mostPlies)
{
    const bool moverMakesTheLine = (attacker == node.mover) != solver.isMisere();
    for (int plies = moverMakesTheLine ? 1 : 2; plies <= std::min(mostPlies, node.emptyCount);
         plies += 2) {
        solver.budget().reportDepth(plies);
        if (solver.winsWithin(node, {attacker, plies}))
            return plies;
        if (solver.budget().isSpent())
            break;
    }
    return std::nullopt;
}

bool hasShortWin(Solver& solver, const Node& node, Mark attacker)
{
    return node.emptyCount > fewCells && shortestWin(solver, node, attacker, shortWin);
}

bool canWin(Solver& solver, const Node& node, Mark attacker)
{
    return hasShortWin(solver, node, attacker) || solver.wins(node, attacker);
}

/// Records what the budget allows of a move's value and distance.
void proveMove(Solver& solver, Square move, Candidate& candidate)
{
    const Node& root = solver.root();
    if (root.completions().contains(move)) {
        candidate.settle({solver.isMisere() ? Value::Loss : Value::Win, 1});
        return;
    }
    const Node next = root.after(move);
    if (!candidate.value) {
        if (const auto value = proveValue(solver, next))
            candidate.value = -*value;
    }
    if (!candidate.value || candidate.isSettled())
        return;
    const Mark winner = candidate.value == Value::Win ? root.mover : next.mover;
    if (const auto plies = shortestWin(solver, next, winner, maxSquares))
        candidate.plies = *plies + 1;
}

void shareWithMirrorImages(const Node& root, Square move, Candidates& candidates)
{
    if (!candidates[move].value)
        return;
    for (const Square image : root.symmetry.equivalents(move)) {
        candidates[image].value = candidates[move].value;
        candidates[image].plies = candidates[move].plies;
    }
}

/// One move out of each set of mirror images, the most promising first.
std::vector<Square> distinctMoves(const Node& root, const Candidates& candidates)
{
    std::vector<Square> moves;
    for (const Square move : root.empty) {
        if (*root.symmetry.equivalents(move).begin() == move)
            moves.push_back(move);
    }
    std::ranges::stable_sort(moves, std::greater{},
                             [&](Square move) { return candidates[move].staticScore; });
    return moves;
}

/// Whether `move` is as good as the verdict on `node` says that a move can be.
bool livesUpTo(Solver& solver, const Node& node, Square move, Verdict verdict)
{
    if (node.completions().contains(move) || verdict.plies == 1)
        return node.completions().contains(move) && verdict.plies == 1;
    const Node next = node.after(move);
    if (verdict.value == Value::Draw)
        return !solver.wins(next, next.mover);
    if (verdict.value == Value::Win)
        return solver.winsWithin(next, {node.mover, verdict.plies - 1});
    return verdict.plies <= 3 || !solver.winsWithin(next, {next.mover, verdict.plies - 3});
}

/// Of the best moves, the one that a player would think of first.
std::optional<Square> bestMove(Solver& solver, const Node& node, Verdict verdict)
{
    Survey survey;
    survey.add(node.gaps.x);
    survey.add(node.gaps.o);
    const Bitboard blocks = node.gaps[opponent(node.mover)].squaresWithin(1);
    MoveOrder moves;
    for (const Square square : node.empty)
        moves.add(square, blocks.contains(square) ? MoveOrder::topPriority : survey.weight(square));
    while (!moves.isEmpty()) {
        const Square move = moves.takeBest();
        const bool isBest = livesUpTo(solver, node, move, verdict);
        if (solver.budget().isSpent())
            break;
        if (isBest)
            return move;
    }
    return std::nullopt;
}

} // namespace

std::optional<Value> proveValue(Solver& solver, const Node& node)
{
    if (hasShortWin(solver, node, opponent(node.mover)))
        return Value::Loss;
    if (canWin(solver, node, node.mover))
        return Value::Win;
    if (solver.wins(node, opponent(node.mover)))
        return Value::Loss;
    return solver.budget().isSpent() ? std::nullopt : std::optional(Value::Draw);
}

bool proveQuickestWins(Solver& solver, Candidates& candidates)
{
    const Node& root = solver.root();
    if (!canWin(solver, root, root.mover))
        return false;
    const std::optional<int> plies = shortestWin(solver, root, root.mover, maxSquares);
    if (!plies)
        return false;

    bool found = false;
    for (const Square move : distinctMoves(root, candidates)) {
        const bool wins = root.completions().contains(move)
                              ? !solver.isMisere()
                              : solver.winsWithin(root.after(move), {root.mover, *plies - 1});
        if (wins) {
            candidates[move].settle({Value::Win, *plies});
            shareWithMirrorImages(root, move, candidates);
            found = true;
        }
    }
    return found;
}

void proveEveryMove(Solver& solver, Candidates& candidates)
{
    // The moves take turns, with more nodes each round, so that a hard one cannot starve the
    // rest. The table keeps the work of an unfinished turn.
    std::vector<Square> open = distinctMoves(solver.root(), candidates);
    for (std::uint64_t nodes = 4096; !open.empty() && !solver.budget().isSpent(); nodes *= 2) {
        for (const Square move : open) {
            const Budget::Share turn(solver.budget(), 100, nodes);
            proveMove(solver, move, candidates[move]);
            shareWithMirrorImages(solver.root(), move, candidates);
        }
        std::erase_if(open, [&](Square move) { return candidates[move].isSettled(); });
    }
}

std::vector<Square> bestLine(Solver& solver, Square move, const Candidate& candidate)
{
    std::vector<Square> line{move};
    Node node = solver.root();
    Verdict verdict{*candidate.value, candidate.plies.value_or(0)};
    while (!node.completions().contains(line.back())) {
        node = node.after(line.back());
        verdict = {-verdict.value, std::max(0, verdict.plies - 1)};
        const std::optional<Square> next = bestMove(solver, node, verdict);
        if (!next)
            break;
        line.push_back(*next);
    }
    return line;
}

} // namespace ttt::exact
