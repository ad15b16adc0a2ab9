#include "text/reading_text.h"

#include "text/game_text.h"

namespace ttt {

namespace {

/// The game in notation, on one line of a message.
QString briefNotation(const Game& game)
{
    constexpr qsizetype longest = 48;
    const bool showsStart = game.start().markCount() > 0 || game.moveCount() == 0;
    const std::string start = showsStart ? toText(game.start()) : "";
    const QString text = QString::fromStdString(start + ' ' + toText(game.moves())).trimmed();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString sidesOf(const Rules& rules)
{
    return QString("%1×%2").arg(rules.width).arg(rules.height);
}

} // namespace

QString ReadingText::note(const Reading& reading)
{
    const Game& game = reading.game;
    switch (reading.inferred) {
    case Inferred::Nothing: return {};
    case Inferred::Position:
        return tr("Read as a %1 board with %2 starting: %3")
            .arg(sidesOf(game.rules()), GameText::mark(game.start().first()), briefNotation(game));
    case Inferred::Moves:
        return tr("Read as moves on %1 with %2 starting: %3")
            .arg(sidesOf(game.rules()), GameText::mark(game.start().first()), briefNotation(game));
    case Inferred::Record:
        return tr("Read as a record on %1. %2")
            .arg(sidesOf(game.rules()), GameText::goal(game.rules()));
    case Inferred::ForbiddenEnding:
        return tr("This renju record ends with a forbidden move, which loses the game.");
    case Inferred::RenjuOnAnotherBoard:
        return tr("This renju record is not on 15×15, so it was read as five in a row, and "
                  "forbidden moves are not judged.");
    case Inferred::RenjuWithOFirst:
        return tr("White starts in this renju record, so it was read as five in a row, and "
                  "forbidden moves are not judged.");
    case Inferred::RenjuPlayedOn:
        return tr("In this renju record play goes on after a move that ends a game of renju, so it "
                  "was read as five in a row, and forbidden moves are not judged.");
    case Inferred::Board: break;
    }
    return tr("The moves name no board, and cells this far out were read as %1 in a row on %2.")
        .arg(QString::number(game.rules().lineLength), sidesOf(game.rules()));
}

QStringList ReadingText::choices(const NotationError& error)
{
    if (error.readings.empty())
        return {};
    const auto* doubt = std::get_if<SyntaxError>(&error.cause);
    if (!doubt)
        return {tr("%1 started").arg(GameText::mark(error.readings.front().start().first()))};
    if (*doubt == SyntaxError::FromZeroOrOne)
        return {tr("From 0"), tr("From 1")};
    if (*doubt == SyntaxError::NumberedOrNot)
        return {tr("Numbered lines"), tr("Moves only")};
    return {sidesOf(error.readings.front().rules()), sidesOf(error.readings.back().rules())};
}

QStringList ReadingText::readings(const NotationError& error)
{
    QStringList lines = choices(error);
    for (qsizetype index = 0; index < lines.size(); ++index)
        lines[index] = tr("%1: %2").arg(lines[index], briefNotation(error.readings[index]));
    return lines;
}

} // namespace ttt
