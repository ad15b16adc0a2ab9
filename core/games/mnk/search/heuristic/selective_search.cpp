#include "games/mnk/search/heuristic/selective_search.h"

#include "games/mnk/search/heuristic/tactics.h"

#include <cstdlib>

namespace ttt::heuristic {

namespace {

using Bound = SearchTable::Bound;

/// Depths are in tenths of a ply, so that a move can cost a part of one.
constexpr int onePly = 10;
constexpr int infinite = 30'000;
constexpr int greatestGuess = 6'000;

// The margins and depths in this file have no theory behind them: they are what won most in games
// between builds. Judge a change in the same way, with `./dev bench five earlier`.

/// An open three is answered even at the horizon, until the depth is this far below it.
constexpr int depthForThreats = 28;

/// What a move costs. Forcing moves and their answers are cheap, so threats are followed further.
int costOf(Danger danger, bool isFour)
{
    if (isFour)
        return 8;
    if (danger == Danger::None)
        return onePly;
    return danger == Danger::Fork ? 2 : 6;
}

bool isDecisive(int score)
{
    return std::abs(score) >= seenWin;
}

/// Ten times the logarithm to base 2, roughly.
int logOf(int number)
{
    const int whole = std::bit_width(static_cast<unsigned>(number)) - 1;
    return 10 * whole + (10 * number >> whole) - 10;
}

/// How far down its position's list a move comes.
struct Lateness {
    int playableBefore = 0; ///< The moves already searched that do not lose.
    int gap = 0;            ///< How far its ordering score is below the favourite's.
};

/// Whether a quiet move is too unlikely to be searched at all. A deeper search looks wider.
bool isTooLate(Lateness lateness, int depth)
{
    const int mostMoves = 5 + 2 * depth / onePly;
    const int widestGap = 25 + 4 * depth / onePly;
    return lateness.playableBefore >= mostMoves || lateness.gap > widestGap;
}

/// The late-move reduction: how much less deeply an unlikely move is searched at first.
int reductionFor(Lateness lateness, bool isPrincipal)
{
    constexpr int percentOfGap = 42;
    constexpr int percentOfPlace = 50; // half a ply each time that its place doubles
    constexpr int lessOnPrincipalVariation = 6;
    const int reduction =
        (percentOfGap * lateness.gap + percentOfPlace * logOf(lateness.playableBefore + 1)) / 100;
    return std::max(0, reduction - (isPrincipal ? lessOnPrincipalVariation : 0));
}

/// The depth of the search after a pass, which need only show that there is no quick punishment.
int depthAfterNullMove(int depth)
{
    constexpr int fixedReduction = 37;
    return depth * 2 / 3 - fixedReduction;
}

} // namespace

int estimateOf(int score)
{
    constexpr int halfway = scoreScale * 3 / 2; // The score shown as 50.
    if (isDecisive(score))
        return score > 0 ? MoveAnalysis::nearlyCertain : -MoveAnalysis::nearlyCertain;
    return 100 * score / (std::abs(score) + halfway);
}

/// Counting the cells left at the end makes the score the same by whatever way it is reached.
int SelectiveSearch::winIn(int plies) const
{
    return seenWin + std::max(0, m_board.emptyCells().size() - plies);
}

bool SelectiveSearch::findBest(std::span<ScoredMove> moves, int plies)
{
    // An aspiration window: narrow round the guess, and widened if the score falls outside.
    int guess = moves.front().score;
    int width = plies < 4 || isDecisive(guess) ? 2 * infinite : 40;
    Window window{std::max(guess - width, -infinite), std::min(guess + width, infinite)};
    while (true) {
        guess = searchRoot(moves, plies * onePly, window);
        if (m_budget.isSpent())
            return false;
        width = isDecisive(guess) ? 2 * infinite : 2 * width;
        if (guess <= window.alpha)
            window.alpha = std::max(guess - width, -infinite);
        else if (guess >= window.beta)
            window.beta = std::min(guess + width, infinite);
        else
            return true;
    }
}

int SelectiveSearch::searchRoot(std::span<ScoredMove> moves, int depth, Window window)
{
    int best = -infinite;
    for (int tried = 0; tried < std::ssize(moves) && best < window.beta; ++tried) {
        const bool hasPlayable = best > -seenWin;
        if (hasPlayable && tried > 12 + depth / 2)
            break;
        const Index move = moves[tried].move;
        const int reduction = hasPlayable ? reductionFor({tried, 0}, true) : 0;
        const int result = tried == 0 ? scoreAfter(move, depth - onePly, window)
                                      : scoreOfLaterMove(move, depth - onePly, reduction, window);
        if (m_budget.isSpent())
            break;
        best = std::max(best, result);
        if (result > window.alpha) {
            window.alpha = moves[tried].score = result;
            std::rotate(moves.begin(), moves.begin() + tried, moves.begin() + tried + 1);
        }
    }
    return best;
}

std::optional<Index> SelectiveSearch::findWin(int plies)
{
    for (int depth = onePly; depth <= plies * onePly && !m_budget.isSpent(); depth += onePly) {
        const auto known = m_table.find(m_board.key());
        const auto hashMove = hashMoveIn(known);
        if (hashMove && known->isOutside(-infinite, seenWin))
            return hashMove;
        const Entry entry = searchMoves(depth, {-infinite, seenWin}, dangerOn(m_board), hashMove);
        if (!m_budget.isSpent() && entry.score >= seenWin)
            return entry.bestMove;
        if (depth >= 4 * onePly && entry.score < 0) // and not even ahead
            break;
    }
    return std::nullopt;
}

void SelectiveSearch::addExpectedLine(Index move, std::vector<Cell>& line)
{
    line.push_back(m_board.rules().cellAt(move));
    if (m_board.prospect(move, m_board.sideToMove()).threat == Threat::Five)
        return;
    const Board::ScopedMove played(m_board, move);
    if (const auto next = expectedMove())
        addExpectedLine(*next, line);
}

/// Forced moves never reach the table, so they are read off the board.
std::optional<Index> SelectiveSearch::expectedMove()
{
    if (m_board.rules().misere)
        return hashMoveIn(m_table.find(m_board.key()));
    const Mark mover = m_board.sideToMove();
    if (m_board.has(mover, Threat::Five))
        return *m_board.cells(mover, Threat::Five).begin();
    if (const auto block = forcedBlock(m_board))
        return m_board.isForbidden(*block) ? std::nullopt : block;
    if (m_board.has(mover, Threat::Fork))
        return *m_board.cells(mover, Threat::Fork).begin();
    if (const auto vcf = findVcf(m_board, m_budget))
        return vcf->firstMove;
    return hashMoveIn(m_table.find(m_board.key()));
}

int SelectiveSearch::scoreAfter(std::optional<Index> move, int depth, Window window)
{
    if (!m_budget.enterNode())
        return 0;
    const Board::ScopedMove played(m_board, move);
    return -score(depth, -window);
}

/// Once one move has set alpha, it is quicker to ask of the rest only whether they beat it.
int SelectiveSearch::scoreOfLaterMove(Index move, int depth, int reduction, Window window)
{
    const Window null{window.alpha, window.alpha + 1};
    int result = scoreAfter(move, depth - reduction, null);
    if (result > window.alpha && reduction > 0 && depth > 0 && result < seenWin)
        result = scoreAfter(move, depth, null);
    if (result > window.alpha && result < window.beta)
        result = scoreAfter(move, depth, window);
    return result;
}

std::optional<int> SelectiveSearch::plainScore() const
{
    if (const auto verdict = plainVerdict(m_board))
        return verdict->value == Value::Win ? winIn(verdict->plies) : -winIn(verdict->plies);
    if (!m_board.hasLegalMove())
        return 0;
    // A double three wins unless the opponent has fours to interfere with.
    const Mark other = m_board.opponent();
    if (m_board.has(m_board.sideToMove(), Threat::DoubleThree) && !m_board.rules().misere &&
        !m_board.hasSingleFour(other) && !m_board.has(other, Threat::Fork) &&
        !m_board.has(other, Threat::Five))
        return winIn(5);
    return std::nullopt;
}

/// The score if it is inside the window. Otherwise a bound on the side where it fell.
int SelectiveSearch::score(int depth, Window window)
{
    if (const auto plain = plainScore())
        return *plain;
    if (const auto block = forcedBlock(m_board))
        return scoreAfter(block, depth, window); // No choice, so it costs no depth.
    if (window.alpha >= winIn(4))
        return window.alpha; // No win from here is soon enough.

    const Danger danger = dangerOn(m_board);
    const bool isLeaf = depth <= (danger == Danger::Fork ? -depthForThreats : 0);
    const auto known = isLeaf ? std::nullopt : m_table.find(m_board.key());
    if (known) {
        // An end that has been seen holds at any depth.
        const bool isDeepEnough = known->depth >= depth || known->isOutside(-seenWin, seenWin);
        const bool isSeenExactly = known->bound == Bound::Exact && isDecisive(known->score);
        if (isSeenExactly || (isDeepEnough && known->isOutside(window.alpha, window.beta)))
            return known->score;
    } else if (const auto vcf = findVcf(m_board, m_budget)) {
        return winIn(vcf->plies);
    }
    if (isLeaf)
        return guessFrom(known);
    if (danger == Danger::None && window.isNull()) {
        if (const auto pruned = prune(depth, window, guessFrom(known)))
            return *pruned;
    }
    return searchMoves(depth, window, danger, hashMoveIn(known)).score;
}

/// The static evaluation, unless an earlier search knows better.
int SelectiveSearch::guessFrom(const std::optional<Entry>& known)
{
    const int guess = std::clamp(m_evaluator.evaluate(), -greatestGuess, greatestGuess);
    return known && known->isOutside(guess, guess) ? known->score : guess;
}

/// An entry has a move even where no move was legal, so that is checked.
std::optional<Index> SelectiveSearch::hashMoveIn(const std::optional<Entry>& entry) const
{
    if (!entry || !m_board.emptyCells().contains(entry->bestMove) ||
        m_board.isForbidden(entry->bestMove) ||
        m_board.prospect(entry->bestMove, m_board.sideToMove()).threat == Threat::Five)
        return std::nullopt;
    return entry->bestMove;
}

/// A score for a quiet position that is so far outside a null window as to need no real search.
std::optional<int> SelectiveSearch::prune(int depth, Window window, int guess)
{
    if (isDecisive(window.beta) || isDecisive(guess))
        return std::nullopt;
    const int futilityMargin = 20 + 32 * depth / onePly;
    const int razoringMargin = 90 + 140 * depth / onePly;
    if (guess - futilityMargin >= window.beta || guess + razoringMargin <= window.alpha)
        return guess;

    // The null move: if even a pass is good enough, a move will be. In misère it would not.
    if (guess < window.beta || depth < 3 * onePly || m_board.rules().misere ||
        m_board.followsPass())
        return std::nullopt;
    const int afterPass = scoreAfter(std::nullopt, depthAfterNullMove(depth), window);
    return afterPass >= window.beta ? std::optional(std::min(afterPass, guess)) : std::nullopt;
}

/// Searches the position's moves, and stores the result in the table. As long as every move so far
/// has lost, the next is searched in full, so a loss that is seen is seldom wrong.
SelectiveSearch::Entry SelectiveSearch::searchMoves(int depth, Window window, Danger danger,
                                                    std::optional<Index> hashMove)
{
    const bool isPrincipal = !window.isNull();
    Entry best{-infinite, 0, std::clamp(depth, 0, SearchTable::greatestDepth), Bound::AtMost};
    int playable = 0;
    MovePicker& picker = m_pickers[m_board.ply()];
    picker.start(danger, hashMove);
    while (const auto picked = picker.next(m_board, m_evaluator, m_history)) {
        const Index move = picked->move;
        const bool isFour = m_board.prospect(move, m_board.sideToMove()).threat >= Threat::Four;

        // 1. Once some move is playable, leave out the unlikely ones and reduce the rest.
        int reduction = 0;
        if (playable > 0) {
            const Lateness lateness{playable, picked->score};
            if (danger == Danger::None && isTooLate(lateness, depth))
                break;
            if (danger != Danger::None && isFour && depth < 4 * onePly)
                continue; // mostly it only puts the danger off
            reduction = reductionFor(lateness, isPrincipal);
        }

        // 2. Search it. Only the first move gets the whole window at once.
        const int rest = depth - costOf(danger, isFour);
        const bool isFirst = best.score == -infinite;
        const int result = isFirst ? scoreAfter(move, rest, window)
                                   : scoreOfLaterMove(move, rest, reduction, window);
        if (m_budget.isSpent())
            return best;
        if (result > -seenWin) {
            ++playable;
            picker.notePlayable();
        }

        // 3. Alpha-beta: keep the best, and stop at a move that the opponent would not allow.
        if (result > best.score) {
            best.score = result;
            best.bestMove = move;
        }
        if (result >= window.beta) {
            best.bound = Bound::AtLeast;
            picker.noteCutOff(m_board.sideToMove(), m_history, 2 * depth);
            break;
        }
        if (result > window.alpha) {
            best.bound = Bound::Exact;
            window.alpha = result;
        }
    }
    if (best.score == -infinite) // every defence is forbidden
        best.score = -winIn(4);
    m_table.store(m_board.key(), best);
    return best;
}

} // namespace ttt::heuristic
