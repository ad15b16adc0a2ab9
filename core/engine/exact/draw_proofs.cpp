#include "engine/exact/draw_proofs.h"

#include <limits>

namespace ttt::exact {

namespace {

/// The two lightest spots of a gap that has at least two.
Spots lightestPair(Gap gap, const Survey& survey)
{
    // Weight and spot in one number, so that there is nothing to branch on.
    int lightest = std::numeric_limits<int>::max();
    int second = lightest;
    for (const Spot spot : gap.spots) {
        const int entry = survey.weight(spot) * maxSpots + spot;
        second = std::min(second, std::max(lightest, entry));
        lightest = std::min(lightest, entry);
    }
    return Spots::only(lightest % maxSpots) | Spots::only(second % maxSpots);
}

/// The pair that takes most weight off. The gaps that hold both spots go. Those that hold one
/// double in weight, since the maker may get that spot.
Spots bestPair(const Gaps& gaps, const Survey& survey)
{
    Spots best;
    int bestGain = std::numeric_limits<int>::min();
    for (const Gap gap : gaps) {
        const Spots pair = lightestPair(gap, survey);
        int holdingBoth = 0;
        for (const Gap other : gaps)
            holdingBoth += other.spots.includes(pair) ? weightOf(other) : 0;
        int holdingOne = 0;
        for (const Spot spot : pair)
            holdingOne += survey.weight(spot) - holdingBoth;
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
        const Spots twins = survey.twins();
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
    for (const Spot spot : survey.live())
        heaviest = std::max(heaviest, survey.weight(spot));
    return survey.totalWeight() + heaviest < fullWeight;
}

bool isBlockedByPairing(Gaps gaps)
{
    while ((gaps.spotsWithin(1) | gaps.forks()).isEmpty()) {
        const Survey survey = pairOffTwins(gaps);
        if (isTooLight(survey, Turn::Maker))
            return true;
        const Spots pair = bestPair(gaps, survey);
        gaps = gaps.withoutThoseHolding(pair);
        for (const Spot spot : pair)
            gaps = gaps.afterOwnMark(spot);
    }
    return false;
}

} // namespace ttt::exact
