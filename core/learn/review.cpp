#include "learn/review.h"

namespace ttt {

namespace {

constexpr std::size_t longestPunishment = 9;

std::vector<Cell> bestPlayFrom(Position position, const Limits& limits)
{
    std::vector<Cell> line;
    while (!position.isTerminal() && line.size() < longestPunishment) {
        const Analysis analysis = analyse(position, limits);
        if (!analysis.value)
            break;
        line.push_back(suggest(position, analysis).move.cell);
        if (analysis.value == Value::Draw)
            break; // the one reply that saves the game says it all
        position = position.result(line.back());
    }
    return line;
}

} // namespace

ReviewedMove reviewMove(const Position& position, Cell move, const Analysis& analysis,
                        const Limits& limits)
{
    ReviewedMove reviewed{explain(position, move, analysis), analysis.best};
    if (reviewed.played.grade != Grade::Best)
        reviewed.better = suggest(position, analysis);
    if (reviewed.played.grade == Grade::Mistake)
        reviewed.punishment = bestPlayFrom(position.result(move), limits);
    return reviewed;
}

std::vector<ReviewedMove> review(const Game& game, const Limits& limits,
                                 const std::function<void(const ReviewedMove&)>& onMove)
{
    std::vector<ReviewedMove> moves;
    Position position = game.start();
    for (const Cell move : game.moves()) {
        const ReviewedMove reviewed = reviewMove(position, move, analyse(position, limits), limits);
        if (limits.stop.stop_requested())
            break;
        moves.push_back(reviewed);
        if (onMove)
            onMove(reviewed);
        position = position.result(move);
    }
    return moves;
}

std::optional<int> turningPoint(const std::vector<ReviewedMove>& moves)
{
    for (int index = static_cast<int>(moves.size()) - 1; index >= 0; --index) {
        if (moves[index].played.grade == Grade::Mistake)
            return index;
    }
    return std::nullopt;
}

} // namespace ttt
