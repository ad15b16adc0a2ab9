#include "words/game_words.h"

#include "engine/engine.h"
#include "rules/notation.h"

namespace ttt {

QString GameWords::mark(Mark mark)
{
    return mark == Mark::X ? "X" : "O";
}

QString GameWords::cell(Cell cell)
{
    return QString::fromStdString(toText(cell));
}

QString GameWords::cells(const std::vector<Cell>& cells)
{
    QStringList names;
    for (const Cell each : cells)
        names << cell(each);
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return tr("%1 and %2").arg(names.join(tr(", ", "between the items of a list")), last);
}

QString GameWords::level(Level level, const Rules& rules)
{
    switch (level) {
    case Level::Random: return tr("Random");
    case Level::Easy: return tr("Easy");
    case Level::Medium: return tr("Medium");
    case Level::Hard: return tr("Hard");
    case Level::Perfect: break;
    }
    return playsExactly(rules) ? tr("Perfect") : tr("Strongest");
}

QString GameWords::levelDescription(Level level, const Rules& rules)
{
    switch (level) {
    case Level::Random: return tr("Plays any empty cell.");
    case Level::Easy: return tr("Takes a win, but often misses a block.");
    case Level::Medium: return tr("Wins and blocks, but falls for forks.");
    case Level::Hard: return tr("Sees a fork coming, but can be out-planned.");
    case Level::Perfect: break;
    }
    return playsExactly(rules) ? tr("Never makes a mistake.")
                               : tr("Looks as far ahead as its thinking time allows.");
}

QString GameWords::playerType(const Player& player, const Rules& rules)
{
    return player.isHuman() ? tr("Human") : level(player.level, rules);
}

QString GameWords::playerName(const Lineup& lineup, Mark side)
{
    const Player& player = lineup[side];
    if (!player.name.isEmpty())
        return player.name;
    if (player.kind != lineup[opponent(side)].kind)
        return player.isHuman() ? tr("You") : tr("Computer");
    return (player.isHuman() ? tr("Player %1") : tr("Computer %1")).arg(lineup.playerNumber(side));
}

QString GameWords::playerInFull(const Lineup& lineup, Mark side, const Rules& rules)
{
    const QString name = playerName(lineup, side);
    return lineup[side].isHuman() ? name
                                  : tr("%1 (%2)").arg(name, level(lineup[side].level, rules));
}

bool GameWords::isYou(const Lineup& lineup, Mark side)
{
    return lineup[side].isHuman() && lineup[side].name.isEmpty() &&
           !lineup[opponent(side)].isHuman();
}

QString GameWords::rules(const Rules& rules)
{
    if (presetOf(rules) == Preset::Classic)
        return tr("Classic 3×3");
    if (presetOf(rules) == Preset::Misere)
        return tr("Misère 3×3");
    const QString text = rules.misere ? tr("%1×%2, %3 in a row loses") : tr("%1×%2, %3 in a row");
    return text.arg(rules.width).arg(rules.height).arg(rules.lineLength);
}

QString GameWords::goal(const Rules& rules)
{
    return (rules.misere ? tr("Whoever makes %1 in a row loses.") : tr("Make %1 in a row to win."))
        .arg(rules.lineLength);
}

QString GameWords::outcome(const Position& position)
{
    const auto winner = position.winner();
    return winner ? tr("%1 wins.").arg(mark(*winner)) : tr("It’s a draw.");
}

QString GameWords::outcome(const Position& position, const Lineup& lineup)
{
    const auto winner = position.winner();
    if (!winner)
        return outcome(position);
    return isYou(lineup, *winner) ? tr("You win!")
                                  : tr("%1 wins.").arg(playerName(lineup, *winner));
}

QString GameWords::value(Value value)
{
    if (value == Value::Draw)
        return tr("Draw");
    return value == Value::Win ? tr("Win") : tr("Loss");
}

} // namespace ttt
