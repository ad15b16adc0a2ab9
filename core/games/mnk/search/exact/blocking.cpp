#include "games/mnk/search/exact/blocking.h"

#include <limits>

namespace ttt::exact {

namespace {

/// The blocker looks at what each of its heaviest moves would leave, and searches the few best.
/// If none will do it gives up, which only forgoes a proof.
constexpr int blocksToCompare = 10;
constexpr int blocksToSearch = 3;

// Weights that a pairing leaves.
/// Below this the smaller game can mostly be held, and is searched first.
constexpr int promisingWeight = 120;
constexpr int hopelessWeight = 300;

/// Whether the maker, to move, can make a line or a fork.
bool winsAtOnce(const Gaps& gaps)
{
    return !(gaps.squaresWithin(1) | gaps.forks()).isEmpty();
}

Key keyOf(const Gaps& gaps, Turn turn)
{
    return gaps.key() + static_cast<Key>(turn);
}

/// How hard the gaps look to block. Weight that is heaped on a few squares makes forks.
int difficultyOf(const Survey& survey)
{
    int difficulty = 4 * survey.totalWeight();
    for (const Square square : survey.live())
        difficulty += survey.weight(square) * survey.weight(square);
    return difficulty;
}

/// A threat that costs the maker nothing, as the forced answer lies in no other gap. No move is
/// better.
std::optional<Square> freeThreat(const Gaps& gaps, const Survey& survey)
{
    for (const Gap gap : gaps) {
        if (gap.size != 2)
            continue;
        for (const Square answer : gap.squares) {
            if (survey.weight(answer) == weightOf(gap))
                return *(gap.squares - Bitboard::only(answer)).begin();
        }
    }
    return std::nullopt;
}

/// The two lightest squares of a gap that has at least two.
Bitboard lightestPair(Gap gap, const Survey& survey)
{
    // Weight and square in one number, so that there is nothing to branch on.
    int lightest = std::numeric_limits<int>::max();
    int second = lightest;
    for (const Square square : gap.squares) {
        const int entry = survey.weight(square) * maxSquares + square;
        second = std::min(second, std::max(lightest, entry));
        lightest = std::min(lightest, entry);
    }
    return Bitboard::only(lightest % maxSquares) | Bitboard::only(second % maxSquares);
}

/// The pair that takes most weight off. The gaps that hold both squares go. Those that hold one
/// double in weight, since the maker may get that square.
Bitboard bestPair(const Gaps& gaps, const Survey& survey)
{
    Bitboard best;
    int bestGain = std::numeric_limits<int>::min();
    for (const Gap gap : gaps) {
        const Bitboard pair = lightestPair(gap, survey);
        const int first = survey.weight(*pair.begin());
        const int second = survey.weight(*pair.above(*pair.begin()).begin());
        const auto gainWith = [=](int holdingBoth) {
            return holdingBoth - (first - holdingBoth) - (second - holdingBoth);
        };
        if (gainWith(std::min(first, second)) <= bestGain)
            continue;
        int holdingBoth = 0;
        for (const Gap other : gaps)
            holdingBoth += other.squares.includes(pair) ? weightOf(other) : 0;
        if (gainWith(holdingBoth) > bestGain) {
            bestGain = gainWith(holdingBoth);
            best = pair;
        }
    }
    return best;
}

} // namespace

Survey pairOffTwins(Gaps& gaps)
{
    for (;;) {
        Survey survey;
        survey.add(gaps);
        const Bitboard twins = survey.twins();
        if (twins.isEmpty())
            return survey;
        gaps = gaps.without(twins);
    }
}

bool isTooLight(const Survey& survey, Turn turn)
{
    if (turn == Turn::Blocker || survey.totalWeight() >= fullWeight)
        return survey.totalWeight() < fullWeight;
    return survey.totalWeight() + survey.heaviestWeight() < fullWeight;
}

Pairing pairUp(Gaps gaps)
{
    Pairing best{{}, hopelessWeight};
    for (int pairs = 0; !winsAtOnce(gaps); ++pairs) {
        const Survey survey = pairOffTwins(gaps);
        const int weight = survey.totalWeight() + survey.heaviestWeight();
        if (weight > best.weight)
            break;
        best = {gaps, weight, pairs};
        if (best.blocksAll())
            break;
        const Bitboard pair = bestPair(gaps, survey);
        gaps = gaps.withoutThoseHolding(pair);
        for (const Square square : pair)
            gaps = gaps.afterOwnMark(square);
    }
    return best;
}

bool BlockingSearch::isBlocked(Gaps gaps, Turn turn, Symmetry symmetry)
{
    if (!m_budget.enterNode())
        return false;
    const Bitboard threats = gaps.squaresWithin(1);
    if (turn == Turn::Maker && winsAtOnce(gaps))
        return false;
    if (!threats.isEmpty()) {
        return !threats.hasSeveral() &&
               isBlocked(gaps.without(threats), Turn::Maker, symmetry.after(*threats.begin()));
    }

    const Survey survey = pairOffTwins(gaps);
    if (isTooLight(survey, turn))
        return true;
    const Key key = keyOf(gaps, turn);
    if (const bool* known = m_table.find(key))
        return *known;

    const std::uint64_t nodesBefore = m_budget.nodes();
    const bool blocked = turn == Turn::Blocker ? hasBlockingMove(gaps, survey, symmetry)
                                               : isBlockedAfterPairing(gaps) ||
                                                     blocksEveryMove(gaps, survey, symmetry);
    if (!m_budget.isSpent())
        m_table.store(key, blocked, m_budget.nodes() - nodesBefore);
    return blocked;
}

bool BlockingSearch::isBlockedAfterPairing(const Gaps& gaps)
{
    const Pairing pairing = pairUp(gaps);
    return pairing.blocksAll() || (pairing.pairs > 0 && pairing.weight < promisingWeight &&
                                   isBlocked(pairing.rest, Turn::Maker, Symmetry()));
}

bool BlockingSearch::blocksEveryMove(const Gaps& gaps, const Survey& survey, Symmetry symmetry)
{
    const std::optional<Square> threat = freeThreat(gaps, survey);
    MoveOrder moves = threat ? MoveOrder(*threat) : survey.worthTrying(Bitboard::all());
    for (Bitboard tried; !moves.isEmpty();) {
        const Square move = moves.takeBest();
        if (tried.contains(move))
            continue;
        if (!isBlocked(gaps.afterOwnMark(move), Turn::Blocker, symmetry.after(move)))
            return false;
        tried |= symmetry.equivalents(move);
    }
    return true;
}

bool BlockingSearch::hasBlockingMove(const Gaps& gaps, const Survey& survey, Symmetry symmetry)
{
    MoveOrder heaviest = survey.worthTrying(gaps.forkDefences());
    MoveOrder moves;
    for (int i = 0; i < blocksToCompare && !heaviest.isEmpty() && m_budget.enterNode(); ++i) {
        const Square move = heaviest.takeBest();
        Gaps rest = gaps.without(Bitboard::only(move));
        const Survey restSurvey = pairOffTwins(rest);
        if (isTooLight(restSurvey, Turn::Maker))
            return true;
        const bool* known = m_table.find(keyOf(rest, Turn::Maker));
        if (!known)
            moves.add(move, -difficultyOf(restSurvey));
        else if (*known)
            return true;
    }

    // Pairing ends most searches here, and otherwise shows best which move to search first.
    MoveOrder best;
    for (int i = 0; i < blocksToSearch && !moves.isEmpty(); ++i) {
        const Square move = moves.takeBest();
        Gaps rest = gaps.without(Bitboard::only(move));
        pairOffTwins(rest);
        const Pairing pairing = pairUp(rest);
        if (pairing.blocksAll()) {
            m_table.store(keyOf(rest, Turn::Maker), true, 1);
            return true;
        }
        best.add(move, -pairing.weight * blocksToSearch - i);
    }
    while (!best.isEmpty()) {
        const Square move = best.takeBest();
        if (isBlocked(gaps.without(Bitboard::only(move)), Turn::Maker, symmetry.after(move)))
            return true;
    }
    return false;
}

} // namespace ttt::exact
