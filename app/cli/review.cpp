#include "app/cli/arguments.h"

#include "app/cli/input.h"
#include "app/cli/output.h"
#include "coach/coach_text.h"
#include "rules/game_text.h"

#include <QFileInfo>

#include <map>

namespace ttt::cli {

namespace {

QJsonObject reviewToJson(const ReviewedMove& move)
{
    const bool isMistake = move.played.grade == Grade::Mistake;
    return {{"cell", toText(move.played.move.cell)},
            {"grade", keyOf(move.played.grade)},
            {"proven", move.played.proven},
            {"best", cellsToJson(move.best)},
            {"reason", move.played.reason.key()},
            {"punishment", cellsToJson(isMistake ? move.continuation : std::vector<Cell>())}};
}

void printReviewed(int number, const ReviewedMove& move)
{
    console::printLine(QString("%1. %2 %3  [%4] %5")
                           .arg(number, 3)
                           .arg(GameText::mark(move.played.side), toText(move.played.move.cell),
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
    const QString input = arguments.words().join(' ');
    const Game game = input != "-" && QFileInfo::exists(input)
                          ? gameInFile(input, arguments.rules())
                          : gameIn(input == "-" ? restOfInput() : input, arguments.rules());

    // Each move is printed as soon as all before it have been.
    std::map<int, ReviewedMove> graded;
    int printed = 0;
    const auto print = [&](int index, const ReviewedMove& move) {
        graded.insert_or_assign(index, move);
        for (; graded.contains(printed) && !arguments.isSet("json"); ++printed)
            printReviewed(printed + 1, graded.at(printed));
    };
    const auto moves = review(game, arguments.limits(timeToReview(game)), print);
    if (arguments.isSet("json")) {
        QJsonArray list;
        for (const ReviewedMove& move : moves)
            list.append(reviewToJson(move));
        const auto turning = turningPoint(moves);
        const auto result = game.result();
        printJson({{"moves", list},
                   {"status", statusOf(result ? std::optional(result->outcome) : std::nullopt)},
                   {"turning_point", turning ? *turning + 1 : QJsonValue()}});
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
