#include "coach/review.h"

#include "coach/hindsight.h"
#include "engine/memory.h"

namespace ttt {

namespace {

constexpr std::size_t longestContinuation = 9;

std::vector<Cell> bestPlayFrom(Position position, const Limits& limits)
{
    std::vector<Cell> line;
    if (!playsExactly(position.rules()))
        line = solve(position, limits).line;
    if (!line.empty())
        return line;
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
    if (reviewed.played.grade == Grade::Best && !analysis.isBest(move))
        reviewed.best.insert(std::ranges::upper_bound(reviewed.best, move), move);
    // Where all loses, and nobody knows how soon, no move is better.
    const bool isHopeless = reviewed.played.grade == Grade::Unclear && reviewed.played.move.value;
    if (reviewed.played.grade != Grade::Best && !isHopeless)
        reviewed.better = suggest(position, analysis);
    if (reviewed.played.grade == Grade::Mistake)
        reviewed.continuation = bestPlayFrom(position.result(move), limits);
    return reviewed;
}

ReviewedMove reviewAnswer(const Position& position, Cell move, Analysis analysis, Limits limits)
{
    limits.memory = std::make_shared<Memory>();
    if (!std::ranges::find(analysis.moves, move, &MoveAnalysis::cell)->value) {
        if (const auto reply = solve(position.result(move), limits).value;
            reply && reply != Value::Draw)
            settle(analysis, move, -*reply);
    }
    ReviewedMove reviewed = reviewMove(position, move, analysis, limits);
    if (reviewed.played.grade == Grade::Best && reviewed.played.move.value == Value::Win)
        reviewed.continuation = bestPlayFrom(position.result(move), limits);
    return reviewed;
}

std::chrono::milliseconds timeToReview(const Game& game)
{
    // Where the engine cannot finish, it spends all the time that it is given.
    if (playsExactly(game.rules()))
        return 3 * defaultThinkingTime;
    return 5 * defaultThinkingTime / std::max(20, game.moveCount());
}

std::vector<ReviewedMove> review(const Game& game, Limits limits,
                                 const std::function<void(int, const ReviewedMove&)>& onMove)
{
    limits.memory = std::make_shared<Memory>();
    Hindsight hindsight(game, limits);
    std::map<int, ReviewedMove> finished;
    const auto isStopped = [&limits] { return limits.stop.stop_requested(); };
    const auto grade = [&](int index) {
        const ReviewedMove move = reviewMove(game.firstMoves(index).position(), game.moves()[index],
                                             hindsight.judge(index), limits);
        if (isStopped())
            return;
        finished.insert_or_assign(index, move);
        if (onMove)
            onMove(index, move);
    };
    const auto gradeAndRevise = [&](int index) {
        hindsight.judge(index);
        if (hindsight.hasUnnoticedLoss(index + 1)) {
            hindsight.markAsLost(index + 1);
            if (finished.contains(index + 1))
                grade(index + 1);
        }
        grade(index);
    };

    // 1. Backwards from the end, for as long as the result is proven.
    if (!playsExactly(game.rules())) {
        hindsight.judge(game.moveCount());
        for (int index = game.moveCount() - 1;
             index >= 0 && !isStopped() && hindsight.isDecided(index + 1); --index)
            gradeAndRevise(index);
    }
    // 2. The other moves, in order.
    for (int index = 0; index < game.moveCount() && !isStopped(); ++index) {
        if (!finished.contains(index))
            gradeAndRevise(index);
    }
    std::vector<ReviewedMove> moves;
    for (int index = 0; finished.contains(index); ++index)
        moves.push_back(finished.at(index));
    return moves;
}

std::optional<int> turningPoint(const std::vector<ReviewedMove>& moves)
{
    for (int index = static_cast<int>(moves.size()) - 1;
         index >= 0 && moves[index].played.move.value; --index) {
        if (moves[index].played.grade == Grade::Mistake)
            return index;
    }
    return std::nullopt;
}

} // namespace ttt
