// The commands that answer a question about a position.

#include "app/cli/commands.h"
#include "rules/typed_text.h"
#include "words/coach_words.h"
#include "words/error_words.h"
#include "words/game_words.h"

#include <QElapsedTimer>

#include <algorithm>
#include <cmath>

namespace ttt::cli {

namespace {

/// Someone who asks for a value will wait longer than an opponent does.
constexpr std::chrono::milliseconds timeForAValue{5'000};

/// Prints its answer, or returns why there is none.
using Answer = std::function<std::optional<QString>(const Position&)>;

std::optional<QString> answerText(const QString& text, const RuleChoices& rules,
                                  const Answer& answer)
{
    const auto position = parsePosition(text.toStdString(), rules);
    return position ? answer(*position) : ErrorWords::of(position.error());
}

/// Stops at the first bad line, so that the answers always line up with the input.
int answerEachPosition(const Arguments& arguments, const Answer& answer)
{
    if (arguments.input != "-") {
        const auto error = arguments.input ? answerText(*arguments.input, arguments.rules, answer)
                                           : answer(Position(*arguments.rules.rules()));
        return error ? console::complain(*error) : 0;
    }
    for (int number = 1; const auto line = console::readLine(); ++number) {
        if (normalised(line->toStdString()).empty())
            continue;
        if (const auto error = answerText(*line, arguments.rules, answer))
            return console::complain(
                Terminal::tr("line %1: %2").arg(QString::number(number), *error));
    }
    return 0;
}

template <typename Search>
auto timed(const Search& search)
{
    QElapsedTimer timer;
    timer.start();
    auto result = search();
    return std::pair(std::move(result),
                     std::round(static_cast<double>(timer.nsecsElapsed()) / 1e3) / 1e3);
}

QJsonValue valueToJson(std::optional<Value> value)
{
    constexpr std::array keys{"loss", "draw", "win"};
    return value ? keys.at(static_cast<std::size_t>(*value)) : QJsonValue();
}

QJsonObject solutionToJson(const Position& position, const Solution& solution, double ms)
{
    const auto outcome = position.outcome();
    return {{"position", fromKey(toText(position))},
            {"status", outcome ? keyOf(*outcome) : "playing"},
            {"to_move", outcome ? QJsonValue() : GameWords::mark(position.sideToMove()).toLower()},
            {"value", valueToJson(solution.value)},
            {"nodes", static_cast<qint64>(solution.nodes)},
            {"ms", ms}};
}

QString summary(const Position& position, const Solution& solution, double ms)
{
    if (position.isTerminal())
        return Terminal::tr("The game is over. %1").arg(GameWords::outcome(position));
    return Terminal::tr("%1 to move. %2 (Positions visited: %3, in %4 ms.)")
        .arg(GameWords::mark(position.sideToMove()),
             CoachWords::outlook(position.sideToMove(), solution.value),
             QLocale().toString(static_cast<qint64>(solution.nodes)),
             QLocale().toString(ms, 'f', 1));
}

int printSolutions(const Arguments& arguments,
                   const std::function<Solution(const Position&)>& search)
{
    return answerEachPosition(arguments, [&](const Position& position) {
        const auto [solution, ms] = timed([&] { return search(position); });
        if (arguments.json)
            printJson(solutionToJson(position, solution, ms));
        else
            console::printLine(summary(position, solution, ms));
        return std::nullopt;
    });
}

QJsonObject analysisToJson(const Position& position, const Analysis& analysis, double ms)
{
    QJsonArray moves;
    for (const MoveAnalysis& move : analysis.moves) {
        moves.append(QJsonObject{{"cell", GameWords::cell(move.cell)},
                                 {"value", valueToJson(move.value)},
                                 {"plies", move.plies ? *move.plies : QJsonValue()}});
    }
    QJsonObject json = solutionToJson(position, {analysis.value, analysis.nodes}, ms);
    json["best"] = cellsToJson(analysis.best);
    json["moves"] = moves;
    return json;
}

QStringList moveValues(const Analysis& analysis)
{
    QStringList values;
    for (const MoveAnalysis& move : analysis.moves) {
        if (!move.value && !move.estimate)
            continue;
        const QString text = GameWords::cell(move.cell) + ' ' + CoachWords::moveValue(move);
        values << (analysis.isBest(move.cell) ? Terminal::tr("%1 (best)").arg(text) : text);
    }
    return values;
}

} // namespace

int runMove(const Arguments& arguments)
{
    Random random(arguments.seed);
    return answerEachPosition(arguments, [&](const Position& position) -> std::optional<QString> {
        if (position.isTerminal())
            return Terminal::tr("The game is over. %1").arg(GameWords::outcome(position));
        console::printLine(GameWords::cell(
            chooseMove(position, arguments.level, random.nextSeed(), arguments.limits())));
        return std::nullopt;
    });
}

int runSolve(const Arguments& arguments)
{
    return printSolutions(arguments, [&](const Position& position) {
        return solve(position, arguments.limits(timeForAValue));
    });
}

int runSearch(const Arguments& arguments)
{
    return printSolutions(arguments, [&](const Position& position) {
        return textbookSearch(position, arguments.algorithm, arguments.limits(timeForAValue));
    });
}

int runAnalyse(const Arguments& arguments)
{
    return answerEachPosition(arguments, [&](const Position& position) {
        const auto [analysis, ms] =
            timed([&] { return analyse(position, arguments.limits(timeForAValue)); });
        if (arguments.json) {
            printJson(analysisToJson(position, analysis, ms));
        } else {
            const QStringList parts =
                QStringList(summary(position, {analysis.value, analysis.nodes}, ms)) +
                moveValues(analysis);
            console::printLine(parts.join(arguments.input == "-" ? " | " : "\n  "));
        }
        return std::nullopt;
    });
}

} // namespace ttt::cli
