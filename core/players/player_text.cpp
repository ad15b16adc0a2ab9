#include "players/player_text.h"

#include "coach/kind_text.h"
#include "engine/engine.h"

#include <QTextBoundaryFinder>

namespace ttt {

QString PlayerText::level(Level level, const Rules& rules)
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

QString PlayerText::levelDescription(Level level, const Rules& rules)
{
    switch (level) {
    case Level::Random: return tr("Plays any empty cell.");
    case Level::Easy:
    case Level::Medium:
    case Level::Hard: return rules.kind->words().skill(level, rules);
    case Level::Perfect: break;
    }
    return playsExactly(rules) ? tr("Never makes a mistake.")
                               : tr("Looks as far ahead as its thinking time allows.");
}

QString PlayerText::playerType(const Player& player, const Rules& rules)
{
    if (player.kind == PlayerKind::Program)
        return tr("Program");
    return player.isHuman() ? tr("Human") : level(player.level, rules);
}

QString PlayerText::name(const QString& typed)
{
    constexpr int longest = 20;
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, typed);
    letters.setPosition(longest - 1);
    const QString shown = typed.size() <= longest
                              ? typed
                              : typed.left(letters.isAtBoundary() ? letters.position()
                                                                  : letters.toPreviousBoundary()) +
                                    u'…';
    const bool turnsText = std::ranges::any_of(shown, [](QChar letter) {
        using enum QChar::Direction;
        return QList{DirR, DirAL, DirAN, DirRLE, DirRLO, DirRLI}.contains(letter.direction());
    });
    // Unicode's first-strong isolate, which is invisible.
    return turnsText ? u'\u2068' + shown + u'\u2069' : shown;
}

QString PlayerText::playerName(const Lineup& lineup, Mark side)
{
    const Player& player = lineup[side];
    if (!player.name.isEmpty())
        return name(player.name);
    if (player.isHuman() != lineup[opponent(side)].isHuman())
        return player.isHuman() ? tr("You") : tr("Computer");
    return (player.isHuman() ? tr("Player %1") : tr("Computer %1")).arg(lineup.playerNumber(side));
}

QString PlayerText::playerInFull(const Lineup& lineup, Mark side, const Rules& rules)
{
    const QString called = playerName(lineup, side);
    return lineup[side].isHuman() ? called
                                  : tr("%1 (%2)").arg(called, playerType(lineup[side], rules));
}

bool PlayerText::isYou(const Lineup& lineup, Mark side)
{
    return lineup[side].isHuman() && lineup[side].name.isEmpty() &&
           !lineup[opponent(side)].isHuman();
}

QString PlayerText::players(const Lineup& lineup, const Rules& rules)
{
    return tr("%1 as %3, %2 as %4")
        .arg(playerInFull(lineup, Mark::X, rules), playerInFull(lineup, Mark::O, rules),
             GameText::side(Mark::X, rules), GameText::side(Mark::O, rules));
}

QString PlayerText::outcome(Outcome outcome, const Lineup& lineup)
{
    const auto winner = winnerOf(outcome);
    if (!winner)
        return GameText::outcome(outcome);
    return isYou(lineup, *winner) ? tr("You win!")
                                  : tr("%1 wins.").arg(playerName(lineup, *winner));
}

} // namespace ttt
