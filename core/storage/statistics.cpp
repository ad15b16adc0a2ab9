#include "storage/statistics.h"

#include "engine/engine.h"

#include <QUrl>

#include <algorithm>

namespace ttt {

namespace {

/// Percent-encoded, so that no name can pass for the key's own punctuation.
QString identityOf(const Player& player)
{
    if (player.kind == PlayerKind::Computer)
        return QString("level:") + keyOf(player.level);
    return (player.isHuman() ? "human:" : "program:") +
           QString::fromLatin1(QUrl::toPercentEncoding(player.name));
}

} // namespace

QString keyOf(const Rules& rules)
{
    QString key = QString::asprintf("%dx%d/%d%s", rules.width, rules.height, rules.lineLength,
                                    rules.misere ? "/misere" : "");
    if (rules.kind != &mnkKind)
        key += QString("/") + rules.kind->key;
    if (rules.exact)
        key += "/exact";
    if (rules.renju)
        key += "/renju";
    return rules.mostBoards ? key + "/most-boards" : key;
}

Pairing Pairing::of(const Rules& rules, const Lineup& lineup)
{
    const PerMark<QString> identities{identityOf(lineup[Mark::X]), identityOf(lineup[Mark::O])};
    const bool xIsFirst =
        identities.x == identities.o ? !lineup.swapped : identities.x < identities.o;
    const Mark first = xIsFirst ? Mark::X : Mark::O;
    return {keyOf(rules) + ' ' + identities[first] + ' ' + identities[opponent(first)], first};
}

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
