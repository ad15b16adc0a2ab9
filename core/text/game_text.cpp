#include "text/game_text.h"

#include "engine/engine.h"
#include "formats/notation.h"
#include "text/kind_text.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace ttt {

namespace {

/// Matches `pattern` anywhere but between the isolates that GameText::name() puts round a name.
QRegularExpression outsideNames(const QString& pattern)
{
    return QRegularExpression(R"(\x{2068}[^\x{2069}]*+\x{2069}(*SKIP)(*FAIL)|)" + pattern);
}

} // namespace

QString GameText::mark(Mark mark)
{
    return mark == Mark::X ? "X" : "O";
}

QString GameText::forStones(QString sentence)
{
    // After an ampersand, the letter is a button's key.
    static const QString lone = R"((?<![\p{Latin}\d&])%1(?![\p{Latin}\d]))";
    static const QRegularExpression x = outsideNames(lone.arg('X'));
    static const QRegularExpression o = outsideNames(lone.arg('O'));
    return sentence.replace(x, tr("Black")).replace(o, tr("White"));
}

QString GameText::evenlySpaced(QString sentence)
{
    static const QString han = R"([\x{3400}-\x{9fff}])";
    static const QRegularExpression needless = outsideNames(QString("(?<=%1) (?=%1)").arg(han));
    static const QRegularExpression missing =
        outsideNames(QString(R"((?<=%1)(?=%2)|(?<=%2)(?=%1))").arg(han, R"([\p{Latin}\d])"));
    return sentence.remove(needless).replace(missing, " ");
}

QString GameText::cell(Cell cell)
{
    return QString::fromStdString(toText(cell));
}

QString GameText::cells(const std::vector<Cell>& cells)
{
    QStringList names;
    for (const Cell each : cells)
        names << cell(each);
    if (names.size() < 2)
        return names.value(0);
    const QString last = names.takeLast();
    return tr("%1 and %2").arg(names.join(tr(", ", "between the items of a list")), last);
}

QString GameText::line(Mark first, const std::vector<Cell>& moves)
{
    QStringList steps;
    for (const Cell move : moves)
        steps << mark(steps.size() % 2 == 0 ? first : opponent(first)) + QChar::Nbsp + cell(move);
    return steps.join(" → ");
}

QString GameText::level(Level level, const Rules& rules)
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

QString GameText::levelDescription(Level level, const Rules& rules)
{
    switch (level) {
    case Level::Random: return tr("Plays any empty cell.");
    case Level::Easy:
    case Level::Medium:
    case Level::Hard: return KindText::of(rules).skill(level, rules);
    case Level::Perfect: break;
    }
    return playsExactly(rules) ? tr("Never makes a mistake.")
                               : tr("Looks as far ahead as its thinking time allows.");
}

QString GameText::playerType(const Player& player, const Rules& rules)
{
    if (player.kind == PlayerKind::Program)
        return tr("Program");
    return player.isHuman() ? tr("Human") : level(player.level, rules);
}

QString GameText::name(const QString& typed)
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
    const bool wouldBeReworded = evenlySpaced(forStones(shown)) != shown;
    // Unicode's first-strong isolate, which is invisible.
    return turnsText || wouldBeReworded ? u'\u2068' + shown + u'\u2069' : shown;
}

QString GameText::playerName(const Lineup& lineup, Mark side)
{
    const Player& player = lineup[side];
    if (!player.name.isEmpty())
        return name(player.name);
    if (player.isHuman() != lineup[opponent(side)].isHuman())
        return player.isHuman() ? tr("You") : tr("Computer");
    return (player.isHuman() ? tr("Player %1") : tr("Computer %1")).arg(lineup.playerNumber(side));
}

QString GameText::playerInFull(const Lineup& lineup, Mark side, const Rules& rules)
{
    const QString called = playerName(lineup, side);
    return lineup[side].isHuman() ? called
                                  : tr("%1 (%2)").arg(called, playerType(lineup[side], rules));
}

bool GameText::isYou(const Lineup& lineup, Mark side)
{
    return lineup[side].isHuman() && lineup[side].name.isEmpty() &&
           !lineup[opponent(side)].isHuman();
}

QString GameText::players(const Lineup& lineup, const Rules& rules)
{
    return tr("%1 as X, %2 as O")
        .arg(playerInFull(lineup, Mark::X, rules), playerInFull(lineup, Mark::O, rules));
}

QString GameText::rules(const Rules& rules)
{
    return KindText::of(rules).name(rules);
}

QString GameText::goal(const Rules& rules)
{
    return KindText::of(rules).goal(rules);
}

QString GameText::outcome(Outcome outcome)
{
    const auto winner = winnerOf(outcome);
    return winner ? tr("%1 wins.").arg(mark(*winner)) : tr("It’s a draw.");
}

QString GameText::outcome(Outcome outcome, const Lineup& lineup)
{
    const auto winner = winnerOf(outcome);
    if (!winner)
        return GameText::outcome(outcome);
    return isYou(lineup, *winner) ? tr("You win!")
                                  : tr("%1 wins.").arg(playerName(lineup, *winner));
}

QString GameText::ending(const Game& game)
{
    const Result result = game.result().value();
    const QString loser = mark(opponent(result.winner().value_or(Mark::X)));
    switch (result.reason) {
    case Ending::Repetition: return tr("The same position came up three times.");
    case Ending::DeadPosition: return tr("Nobody could make a line any more.");
    case Ending::Resignation: return tr("%1 resigned.").arg(loser);
    case Ending::Crash: return tr("%1 forfeits: the player crashed.").arg(loser);
    case Ending::TimeOut: return tr("%1 forfeits: the player ran out of time.").arg(loser);
    case Ending::IllegalMove: return tr("%1 forfeits: the move was illegal.").arg(loser);
    case Ending::OnTheBoard: break;
    }
    return KindText::of(game.rules()).ending(game.position());
}

QString GameText::value(Value value)
{
    if (value == Value::Draw)
        return tr("Draw");
    return value == Value::Win ? tr("Win") : tr("Loss");
}

} // namespace ttt
