#include "formats/error_text.h"

#include "rules/game_text.h"

namespace ttt {

namespace {

/// Short enough for a message, and with nothing that a terminal would act on.
QString quotable(QString shown)
{
    constexpr qsizetype longest = 24;
    if (shown.size() > longest)
        shown = shown.left(longest) + u'…';
    for (QChar& c : shown) {
        if (c.category() == QChar::Other_Control)
            c = QChar::ReplacementCharacter;
    }
    return shown;
}

/// The game in notation, on one line of a message.
QString briefNotation(const Game& game)
{
    constexpr qsizetype longest = 48;
    const bool showsStart = game.start().markCount() > 0 || game.moveCount() == 0;
    const QString start = showsStart ? toText(game.start()) : "";
    const QString text = (start + ' ' + toText(game.moves())).trimmed();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

QString boardSizeText(const Rules& rules)
{
    return QString("%1×%2").arg(rules.width).arg(rules.height);
}

} // namespace

QString ErrorText::of(RulesError error)
{
    switch (error) {
    case RulesError::SideOutOfRange:
        return tr("Each side of the board must be from %1 to %2 cells long.")
            .arg(Rules::minSide)
            .arg(Rules::maxSide);
    case RulesError::LineOutOfRange:
        return tr("The line length must be from %1 to %2.")
            .arg(Rules::minLineLength)
            .arg(Rules::maxLineLength);
    case RulesError::NotOfThisGame: return tr("That board or option does not belong to this game.");
    case RulesError::NotRenju:
        return tr("Renju is five in a row on 15×15, with X first and no other option.");
    case RulesError::LineDoesNotFit: break;
    }
    return tr("The line does not fit: it can be no longer than the board’s longer side.");
}

QString ErrorText::of(PositionError error, const Rules& rules)
{
    const PerMark<QString> sides = GameText::sides(rules);
    switch (error) {
    case PositionError::TooManyX:
    case PositionError::TooManyO:
        return tr("%1 has too many marks: the players take turns, so only whoever starts can be "
                  "ahead, and only by one.")
            .arg(error == PositionError::TooManyX ? sides.x : sides.o);
    case PositionError::BothHaveLines:
        return tr("Both sides have a line, but the game ends with the first.");
    case PositionError::PlayedAfterLine:
        return tr("A move was made after a line had ended the game.");
    case PositionError::ForbiddenMove:
        return tr("%1’s last move must have been one that renju forbids.").arg(sides.x);
    case PositionError::SeparateLines: break;
    }
    return tr(
        "No single move could have completed all those lines, and the game ends with the first.");
}

QString ErrorText::of(MoveError error, const QString& cell)
{
    switch (error) {
    case MoveError::GameOver: return tr("%1 cannot be played: the game is over.").arg(cell);
    case MoveError::OffBoard: return tr("%1 is off the board.").arg(cell);
    case MoveError::NotGoneYet:
        return tr("%1 is not free yet: its mark vanishes only after the move.").arg(cell);
    case MoveError::BoardClosed:
        return tr("%1 is in a small board that is already won or full.").arg(cell);
    case MoveError::WrongBoard:
        return tr("%1 is not in the small board that the last move points to.").arg(cell);
    case MoveError::Overline:
        return tr("%1 is forbidden in renju: it makes an overline, six or more in a row.")
            .arg(cell);
    case MoveError::DoubleFour:
        return tr("%1 is forbidden in renju: it makes a double four.").arg(cell);
    case MoveError::DoubleThree:
        return tr("%1 is forbidden in renju: it makes a double three.").arg(cell);
    case MoveError::NotAllowed: return tr("The rules do not allow %1 now.").arg(cell);
    case MoveError::Taken: break;
    }
    return tr("%1 is already taken.").arg(cell);
}

QString ErrorText::of(SyntaxError error, const QString& text)
{
    switch (error) {
    case SyntaxError::Empty:
        return text.isEmpty()
                   ? tr("There is no position or move in it.")
                   : tr("There is no position or move in it: “%1” was taken for a title.")
                         .arg(text);
    case SyntaxError::NotACell:
        return tr("“%1” is not a cell. Write a column letter and a row number, such as b2.")
            .arg(text);
    case SyntaxError::NotAMark:
        return tr("“%1” is not a mark. Write a position with x, o and a dot for an empty cell, "
                  "such as x../.o./...")
            .arg(text);
    case SyntaxError::UnevenRows:
        return tr("The row “%1” is not as long as the first row.").arg(text);
    case SyntaxError::NotABoardSize:
        return tr("“%1” is not a board size. Write width and height, such as 4x4.").arg(text);
    case SyntaxError::NotABoard:
        return tr("Its cells do not make a board. Each must be X, O or empty, rows must be equally "
                  "long, and a single list must fill a square.");
    case SyntaxError::TooLong:
        return tr("It is longer than %1 kB, far too long for a position or a game.")
            .arg(maxTypedLength / 1000);
    case SyntaxError::MovesOnly:
        return tr("In this game the marks alone do not make a position. Give the moves from the "
                  "start instead.");
    case SyntaxError::WrongSide:
        return tr("%1 is given to the side that is not to move.").arg(text);
    case SyntaxError::WrongTurn:
        return tr("“%1” does not fit the position. A mark or a move may be missing.").arg(text);
    case SyntaxError::OutOfOrder:
        return tr("The number of %1 does not follow from the one before. Give every move, in the "
                  "order of play.")
            .arg(text);
    case SyntaxError::StrayText:
        return tr("“%1” is not a row of the board, a move or a title.").arg(text);
    case SyntaxError::MoveInWords:
        return tr("“%1” seems to be a move in words. Write it as a cell, such as b2.").arg(text);
    case SyntaxError::OtherLabels:
        return tr("The board’s labels name the cells in another way than this program, where a1 "
                  "and 1 are at the top left. Mark “%1” on the board instead.")
            .arg(text);
    case SyntaxError::CellOrNot:
        return tr("“%1” could be a cell, or a label or a time. Give the moves alone.").arg(text);
    case SyntaxError::SecondGame:
        return tr("A second board or list of moves begins at “%1”. Give one game, with its moves "
                  "in the order of play.")
            .arg(text);
    case SyntaxError::NotARecordedMove: return tr("“%1” is not a point of the board.").arg(text);
    case SyntaxError::StrayInRecord: return tr("The record is damaged at “%1”.").arg(text);
    case SyntaxError::RecordBreaksOff: return tr("The record breaks off: a bracket is not closed.");
    case SyntaxError::OtherRule:
        return tr("The record’s rule is %1, which this program does not play. It plays freestyle, "
                  "exactly five and renju.")
            .arg(text);
    case SyntaxError::OtherGame:
        return tr("This is a record of %1, not of five in a row.").arg(text);
    case SyntaxError::SetUpAfterMoves:
        return tr("The record adds or removes stones after play has begun.");
    case SyntaxError::FromZeroOrOne:
        return tr("It does not show whether rows and columns count from 0 or from 1.");
    case SyntaxError::RuledOrEmptyRows:
        return tr("It does not show whether the lines of dashes are rules or empty rows.");
    case SyntaxError::NumberedOrNot:
        return tr("It does not show whether the first number of each line counts the moves or is a "
                  "move.");
    case SyntaxError::WrongBoardSize: break;
    }
    return tr("The position is %1, which is not the size of the chosen board.").arg(text);
}

QString ErrorText::of(const NotationError& error)
{
    if (const auto* cause = std::get_if<PositionError>(&error.cause);
        cause && !error.readings.empty()) {
        const QString other = GameText::mark(error.readings.front().start().first());
        if (*cause == PositionError::TooManyX || *cause == PositionError::TooManyO)
            return tr("%1 has more marks: either %1 started or the position is mistyped.")
                .arg(other);
        return tr("A move follows the end of the game: either %1 started or the position is "
                  "mistyped.")
            .arg(other);
    }
    const auto sentence = [text = quotable(error.text)](auto cause) {
        if constexpr (requires { of(cause, text); })
            return of(cause, text);
        else
            return of(cause);
    };
    QString cause = std::visit(sentence, error.cause);
    if (error.moveNumber > 0)
        cause = tr("Move %1: %2").arg(QString::number(error.moveNumber), cause);
    return error.line > 0 ? tr("Line %1. %2").arg(QString::number(error.line), cause) : cause;
}

QString ErrorText::of(const FileError& error)
{
    using enum FileError::Kind;
    switch (error.kind) {
    case CannotRead: return tr("It cannot be read: %1.").arg(error.detail);
    case TooLarge: return tr("It is larger than 1 MB, far too large for a game.");
    case NotText: return tr("It is not text, or not saved as UTF-8.");
    case TooDeep: return tr("It is nested far too deeply for a game.");
    case BadJson:
        return tr("It is damaged: the JSON has a fault at or just before line %1.")
            .arg(error.detail);
    case WrongFormat: return tr("It is not a Tic-Tac-Toe game file.");
    case NewerVersion:
        return tr("It was saved by a newer Tic-Tac-Toe (format version %1). Update to open it.")
            .arg(error.detail);
    case BadField: return tr("The field “%1” is missing or has a wrong value.").arg(error.detail);
    case UnknownRule:
        return tr("It has a rule that this version does not know: “%1”.")
            .arg(quotable(error.detail));
    case BadGame: break;
    }
    return of(error.notation.value());
}

QString ErrorText::refusal(MoveError error, Cell cell)
{
    switch (error) {
    case MoveError::WrongBoard: return tr("Play in the lit board.");
    case MoveError::BoardClosed: return tr("That small board is already won or full.");
    case MoveError::NotGoneYet:
        return tr("The faded mark leaves with this move: its cell is not free yet, and it "
                  "completes no line.");
    default: return of(error, toText(cell));
    }
}

QString ReadingText::note(const Reading& reading)
{
    const Game& game = reading.game;
    switch (reading.inferred) {
    case Inferred::Nothing: return {};
    case Inferred::Position:
        return tr("Read as a %1 board with %2 starting: %3")
            .arg(boardSizeText(game.rules()), GameText::mark(game.start().first()),
                 briefNotation(game));
    case Inferred::Moves:
        return tr("Read as moves on %1 with %2 starting: %3")
            .arg(boardSizeText(game.rules()), GameText::mark(game.start().first()),
                 briefNotation(game));
    case Inferred::Record:
        return tr("Read as a record on %1. %2")
            .arg(boardSizeText(game.rules()), GameText::goal(game.rules()));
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
        .arg(QString::number(game.rules().lineLength), boardSizeText(game.rules()));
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
    return {boardSizeText(error.readings.front().rules()),
            boardSizeText(error.readings.back().rules())};
}

QStringList ReadingText::readings(const NotationError& error)
{
    QStringList lines = choices(error);
    for (qsizetype index = 0; index < lines.size(); ++index)
        lines[index] = tr("%1: %2").arg(lines[index], briefNotation(error.readings[index]));
    return lines;
}

} // namespace ttt
