#include "app/cli/review.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "storage/game_file.h"
#include "text/coach_text.h"
#include "text/error_text.h"
#include "text/game_text.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ttt::cli {

namespace {

Expected<GameRecord, QString> gameToReview(const QString& input, const RuleChoices& rules)
{
    QString text = input;
    if (input == "-") {
        text.clear();
        for (auto line = console::readLine(); line && text.size() <= maxDocumentBytes;
             line = console::readLine())
            text += *line + '\n';
    }
    const bool isFile = input != "-" && QFileInfo::exists(input);
    const auto record = isFile ? readGameFile(input, {rules}) : readGame(text.toUtf8(), {rules});
    if (record)
        return *record;

    const QString cause = ErrorText::of(record.error());
    if (isFile)
        return input + ": " + cause;
    if (input.contains(QRegularExpression(R"(\.(tictactoe|json|txt)$)")))
        return Terminal::tr("There is no file “%1”.").arg(input);
    const bool beginsLikeMoves = record.error().notation && record.error().notation->moveNumber > 1;
    if (input == "-" || beginsLikeMoves || input.contains(' '))
        return cause;
    return Terminal::tr("There is no file “%1”, and it is not a list of moves. %2")
        .arg(input, cause);
}

QJsonObject reviewToJson(const ReviewedMove& move)
{
    return {{"cell", GameText::cell(move.played.move.cell)},
            {"grade", fromKey(keyOf(move.played.grade))},
            {"proven", move.played.proven},
            {"best", cellsToJson(move.best)},
            {"reason", fromKey(keyOf(move.played.reason))},
            {"punishment", cellsToJson(move.continuation)}};
}

void printReviewed(int number, const ReviewedMove& move)
{
    console::printLine(QString("%1. %2 %3  [%4] %5")
                           .arg(number, 3)
                           .arg(GameText::mark(move.played.side),
                                GameText::cell(move.played.move.cell),
                                CoachText::grade(move.played), CoachText::reason(move.played)));
    for (const QString& note : {CoachText::continuation(move), CoachText::better(move)}) {
        if (!note.isEmpty())
            console::printLine(QString(11, ' ') + note);
    }
}

int runReview(const Arguments& arguments)
{
    if (arguments.words().isEmpty())
        throw Refusal(Terminal::tr("review needs moves or a game file."));
    // Moves may come without quotes, as separate words.
    const auto record = gameToReview(arguments.words().join(' '), arguments.rules());
    if (!record)
        throw Refusal(record.error());
    const Game& game = record->game;

    int number = 0;
    const auto moves = review(game, arguments.limits(), [&](const ReviewedMove& move) {
        if (!arguments.isSet("json"))
            printReviewed(++number, move);
    });
    if (arguments.isSet("json")) {
        QJsonArray list;
        for (const ReviewedMove& move : moves)
            list.append(reviewToJson(move));
        const auto turning = turningPoint(moves);
        printJson({{"moves", list}, {"turning_point", turning ? *turning + 1 : QJsonValue()}});
        return 0;
    }
    if (const auto result = game.result())
        console::printLine(GameText::outcome(result->outcome));
    console::printLine(CoachText::turningPoint(moves));
    return 0;
}

} // namespace

Command reviewCommand()
{
    return {.names = {"review"},
            .synopsis = "[--json] MOVES|FILE",
            .summary = Terminal::tr("Grade and explain each move of a game."),
            .run = runReview,
            .flags = {"json"},
            .mostWords = Command::anyNumber};
}

} // namespace ttt::cli
