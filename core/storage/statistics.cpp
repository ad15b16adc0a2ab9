#include "storage/statistics.h"

#include "engine/engine.h"

#include <algorithm>

namespace ttt {

void PairingStatistics::add(GameResult result, bool unaided, bool onScore)
{
    currentStreak = !latest.empty() && result == latest.back() ? currentStreak + 1 : 1;
    if (result == GameResult::Draw)
        ++draws;
    else
        ++(result == GameResult::Win ? wins : losses);
    if (onScore)
        ++sinceReset.at(static_cast<std::size_t>(result));
    if (unaided)
        bestUnaided = std::min(bestUnaided, result);
    if (std::ssize(latest) == latestKept)
        latest.erase(latest.begin());
    latest.push_back(result);
}

const PairingStatistics* HistorySummary::find(const Pairing& pairing) const
{
    const auto found = std::ranges::find(pairings, pairing.key, &PairingStatistics::key);
    return found == pairings.end() ? nullptr : &*found;
}

Score HistorySummary::score(const Pairing& pairing) const
{
    Score score;
    if (const PairingStatistics* statistics = find(pairing)) {
        const auto [won, drawn, lost] = statistics->sinceReset;
        score.wins[pairing.first] = won;
        score.wins[opponent(pairing.first)] = lost;
        score.draws = drawn;
    }
    return score;
}

std::optional<Achievement> HistorySummary::achievement(const Rules& rules) const
{
    std::optional<Achievement> best;
    for (const PairingStatistics& pairing : pairings) {
        const Player& rival = pairing.lineup[opponent(pairing.side)];
        if (pairing.rules != rules || !pairing.lineup[pairing.side].isHuman() ||
            rival.kind != PlayerKind::Computer)
            continue;
        const bool held = pairing.bestUnaided == GameResult::Draw &&
                          rival.level == Level::Perfect && playsExactly(rules);
        const bool beaten = pairing.bestUnaided == GameResult::Win;
        if ((held || beaten) &&
            (!best || std::pair(rival.level, beaten) > std::pair(best->level, !best->heldToADraw)))
            best = {rival.level, held};
    }
    return best;
}

QStringList HistorySummary::people() const
{
    QStringList names;
    for (const PairingStatistics& pairing : pairings) {
        for (const Mark side : bothMarks) {
            if (pairing.lineup[side].isHuman())
                names << pairing.lineup[side].name;
        }
    }
    names.removeDuplicates();
    return names;
}

} // namespace ttt
