#include "app/cli/input.h"

#include "app/cli/output.h"
#include "formats/error_text.h"
#include "formats/records.h"
#include "formats/typed_moves.h"
#include "formats/typed_text.h"
#include "rules/game_text.h"
#include "storage/game_file.h"

#include <QFileInfo>

#include <set>

namespace ttt::cli {

namespace {

using ReadResult = Expected<Reading, NotationError>;

QString howToChoose(const NotationError& error)
{
    const Game& first = error.readings.front();
    const auto* doubt = std::get_if<SyntaxError>(&error.cause);
    if (!doubt) {
        const QString side = GameText::mark(first.start().first());
        return Terminal::tr("If %1 started, give --first %2.").arg(side, side.toLower());
    }
    if (*doubt == SyntaxError::NumberedOrNot)
        return Terminal::tr("Write a move’s number as “1.”, or put the moves on one line.");
    const auto boardOption = [](const Game& game) {
        return "--board " + toText(RuleChoices::Size{game.rules().width, game.rules().height});
    };
    const QString choose = Terminal::tr("Choose with %1 or %2.");
    return *doubt == SyntaxError::FromZeroOrOne
               ? choose.arg("--from 0", "--from 1")
               : choose.arg(boardOption(first), boardOption(error.readings.back()));
}

/// What is wrong, and where the text has two readings, both and the option that chooses.
QString causeAndRemedy(const NotationError& error)
{
    QStringList lines(ErrorText::of(error));
    if (error.readings.size() > 1)
        lines << ReadingText::readings(error);
    if (!error.readings.empty())
        lines << howToChoose(error);
    return lines.join("\n  ");
}

QString causeAndRemedy(const FileError& error)
{
    return error.notation ? causeAndRemedy(*error.notation) : ErrorText::of(error);
}

/// Says so on standard error, once for each kind of inference.
void tellWhatWasInferred(const Reading& reading)
{
    static std::set<Inferred> told{Inferred::Nothing};
    if (told.insert(reading.inferred).second)
        console::remark(ReadingText::note(reading));
}

Position lastPositionOf(const ReadResult& reading)
{
    if (!reading)
        throw console::Refusal(causeAndRemedy(reading.error()));
    tellWhatWasInferred(*reading);
    return reading->game.position();
}

/// Whether the first line of the input could be a title, or the top of a board or of a list of
/// moves. If not, it is answered at once, since a program may be waiting for that answer.
bool mayGoOn(const QString& typed, const ReadResult& reading)
{
    if (isRecord(typed))
        return psq::begins(typed) || !reading;
    const QString line = inPlainCharacters(typed);
    if (reading) {
        if (reading->game.moveCount() == 0) // a whole board, unless it is the rule above one
            return consistsOf(line, u"- \t");
        const TypedMoves moves = scanMoves(line);
        const bool isLabelled = !moves.empty() && moves.size() <= 2 &&
                                (moves.front().side || !moves.front().label.isEmpty());
        const bool isNumbered = (!moves.empty() && moves.front().moveNumber) ||
                                line.contains(R"(^1\s+[a-z]\d+\s*$)"_re);
        const bool isTopOfABoard = line.contains(R"(\||^\s+[01]\s+[12]\s+[23])"_re);
        return isLabelled || isNumbered || isTopOfABoard;
    }
    const NotationError& error = reading.error();
    const bool isNotation = line.contains('/') && !line.startsWith("//");
    return !isNotation && (error.readings.empty() || line.contains(R"(^\s*1[.)])"_re)) &&
           !std::holds_alternative<PositionError>(error.cause) &&
           !std::holds_alternative<MoveError>(error.cause) && !error.is(SyntaxError::TooLong);
}

/// Reads `line` together with the rest of the input, if it may go on there.
ReadResult readFromFirstLine(const QString& line, const QString& blanksAbove,
                             const RuleChoices& rules)
{
    auto alone = readTyped(line, rules);
    const QString rest = mayGoOn(line, alone) ? restOfInput() : QString();
    // Lines of notation after a bad one have no title: each was meant to get an answer.
    const QString whole = blanksAbove + line + '\n' + rest;
    if (rest.isEmpty() || (!alone && rest.contains('/') && !isRecord(whole)))
        return alone;
    if (whole.size() > maxDocumentBytes && isRecord(whole)) // its end has not been read
        throw console::Refusal(ErrorText::of(FileError{FileError::Kind::TooLarge}));
    return readTyped(whole, rules);
}

} // namespace

Game gameInFile(const QString& path, const RuleChoices& rules)
{
    if (!QFileInfo::exists(path))
        throw console::Refusal(Terminal::tr("There is no file “%1”.").arg(path));
    const auto text = readTextFile(path);
    const auto opened = text ? openGame(*text, {rules}) : text.error();
    if (!opened)
        throw console::Refusal(path + ": " + causeAndRemedy(opened.error()));
    tellWhatWasInferred({opened->record.game, opened->inferred});
    return opened->record.game;
}

Game gameIn(const QString& text, const RuleChoices& rules)
{
    // A name ends in a suffix, which is no cell and no row of marks.
    const bool isAFileName = text.contains(R"((?i)^[^\n]*\w\.(?![xo]+$)[a-z]{2,9}$)"_re);
    if (isAFileName && (QFileInfo::exists(text) || !readTyped(text, rules)))
        return gameInFile(text, rules);
    const auto opened = openGame(text, {rules});
    if (!opened)
        throw console::Refusal(causeAndRemedy(opened.error()));
    tellWhatWasInferred({opened->record.game, opened->inferred});
    return opened->record.game;
}

void readPositions(const RuleChoices& rules, const std::function<void(const Position&)>& use)
{
    QString blankLines; // above the first position: they may be its empty rows
    bool isFirst = true;
    for (int number = 1; const auto line = console::readLine(); ++number) {
        if (normalised(*line).isEmpty()) {
            blankLines = (blankLines + *line + '\n').right(Rules::maxCells);
            continue;
        }
        const ReadResult reading =
            isFirst ? readFromFirstLine(*line, blankLines, rules) : readTyped(*line, rules);
        isFirst = false;
        if (!reading && reading.error().line > 0) // it names its own line
            throw console::Refusal(causeAndRemedy(reading.error()));
        try {
            use(lastPositionOf(reading));
        } catch (const console::Refusal& refusal) {
            throw console::Refusal(
                Terminal::tr("line %1: %2").arg(QString::number(number), refusal.message));
        }
    }
}

std::vector<Game> gamesInFile(const QString& path, const RuleChoices& rules)
{
    const auto text = readTextFile(path);
    if (!text)
        throw console::Refusal(path + ": " + ErrorText::of(text.error()));
    std::vector<Game> games;
    int number = 0;
    for (const QString& line : text->split(R"(\r\n?|\n)"_re)) {
        ++number;
        if (normalised(line).isEmpty() || line.trimmed().startsWith('#'))
            continue;
        const ReadResult reading = readTyped(line, rules);
        if (!reading || reading->game.isOver()) {
            const QString cause = reading ? Terminal::tr("The game is already over.")
                                          : causeAndRemedy(reading.error());
            throw console::Refusal(path + ": " +
                                   Terminal::tr("line %1: %2").arg(QString::number(number), cause));
        }
        tellWhatWasInferred(*reading);
        games.push_back(reading->game);
    }
    if (games.empty())
        throw console::Refusal(path + ": " + ErrorText::of(NotationError{SyntaxError::Empty}));
    return games;
}

QString restOfInput()
{
    QString text;
    while (text.size() <= maxDocumentBytes) {
        const auto line = console::readLine();
        if (!line)
            break;
        text += *line + '\n';
    }
    return text;
}

} // namespace ttt::cli
