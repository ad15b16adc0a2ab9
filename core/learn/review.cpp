#include "learn/review.h"

#include "learn/hindsight.h"

namespace ttt {

namespace {

constexpr std::size_t longestContinuation = 9;

std::vector<Cell> bestPlayFrom(Position position, const Limits& limits)
{
    std::vector<Cell> line;
    while (!position.isTerminal() && line.size() < longestContinuation) {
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
        reviewed.continuation = bestPlayFrom(position.result(move), limits);
    return reviewed;
}

ReviewedMove reviewAnswer(const Position& position, Cell move, const Analysis& analysis,
                          const Limits& limits)
{
    ReviewedMove reviewed = reviewMove(position, move, analysis, limits);
    if (reviewed.played.grade == Grade::Best && reviewed.played.move.value == Value::Win)
        reviewed.continuation = bestPlayFrom(position.result(move), limits);
    return reviewed;
}

std::vector<ReviewedMove> review(const Game& game, const Limits& limits,
                                 const std::function<void(const ReviewedMove&)>& onMove)
{
    std::vector<ReviewedMove> moves;
    Hindsight hindsight(game, limits);
    Position position = game.start();
    for (const Cell move : game.moves()) {
        const Analysis analysis = hindsight.analysisBefore(static_cast<int>(moves.size()));
        const ReviewedMove reviewed = reviewMove(position, move, analysis, limits);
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
