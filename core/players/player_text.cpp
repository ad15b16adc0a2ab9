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

QString PlayerText::character(Level level)
{
    switch (level) {
    case Level::Random: return tr("Rollo", "a die");
    case Level::Easy: return tr("Pip", "a chick");
    case Level::Medium: return tr("Fern", "a fox");
    case Level::Hard: return tr("Olive", "an owl");
    case Level::Perfect: break;
    }
    return tr("Max", "a robot");
}

QString PlayerText::characterInFull(Level level, const Rules& rules)
{
    return tr("%1 (%2)").arg(character(level), PlayerText::level(level, rules));
}

QString PlayerText::greeting(Level level, const Rules& rules)
{
    switch (level) {
    case Level::Random: return tr("I just roll and see where I land!");
    case Level::Easy: return tr("I’m still learning. Shall we play?");
    case Level::Medium: return tr("Keep your eyes open. I’m quick!");
    case Level::Hard: return tr("Take your time. I like to plan ahead.");
    case Level::Perfect: break;
    }
    if (rules == classicRules)
        return tr("Nobody beats me. A draw earns my star.");
    return playsExactly(rules) ? tr("I make no mistakes. Even a draw earns my star.")
                               : tr("I look as far ahead as I can. Beat me for my star.");
}

QString PlayerText::farewell(Level level, const Rules& rules, Value result, int gameNumber)
{
    const auto choose = [&](const QStringList& beaten, const QStringList& drawn,
                            const QStringList& won) {
        const QStringList& decided = result == Value::Win ? beaten : won;
        const QStringList& lines = result == Value::Draw ? drawn : decided;
        return gameNumber % 2 == 1 ? lines.first() : lines.last();
    };
    switch (level) {
    case Level::Random:
        return choose({tr("Bad roll! That one is yours."), tr("The dice were on your side.")},
                      {tr("Even! What are the odds?"), tr("Nobody won. Roll again?")},
                      {tr("I won? That was pure luck."), tr("Ha! I have no idea how.")});
    case Level::Easy:
        return choose({tr("You’re good at this!"), tr("Oh! I didn’t see that coming.")},
                      {tr("A tie! Can we play again?"), tr("We both did well!")},
                      {tr("I did it! Your turn next time."), tr("I’m getting better!")});
    case Level::Medium:
        return choose({tr("You outfoxed me!"), tr("Sly! I’ll remember that one.")},
                      {tr("Neither of us got caught."), tr("A close thing. Once more?")},
                      {tr("Got you! Another go?"), tr("You blinked!")});
    case Level::Hard:
        return choose({tr("Wisely played. I salute you."), tr("You saw further than I did.")},
                      {tr("We are well matched."), tr("A fair result, I think.")},
                      {tr("Every game teaches something."), tr("Patience. Your day will come.")});
    case Level::Perfect: break;
    }
    const QString praiseForADraw = rules == classicRules
                                       ? tr("A draw is the best that anyone can do. Well played!")
                                       : tr("You held me. Well played!");
    return choose(
        {tr("You beat me. Remarkable."), tr("I must check my circuits.")},
        {praiseForADraw, tr("I could not get past you.")},
        {tr("This one is mine. Review shows how it went."), tr("One slip is all that I need.")});
}

QString PlayerText::levelDescription(Level level, const Rules& rules)
{
    switch (level) {
    case Level::Random: return tr("Plays any legal move.");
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
    const Player& other = lineup[opponent(side)];
    const int number = lineup.playerNumber(side);
    if (player.isHuman())
        return other.isHuman() ? tr("Player %1").arg(number) : tr("You");
    if (player.kind == PlayerKind::Program)
        return tr("Program");
    const QString called = character(player.level);
    return player.playsLike(other) ? QString("%1 %2").arg(called).arg(number) : called;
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

QString PlayerText::ending(const GameRecord& record)
{
    const Result result = record.game.result().value();
    const Mark loser = opponent(result.winner().value_or(Mark::X));
    const bool you = isYou(record.lineup, loser);
    const QString called = playerName(record.lineup, loser);
    if (result.reason == Ending::Resignation)
        return you ? tr("You resigned.") : tr("%1 resigned.").arg(called);
    if (result.reason == Ending::TimeOut)
        return you ? tr("Lost on time.") : tr("%1 lost on time.").arg(called);
    return GameText::ending(record.game);
}

} // namespace ttt
