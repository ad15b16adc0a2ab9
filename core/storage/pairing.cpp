#include "storage/pairing.h"

#include <QUrl>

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

} // namespace ttt
