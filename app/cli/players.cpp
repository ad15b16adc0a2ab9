#include "app/cli/players.h"

#include "app/cli/output.h"

namespace ttt::cli {

namespace {

QStringList levelKeys()
{
    QStringList keys;
    for (const Level level : allLevels)
        keys << fromKey(keyOf(level));
    return keys;
}

} // namespace

Level levelIn(const Arguments& arguments, const QString& option)
{
    const auto index = arguments.choice(option, levelKeys());
    return index ? allLevels.at(*index) : Level::Perfect;
}

Lineup lineupIn(const Arguments& arguments, bool humansPlay)
{
    Lineup lineup;
    for (const Mark side : bothMarks) {
        const QString option = side == Mark::X ? "x" : "o";
        if (!arguments.isSet(option))
            continue;
        if (const auto level = levelFromKey(arguments.keyword(option)))
            lineup.players[side] = {PlayerKind::Computer, *level};
        else if (humansPlay && arguments.keyword(option) == "human")
            lineup.players[side] = {PlayerKind::Human};
        else
            throw arguments.badChoice(option,
                                      QStringList(humansPlay ? 1 : 0, "human") + levelKeys());
    }
    return lineup;
}

} // namespace ttt::cli
