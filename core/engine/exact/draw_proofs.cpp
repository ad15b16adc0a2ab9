#include "engine/exact/draw_proofs.h"

#include <limits>

namespace ttt::exact {

namespace {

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
        int holdingBoth = 0;
        for (const Gap other : gaps)
            holdingBoth += other.squares.includes(pair) ? weightOf(other) : 0;
        int holdingOne = 0;
        for (const Square square : pair)
            holdingOne += survey.weight(square) - holdingBoth;
        if (holdingBoth - holdingOne > bestGain) {
            bestGain = holdingBoth - holdingOne;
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
    int heaviest = 0;
    for (const Square square : survey.live())
        heaviest = std::max(heaviest, survey.weight(square));
    return survey.totalWeight() + heaviest < fullWeight;
}

bool isBlockedByPairing(Gaps gaps)
{
    while ((gaps.squaresWithin(1) | gaps.forks()).isEmpty()) {
        const Survey survey = pairOffTwins(gaps);
        if (isTooLight(survey, Turn::Maker))
            return true;
        const Bitboard pair = bestPair(gaps, survey);
        gaps = gaps.withoutThoseHolding(pair);
        for (const Square square : pair)
            gaps = gaps.afterOwnMark(square);
    }
    return false;
}

} // namespace ttt::exact
