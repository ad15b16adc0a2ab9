#include "engine/exact/blocking.h"

namespace ttt::exact {

namespace {

/// If none of its few heaviest moves will do, the blocker gives up: that only forgoes a proof.
constexpr int blockersTries = 3;

/// Removes the gaps that pairing takes care of, and surveys the rest. The blocker answers a mark
/// on one of two twins by taking the other. That blocks all their gaps and costs it no move.
Survey pairOff(Gaps& gaps)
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

/// Erdős and Selfridge: a blocker who always takes the heaviest spot removes at least as much
/// weight as the maker's reply adds. So a total below that of one filled gap stays below it.
bool isTooLight(const Gaps& gaps, const Survey& survey, Turn turn)
{
    int total = 0;
    for (const Gap gap : gaps)
        total += weightOf(gap);
    if (turn == Turn::Blocker || total >= fullWeight)
        return total < fullWeight;
    int heaviest = 0;
    for (const Spot spot : survey.live())
        heaviest = std::max(heaviest, survey.weight(spot));
    return total + heaviest < fullWeight;
}

/// A threat that costs the maker nothing: the forced answer lies in no other gap.
std::optional<Spot> freeThreat(const Gaps& gaps, const Survey& survey)
{
    for (const Gap gap : gaps) {
        if (gap.size != 2)
            continue;
        for (const Spot answer : gap.spots) {
            if (survey.weight(answer) == weightOf(gap))
                return *(gap.spots - Spots::only(answer)).begin();
        }
    }
    return std::nullopt;
}

} // namespace

bool isPlainlyBlocked(Gaps gaps, Turn turn)
{
    const Survey survey = pairOff(gaps);
    return isTooLight(gaps, survey, turn);
}

bool BlockingSearch::isBlocked(Gaps gaps, Turn turn, Symmetry symmetry)
{
    if (!m_budget.enterNode())
        return false;
    const Spots threats = gaps.spotsWithin(1);
    if (turn == Turn::Maker && !(threats | gaps.forks()).isEmpty())
        return false;
    if (!threats.isEmpty()) {
        return !threats.hasSeveral() &&
               isBlocked(gaps.without(threats), Turn::Maker, symmetry.after(*threats.begin()));
    }

    const Survey survey = pairOff(gaps);
    if (isTooLight(gaps, survey, turn))
        return true;
    const Key key = gaps.key() + static_cast<Key>(turn);
    if (const bool* known = m_table.find(key))
        return *known;

    const std::uint64_t nodesBefore = m_budget.nodes();
    bool blocked = false;
    if (turn == Turn::Blocker)
        blocked = hasBlockingMove(gaps, survey.worthTrying(gaps.forkDefences()), symmetry);
    else if (const auto threat = freeThreat(gaps, survey))
        blocked = blocksEveryMove(gaps, MoveOrder(*threat), symmetry);
    else
        blocked = blocksEveryMove(gaps, survey.worthTrying(Spots::all()), symmetry);
    if (!m_budget.isSpent())
        m_table.store(key, blocked, m_budget.nodes() - nodesBefore);
    return blocked;
}

bool BlockingSearch::blocksEveryMove(const Gaps& gaps, MoveOrder moves, Symmetry symmetry)
{
    for (Spots tried; !moves.isEmpty();) {
        const Spot move = moves.takeBest();
        if (tried.contains(move))
            continue;
        if (!isBlocked(gaps.afterOwnMark(move), Turn::Blocker, symmetry.after(move)))
            return false;
        tried |= symmetry.equivalents(move);
    }
    return true;
}

bool BlockingSearch::hasBlockingMove(const Gaps& gaps, MoveOrder moves, Symmetry symmetry)
{
    for (int tries = 0; tries < blockersTries && !moves.isEmpty(); ++tries) {
        const Spot move = moves.takeBest();
        if (isBlocked(gaps.without(Spots::only(move)), Turn::Maker, symmetry.after(move)))
            return true;
    }
    return false;
}

} // namespace ttt::exact
