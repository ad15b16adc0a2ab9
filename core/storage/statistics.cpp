#include "storage/statistics.h"

#include "engine/engine.h"

#include <algorithm>

namespace ttt {

bool earnsStar(const Rules& rules, Level level, GameResult result)
{
    return result == GameResult::Win ||
           (result == GameResult::Draw && level == Level::Perfect && playsExactly(rules));
}

void PairingStatistics::add(const QUuid& game, GameResult result, bool unaided, bool onScore)
{
    if (result == GameResult::Draw)
        ++draws;
    else
        ++(result == GameResult::Win ? wins : losses);
    if (onScore)
        ++sinceReset.at(static_cast<std::size_t>(result));
    const std::optional<Level> level = lineup.computersLevel();
    if (star.isNull() && unaided && lineup.hasHuman() && level && earnsStar(rules, *level, result))
        star = game;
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

Standing HistorySummary::standing(const Rules& rules, const std::optional<QString>& person) const
{
    Standing standing;
    for (const PairingStatistics& pairing : pairings) {
        const auto isTheirs = [&](Mark side) {
            const Lineup& lineup = pairing.lineup;
            return lineup[side].isHuman() &&
                   (person ? lineup[side].name == *person : !lineup[opponent(side)].isHuman());
        };
        const bool isFirst = isTheirs(pairing.side);
        if (pairing.rules != rules || (!isFirst && !isTheirs(opponent(pairing.side))))
            continue;
        standing.wins += isFirst ? pairing.wins : pairing.losses;
        standing.draws += pairing.draws;
        standing.losses += isFirst ? pairing.losses : pairing.wins;
        if (!pairing.star.isNull())
            standing.stars.insert(*pairing.lineup.computersLevel());
    }
    return standing;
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
