#include "engine/heuristic/selection.h"

namespace ttt::heuristic {

namespace {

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
        if (board.prospect(cell, defender).threat < Threat::Four)
            add(cell);
    };
    for (const Threat four : singleFours)
        std::ranges::for_each(board.cells(defender, four), add);
    addUnlessFour(target);

    std::optional<Index> block;
    for (const Threat four : {Threat::Fork, Threat::FourThree, Threat::FourPlus, Threat::Four}) {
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
    int best = fatal;
    for (std::size_t at = 0; const Index cell : board.emptyCells()) {
        const bool makesLine = board.prospect(cell, board.sideToMove()).threat == Threat::Five;
        const int score = makesLine ? fatal : orderingScoreOf(board, cell);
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
        if (own != Shape::Five &&
            std::max(own, board.prospect(cell, board.opponent()).best) >= Shape::Two)
            moves.push_back({cell, orderingScoreOf(board, cell)});
    }
}

} // namespace ttt::heuristic
