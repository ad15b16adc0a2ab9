#include "coach/review.h"

#include "engine/memory.h"
#include "games/mnk/renju.h"

#include <set>

namespace ttt {

namespace {

constexpr std::size_t longestContinuation = 9;
constexpr int levelChance = 50;

/// A draw counts as level. Empty for a move that wins or loses, or was not searched.
std::optional<int> estimateOf(const MoveAnalysis& move)
{
    return move.value == Value::Draw ? 0 : move.estimate;
}

void acceptIfAsGood(Analysis& analysis, const MoveAnalysis& played)
{
    constexpr int estimateNoise = 5; // estimates this close do not say which move is better
    const auto best = analysisOf(analysis.best.front(), analysis).estimate;
    if (best && played.estimate >= *best - estimateNoise && !analysis.isBest(played.cell))
        analysis.best.insert(std::ranges::upper_bound(analysis.best, played.cell), played.cell);
}

/// Analyses the positions of a game. On a large board the engine searches only its favourite
/// moves, so a move that was played is often judged by the analysis of the positions after it.
/// Asked from the end backwards, it carries each proof to the position before.
///
/// A position is named by the number of moves played, which is also the index of the move that
/// was played in it.
class Hindsight {
public:
    /// It reads `knowledge`, which outlives it, and adds what it finds.
    Hindsight(Game game, Limits limits, Knowledge& knowledge)
        : m_game(std::move(game)), m_limits(std::move(limits)), m_knowledge(knowledge)
    {
    }

    /// The analysis of the position, with what later positions show about the move played in it.
    Analysis judge(int position);

private:
    Analysis searched(int position);
    Analysis lookingAhead(int position, int plies);
    void searchLonger(int position);

    Game m_game;
    Limits m_limits;
    Knowledge& m_knowledge;
    std::set<int> m_searched;
    std::set<int> m_judged;
};

Analysis Hindsight::judge(int position)
{
    constexpr int plies = 2; // the reply may be proven only by the position after it
    Analysis analysis = lookingAhead(position, plies);
    const bool isNew = m_judged.insert(position).second;
    const bool worksBackwards = m_judged.contains(position + 1);
    if (isNew && worksBackwards && !analysis.value &&
        analysisOf(m_game.moves()[position], analysis).value == Value::Loss) {
        searchLonger(position);
        analysis = lookingAhead(position, plies);
    }
    return analysis;
}

/// What is known of the position. It searches if there is no analysis, or one can be completed.
Analysis Hindsight::searched(int position)
{
    const Position board = m_game.firstMoves(position).position();
    const std::optional<Analysis> known = m_knowledge.recall(board);
    const auto isProven = [](const MoveAnalysis& move) { return move.value.has_value(); };
    const bool couldBeCompleted = known && playsExactly(board.rules()) &&
                                  !m_searched.contains(position) &&
                                  !std::ranges::all_of(known->moves, isProven);
    if (known && !couldBeCompleted)
        return *known;
    m_searched.insert(position);
    return m_knowledge.study(board, m_limits);
}

/// Before a move is blamed for the loss, the search tries hard to show that the game was lost
/// already. What it finds stays in Limits::memory for the new analysis.
void Hindsight::searchLonger(int position)
{
    constexpr int timesLonger = 12;
    Limits longer = m_limits;
    if (longer.time)
        *longer.time *= timesLonger;
    if (longer.nodes)
        *longer.nodes *= timesLonger;
    const Position board = m_game.firstMoves(position).position();
    const bool isProvable = solve(board, longer).value.has_value();
    m_knowledge.study(board, isProvable ? longer : m_limits);
}

/// The engine's analysis, with the move that was played judged by up to `plies` later positions.
Analysis Hindsight::lookingAhead(int position, int plies)
{
    Analysis analysis = searched(position);
    if (plies == 0 || position == m_game.moveCount() ||
        analysisOf(m_game.moves()[position], analysis).value)
        return analysis;

    const Analysis next = lookingAhead(position + 1, plies - 1);
    analysis = searched(position); // with whatever that has proven
    MoveAnalysis& played =
        *std::ranges::find(analysis.moves, m_game.moves()[position], &MoveAnalysis::cell);
    if (played.estimate)
        acceptIfAsGood(analysis, played);
    else if (!played.value && !next.best.empty())
        played.estimate = -estimateOf(analysisOf(next.best.front(), next)).value_or(0);
    return analysis;
}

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

std::optional<Cell> forbiddenBlockAlong(Position position, const std::vector<Cell>& line)
{
    for (const Cell move : line) {
        const auto block = renju::forbiddenBlock(position.state());
        if (block && position.sideToMove() == Mark::X)
            return block;
        position = position.result(move);
    }
    return std::nullopt;
}

ReviewedMove withAlternatives(const Explanation& played, const Position& position,
                              const Analysis& analysis, const Limits& limits)
{
    const Cell move = played.move.cell;
    ReviewedMove reviewed{played, analysis.best};
    if (played.grade == Grade::Best && !analysis.isBest(move))
        reviewed.best.insert(std::ranges::upper_bound(reviewed.best, move), move);
    // Where all loses, and nobody knows how soon, no move is better.
    const bool isHopeless = played.grade == Grade::Unclear && played.move.value == Value::Loss;
    if (played.grade != Grade::Best && !isHopeless)
        reviewed.better = suggestInstead(position, move, analysis);
    if (played.grade == Grade::Mistake || (played.proven && played.lapse == Lapse::Serious)) {
        const Position after = position.result(move);
        reviewed.continuation = bestPlayFrom(after, limits);
        reviewed.forbiddenBlock = forbiddenBlockAlong(after, reviewed.continuation);
    }
    return reviewed;
}

/// Whether the move's ending is known to lie further ahead than a person can see: a win in four.
bool isFarOff(const MoveAnalysis& move)
{
    constexpr int pliesInSight = 8;
    return move.plies > pliesInSight;
}

/// A far-off ending looks like a level game.
std::optional<int> chanceInSight(const MoveAnalysis& move)
{
    return isFarOff(move) ? levelChance : chanceOf(move);
}

/// In percentage points; 0 where that is not known.
int fallInSight(const Explanation& played)
{
    const auto before = chanceInSight(played.best);
    const auto after = chanceInSight(played.move);
    return before && after ? *before - *after : 0;
}

/// A move matters even in a lost game if it brings a distant loss into sight, such as a missed
/// block.
Lapse lapseOfHastenedLoss(const Explanation& played)
{
    if (!played.best.plies || !played.move.plies || isFarOff(played.move))
        return Lapse::None;
    const int movesSooner = (*played.best.plies - *played.move.plies) / 2;
    if (isFarOff(played.best))
        return movesSooner == 1 ? Lapse::Small : Lapse::Serious;
    return movesSooner >= 3 ? Lapse::Serious : Lapse::None;
}

Lapse lapseInSight(const Explanation& played)
{
    const Lapse byFall = lapseOfFall(fallInSight(played));
    if (played.grade == Grade::Best)
        return Lapse::None;
    if (played.grade == Grade::Slower)
        return played.move.value == Value::Loss ? lapseOfHastenedLoss(played) : Lapse::None;
    if (byFall != Lapse::None)
        return byFall;
    if (played.best.value == Value::Win && isFarOff(played.best))
        return Lapse::Footnote;
    if (played.grade == Grade::Mistake)
        return isFarOff(played.move) ? Lapse::Footnote : Lapse::Small;
    return Lapse::None;
}

/// Few games of five in a row fill half the board, and the network's estimates there are noise.
bool isTooFullToEstimate(const Position& position)
{
    const Rules& rules = position.rules();
    return rules.isFiveInARow() && 2 * position.markCount() > rules.cellCount();
}

/// Who has lost, or is well behind, after the move.
std::optional<Mark> loserAfter(const Explanation& played)
{
    const int lead = chanceInSight(played.move).value_or(levelChance) - levelChance;
    if (lapseOfFall(std::abs(lead)) != Lapse::Serious)
        return std::nullopt;
    return lead < 0 ? played.side : opponent(played.side);
}

} // namespace

std::chrono::milliseconds timeToReview(const Game& game)
{
    // Where the engine cannot finish, it spends all the time that it is given.
    if (playsExactly(game.rules()))
        return 3 * defaultThinkingTime;
    return 5 * defaultThinkingTime / std::max(20, game.moveCount());
}

std::vector<ReviewedMove> review(const Game& game, Limits limits,
                                 const std::function<void(int, const ReviewedMove&)>& onMove,
                                 const std::shared_ptr<Knowledge>& knowledge)
{
    limits.memory = std::make_shared<Memory>();
    Hindsight hindsight(game, limits, *knowledge);
    std::map<int, ReviewedMove> finished;
    const auto isStopped = [&limits] { return limits.stop.stop_requested(); };
    const auto grade = [&](int index) {
        const Position position = game.firstMoves(index).position();
        const Analysis analysis = hindsight.judge(index);
        Explanation played = explain(position, game.moves()[index], analysis);
        played.lapse = played.grade == Grade::Unclear && isTooFullToEstimate(position)
                           ? Lapse::None
                           : lapseInSight(played);
        const ReviewedMove move = withAlternatives(played, position, analysis, limits);
        if (isStopped())
            return;
        finished.insert_or_assign(index, move);
        if (onMove)
            onMove(index, move);
    };
    const auto gradeAndRevise = [&](int index) {
        hindsight.judge(index);
        if (finished.contains(index + 1) &&
            isOutdated(finished.at(index + 1), hindsight.judge(index + 1)))
            grade(index + 1);
        grade(index);
    };

    // 1. Backwards from the end, for as long as the result is proven.
    if (!playsExactly(game.rules())) {
        bool isProven = hindsight.judge(game.moveCount()).value || game.position().isTerminal();
        for (int index = game.moveCount() - 1; index >= 0 && isProven && !isStopped(); --index) {
            gradeAndRevise(index);
            isProven = hindsight.judge(index).value.has_value();
        }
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

bool isOutdated(const ReviewedMove& move, const Analysis& known)
{
    const auto hasChanged = [&known](const MoveAnalysis& reviewed) {
        return analysisOf(reviewed.cell, known).value != reviewed.value;
    };
    const auto isRefuted = [&known](Cell best) {
        return analysisOf(best, known).value == Value::Loss && known.value != Value::Loss &&
               !known.isBest(best);
    };
    return hasChanged(move.played.move) || hasChanged(move.played.best) ||
           std::ranges::any_of(move.best, isRefuted) || known.value > move.played.best.value;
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

std::optional<int> decisiveMove(const std::vector<ReviewedMove>& moves)
{
    const auto loser = moves.empty() ? std::nullopt : loserAfter(moves.back().played);
    std::optional<int> worst;
    for (int index = static_cast<int>(moves.size()) - 1; index >= 0; --index) {
        const Explanation& played = moves[index].played;
        if (!loser && !played.proven)
            break;
        if (loser && played.side != loser)
            continue;
        if (played.lapse == Lapse::Serious)
            return index;
        if (loser && chanceInSight(played.move) >= levelChance)
            break;
        if (played.lapse == Lapse::Small &&
            (!worst || fallInSight(played) > fallInSight(moves[*worst].played)))
            worst = index;
    }
    return worst || !loser ? worst : turningPoint(moves);
}

} // namespace ttt
