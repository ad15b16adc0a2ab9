#include "storage/scoreboard.h"

#include <QJsonArray>
#include <QUrl>

namespace ttt {

namespace {

/// Percent-encoded, so that no name can pass for the key's own punctuation.
QString identityOf(const Player& player)
{
    if (player.isHuman())
        return "human:" + QString::fromLatin1(QUrl::toPercentEncoding(player.name));
    return "level:" + QString::fromStdString(std::string(keyOf(player.level)));
}

} // namespace

Pairing Pairing::of(const Rules& rules, const Lineup& lineup)
{
    const PerMark<QString> identities{identityOf(lineup[Mark::X]), identityOf(lineup[Mark::O])};
    const bool xIsFirst =
        identities.x == identities.o ? !lineup.swapped : identities.x < identities.o;
    const Mark first = xIsFirst ? Mark::X : Mark::O;
    const QString board = QString::asprintf("%dx%d/%d%s", rules.width, rules.height,
                                            rules.lineLength, rules.misere ? "/misere" : "");
    return {board + ' ' + identities[first] + ' ' + identities[opponent(first)], first};
}

Score Scoreboard::score(const Pairing& pairing) const
{
    const Tally tally = m_tallies.value(pairing.key);
    Score score{.draws = tally.draws};
    score.wins[pairing.first] = tally.firstWon;
    score.wins[opponent(pairing.first)] = tally.secondWon;
    return score;
}

void Scoreboard::count(const GameRecord& record, int times)
{
    const Pairing pairing = Pairing::of(record.game.rules(), record.lineup);
    Tally& tally = m_tallies[pairing.key];
    const auto winner = record.game.position().winner();
    int& decided = winner == pairing.first ? tally.firstWon : tally.secondWon;
    int& counter = winner ? decided : tally.draws;
    counter = std::max(0, counter + times);
}

QJsonObject Scoreboard::toJson() const
{
    QJsonObject json;
    for (auto tally = m_tallies.begin(); tally != m_tallies.end(); ++tally)
        json[tally.key()] = QJsonArray{tally->firstWon, tally->secondWon, tally->draws};
    return json;
}

std::optional<Scoreboard> Scoreboard::fromJson(const QJsonValue& json)
{
    if (!json.isObject())
        return std::nullopt;
    Scoreboard board;
    const QJsonObject tallies = json.toObject();
    for (const QString& key : tallies.keys()) {
        const QJsonValue counts = tallies[key];
        const Tally tally{counts[0].toInt(-1), counts[1].toInt(-1), counts[2].toInt(-1)};
        if (std::min({tally.firstWon, tally.secondWon, tally.draws}) < 0)
            return std::nullopt;
        board.m_tallies[key] = tally;
    }
    return board;
}

} // namespace ttt
