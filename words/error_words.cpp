#include "words/error_words.h"

#include <QDir>

namespace ttt {

namespace {

/// Short enough for a message, and with nothing that a terminal would act on.
QString quotable(const std::string& text)
{
    constexpr qsizetype longest = 24;
    QString shown = QString::fromStdString(text);
    if (shown.size() > longest)
        shown = shown.left(longest) + u'…';
    for (QChar& c : shown) {
        if (c.category() == QChar::Other_Control)
            c = QChar::ReplacementCharacter;
    }
    return shown;
}

} // namespace

QString ErrorWords::of(RulesError error)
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
    case RulesError::LineDoesNotFit: break;
    }
    return tr("The line does not fit: it can be no longer than the board’s longer side.");
}

QString ErrorWords::of(PositionError error)
{
    switch (error) {
    case PositionError::TooManyX:
        return tr("X has too many marks: the players take turns, so X is at most one ahead.");
    case PositionError::TooManyO:
        return tr("O has too many marks: X moves first, so O is never ahead.");
    case PositionError::BothHaveLines:
        return tr("Both sides have a line, but the game ends with the first.");
    case PositionError::PlayedAfterLine:
        return tr("A move was made after a line had ended the game.");
    case PositionError::SeparateLines: break;
    }
    return tr(
        "No single move could have completed all those lines, and the game ends with the first.");
}

QString ErrorWords::of(MoveError error, const QString& cell)
{
    switch (error) {
    case MoveError::GameOver: return tr("%1 cannot be played: the game is over.").arg(cell);
    case MoveError::OffBoard: return tr("%1 is off the board.").arg(cell);
    case MoveError::Taken: break;
    }
    return tr("%1 is already taken.").arg(cell);
}

QString ErrorWords::of(SyntaxError error, const QString& text)
{
    switch (error) {
    case SyntaxError::Empty: return tr("There is no position or move in it.");
    case SyntaxError::NotACell:
        return tr("“%1” is not a cell. Write a column letter and a row number, such as b2.")
            .arg(text);
    case SyntaxError::NotAMark:
        return tr("“%1” is not a mark. Write a position with x, o and a dot for an empty cell, "
                  "such "
                  "as x../.o./...")
            .arg(text);
    case SyntaxError::UnevenRows:
        return tr("The row “%1” is not as long as the first row.").arg(text);
    case SyntaxError::NotABoardSize:
        return tr("“%1” is not a board size. Write width and height, such as 4x4.").arg(text);
    case SyntaxError::WrongBoardSize: break;
    }
    return tr("The position is %1, which is not the size of the chosen board.").arg(text);
}

QString ErrorWords::of(const NotationError& error)
{
    const auto sentence = [text = quotable(error.text)](auto cause) {
        if constexpr (requires { of(cause, text); })
            return of(cause, text);
        else
            return of(cause);
    };
    const QString cause = std::visit(sentence, error.cause);
    return error.moveNumber > 0 ? tr("Move %1: %2").arg(QString::number(error.moveNumber), cause)
                                : cause;
}

QString ErrorWords::of(const FileError& error)
{
    using enum FileError::Kind;
    switch (error.kind) {
    case CannotRead: return tr("It cannot be read: %1.").arg(error.detail);
    case TooLarge: return tr("It is larger than 1 MB, far too large for a game.");
    case NotText: return tr("It is not text, or not saved as UTF-8.");
    case TooDeep: return tr("It is nested far too deeply for a game.");
    case BadJson: return tr("It is damaged: the JSON breaks off at line %1.").arg(error.detail);
    case WrongFormat: return tr("It is not a Tic-Tac-Toe game file.");
    case NewerVersion:
        return tr("It was saved by a newer Tic-Tac-Toe (format version %1). Update to open it.")
            .arg(error.detail);
    case BadField: return tr("The field “%1” is missing or has a wrong value.").arg(error.detail);
    case BadGame: break;
    }
    return of(error.notation.value());
}

QString ErrorWords::of(const Trouble& trouble)
{
    const QString path = QDir::toNativeSeparators(trouble.path);
    switch (trouble.kind) {
    case Trouble::Kind::CannotWrite:
        return tr("%1 cannot be saved (%2). You can play on, and what was saved before is safe.")
            .arg(path, trouble.detail.isEmpty() ? tr("the disk is full, read-only or busy")
                                                : trouble.detail);
    case Trouble::Kind::CannotRead:
        return tr("%1 cannot be read (%2). It is left as it is.").arg(path, trouble.detail);
    case Trouble::Kind::Damaged:
        return tr("%1 was damaged. What could be read is kept, and the original is set aside as "
                  "%2.")
            .arg(path, QFileInfo(trouble.detail).fileName());
    case Trouble::Kind::NewerVersion: break;
    }
    return tr("%1 is from a newer Tic-Tac-Toe. It is left as it is, and nothing is saved to it.")
        .arg(path);
}

} // namespace ttt
