#include "games/ultimate/search/network_search.h"

#include <cstdlib>

namespace ttt::ultimate {

namespace {

using Bound = SearchTable::Bound;

/// Depths are in tenths of a ply, so that a move can be reduced by a part of one.
constexpr int onePly = 10;
constexpr int greatestGuess = 6'000;
constexpr int greatestHistory = 1024;
constexpr int greatestHistoryBonus = 30; ///< In points of a move's priority.

/// No game from `board` outlasts a search this deep.
int depthToTheEnd(const FastBoard& board)
{
    return board.emptyCellCount() * onePly;
}

bool isDecisive(int score)
{
    return std::abs(score) == winScore;
}

// The margins and reductions have no theory behind them: no others won more in games between
// builds.

/// How far down its position's list a move comes.
struct Lateness {
    int earlierMoves = 0;
    int gap = 0; ///< How far its priority is below the highest.
};

/// The late-move reduction: how much less deeply an unlikely move is searched at first.
int reductionFor(Lateness lateness, int depth, bool isPrincipal)
{
    constexpr int percentOfGap = 15;
    constexpr int percentOfDepth = 5;
    constexpr int forEachDoublingOfPlace = 3;
    const int doublings =
        static_cast<int>(std::bit_width(static_cast<unsigned>(lateness.earlierMoves)));
    return (isPrincipal ? -1 : 4) + forEachDoublingOfPlace * doublings +
           percentOfGap * std::min(lateness.gap, 1'000) / 100 + percentOfDepth * depth / 100;
}

/// Futility and razoring: whether the static score is so far outside a null window that a search of
/// this depth would hardly bring it back.
bool isOutOfReach(int guess, int depth, Window window)
{
    const int futilityMargin = 10 + 20 * depth / onePly;
    const int razoringMargin = 40 + 40 * depth / onePly;
    return (guess - futilityMargin >= window.beta && !isDecisive(window.alpha)) ||
           (guess + razoringMargin <= window.alpha && !isDecisive(window.beta));
}

} // namespace

std::optional<Value> provenBy(int score, const FastBoard& board, int plies)
{
    if (isDecisive(score))
        return score > 0 ? Value::Win : Value::Loss;
    return plies >= board.emptyCellCount() ? std::optional(Value::Draw) : std::nullopt;
}

std::optional<NetworkSearch::Best> NetworkSearch::findBest(const FastBoard& board, int plies,
                                                           std::optional<Move> favourite)
{
    const Entry best = searchMoves(board, std::min(plies * onePly, depthToTheEnd(board)),
                                   {-winScore, winScore}, favourite);
    if (best.score < -winScore || (m_budget.isSpent() && best.score == -winScore))
        return std::nullopt;
    return Best{Move::at(best.bestMove), best.score};
}

int NetworkSearch::scoreOfLastMove(const FastBoard& board, int plies)
{
    return -score(board, guessAt(board), (plies - 1) * onePly, {-winScore, winScore});
}

std::optional<Move> NetworkSearch::expectedMove(const FastBoard& board) const
{
    const auto known = m_table.find(board.key());
    return known ? std::optional(Move::at(known->bestMove)) : std::nullopt;
}

/// The score with no search.
int NetworkSearch::guessAt(const FastBoard& board)
{
    static_cast<void>(m_budget.enterNode()); // callers ask the budget whether it is spent
    if (const auto result = board.result())
        return (static_cast<int>(Value::Draw) - static_cast<int>(*result)) * winScore;
    if (board.canWinNow())
        return winScore;
    return std::clamp(m_evaluator.evaluate(board), -greatestGuess, greatestGuess);
}

/// The score if it is inside the window. Otherwise a bound on the side where it fell.
int NetworkSearch::score(const FastBoard& board, int guess, int depth, Window window)
{
    if (depth <= 0 || board.result() || isDecisive(guess))
        return guess;
    depth = std::min(depth, depthToTheEnd(board));

    if (window.isNull() && depth < depthToTheEnd(board)) {
        if (isOutOfReach(guess, depth, window))
            return guess;
        if (depth <= onePly)
            return scoreAtFrontier(board, window.beta);
    }

    const auto known = m_table.find(board.key());
    if (!known)
        return searchMoves(board, depth, window, std::nullopt).score;
    if (known->depth >= depth &&
        (known->bound == Bound::Exact || known->isOutside(window.alpha, window.beta)))
        return known->score;
    return searchMoves(board, depth, window, Move::at(known->bestMove)).score;
}

/// One ply from the leaves, sorting the moves or asking the table would cost more than it saves.
int NetworkSearch::scoreAtFrontier(const FastBoard& board, int beta)
{
    int best = -winScore;
    board.forEachMove([&](Move move) {
        if (best < beta)
            best = std::max(best, -guessAt(board.after(move)));
    });
    return best;
}

/// Searches the position's moves, and stores the result in the table.
NetworkSearch::Entry NetworkSearch::searchMoves(const FastBoard& board, int depth, Window window,
                                                std::optional<Move> first)
{
    const bool isPrincipal = !window.isNull();
    const auto& history = m_history[board.sideToMove()];
    std::array<Child, 81> children;
    int count = 0;
    const auto add = [&](Move move) {
        const int guess = -guessAt(board.after(move));
        children[count++] = {
            guess, guess + history[move.index()] * greatestHistoryBonus / greatestHistory, move};
    };

    Entry best{-winScore - 1, 0, depth, Bound::AtMost};
    int topPriority = -winScore;
    if (first)
        add(*first);
    for (int tried = 0; best.score < window.beta; ++tried) {
        // 1. The other moves are scored and sorted only if the first does not end the search.
        if (tried == (first ? 1 : 0)) {
            board.forEachMove([&](Move move) {
                if (move != first)
                    add(move);
            });
        }
        if (tried == count)
            break;
        const auto rest = std::span(children).first(count).subspan(tried);
        std::iter_swap(rest.begin(), std::ranges::max_element(rest, {}, &Child::priority));
        const auto [guess, priority, move] = rest.front();
        topPriority = std::max(topPriority, priority);

        // 2. Search it. Once some move does not lose, the later ones get less depth.
        const FastBoard next = board.after(move);
        const bool mayReduce = best.score > -winScore && depth < depthToTheEnd(board);
        const int reduction =
            mayReduce ? reductionFor({tried, topPriority - priority}, depth, isPrincipal) : 0;
        const int result = tried == 0
                               ? -score(next, -guess, depth - onePly, -window)
                               : scoreOfLaterMove(next, guess, depth - onePly, reduction, window);
        if (m_budget.isSpent())
            return best;

        // 3. Alpha-beta: keep the best, and stop at a move that the opponent would not allow.
        if (tried == 0 || result > window.alpha)
            best.bestMove = move.index();
        best.score = std::max(best.score, result);
        if (result >= window.beta) {
            best.bound = Bound::AtLeast;
            noteCutOff(board, std::span(children).first(tried + 1), depth);
        } else if (result > window.alpha) {
            best.bound = Bound::Exact;
            window.alpha = result;
        }
    }
    if (isDecisive(best.score))
        best.depth = depthToTheEnd(board);
    m_table.store(board.key(), best);
    return best;
}

/// The last of `tried` has caused a cut-off, and those before it have not.
void NetworkSearch::noteCutOff(const FastBoard& board, std::span<const Child> tried, int depth)
{
    // The nearer an entry is to its limit, the less it moves towards it.
    const int weight = std::min(2 * depth, greatestHistory / 4);
    for (const Child& child : tried) {
        int& entry = m_history[board.sideToMove()][child.move.index()];
        entry += (&child == &tried.back() ? weight : -weight) - entry * weight / greatestHistory;
    }
}

/// Once one move has set alpha, it is quicker to ask of the rest only whether they beat it.
int NetworkSearch::scoreOfLaterMove(const FastBoard& next, int guess, int depth, int reduction,
                                    Window window)
{
    const Window null{window.alpha, window.alpha + 1};
    int result = -score(next, -guess, depth - reduction, -null);
    if (result > window.alpha && reduction > 0 && depth > 0)
        result = -score(next, -guess, depth, -null);
    if (result > window.alpha && result < window.beta)
        result = -score(next, -guess, depth, -window);
    return result;
}

} // namespace ttt::ultimate
