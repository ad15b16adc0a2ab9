#include "app/cli/commands.h"
#include "storage/game_file.h"
#include "words/coach_words.h"
#include "words/error_words.h"
#include "words/game_words.h"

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

    const QString cause = ErrorWords::of(record.error());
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
    return {{"cell", GameWords::cell(move.played.move.cell)},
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
                           .arg(GameWords::mark(move.played.side),
                                GameWords::cell(move.played.move.cell),
                                CoachWords::grade(move.played), CoachWords::reason(move.played)));
    for (const QString& note : {CoachWords::continuation(move), CoachWords::better(move)}) {
        if (!note.isEmpty())
            console::printLine(QString(11, ' ') + note);
    }
}

} // namespace

int runReview(const Arguments& arguments)
{
    const auto record = gameToReview(*arguments.input, arguments.rules);
    if (!record)
        return console::complain(record.error());
    const Game& game = record->game;

    int number = 0;
    const auto moves = review(game, arguments.limits(), [&](const ReviewedMove& move) {
        if (!arguments.json)
            printReviewed(++number, move);
    });
    if (arguments.json) {
        QJsonArray list;
        for (const ReviewedMove& move : moves)
            list.append(reviewToJson(move));
        const auto turning = turningPoint(moves);
        printJson({{"moves", list}, {"turning_point", turning ? *turning + 1 : QJsonValue()}});
        return 0;
    }
    if (game.position().isTerminal())
        console::printLine(GameWords::outcome(game.position()));
    console::printLine(CoachWords::turningPoint(moves));
    return 0;
}

} // namespace ttt::cli
