#include "app/cli/positions.h"

#include "app/cli/input.h"
#include "app/cli/output.h"
#include "app/cli/players.h"
#include "coach/coach_text.h"
#include "rules/game_text.h"

namespace ttt::cli {

namespace {

QString gameOverText(const Position& position)
{
    return Terminal::tr("The game is over. %1").arg(GameText::outcome(*position.outcome()));
}

QJsonValue valueToJson(std::optional<Value> value)
{
    constexpr std::array keys{"loss", "draw", "win"};
    return value ? keys.at(static_cast<std::size_t>(*value)) : QJsonValue();
}

QJsonObject analysisToJson(const Position& position, const Analysis& analysis, double ms)
{
    QJsonArray moves;
    for (const MoveAnalysis& move : analysis.moves) {
        QJsonObject entry{{"cell", toText(move.cell)},
                          {"value", valueToJson(move.value)},
                          {"plies", move.plies ? *move.plies : QJsonValue()}};
        if (!move.line.empty())
            entry["line"] = cellsToJson(move.line);
        moves.append(entry);
    }
    QJsonObject json = solutionToJson(position, {analysis.value, analysis.nodes}, ms);
    json["best"] = cellsToJson(analysis.best);
    json["moves"] = moves;
    json["depth"] = analysis.depth;
    return json;
}

/// Of every move that has one, or else of just those that have lines.
QStringList moveValues(const Analysis& analysis, bool withLines)
{
    QStringList values;
    for (const MoveAnalysis& move : analysis.bestFirst()) {
        QString text = toText(move.cell) + ' ' + CoachText::moveValue(move);
        if (analysis.isBest(move.cell))
            text = Terminal::tr("%1 (best)").arg(text);
        if (!withLines)
            values << text;
        else if (!move.line.empty())
            values << text + ": " + toText(move.line);
    }
    return values;
}

int runMove(const Arguments& arguments)
{
    Random random(arguments.seed());
    const auto player = makeComputerPlayer({PlayerKind::Computer, levelIn(arguments, "level")});
    player->beginGame({});
    const Limits limits = arguments.limits();
    return answerEachPosition(arguments, [&](const Position& position) {
        if (position.isTerminal())
            throw Refusal(gameOverText(position));
        console::printLine(toText(*player->chooseMove(Game(position), random.nextSeed(), limits)));
    });
}

int runSolve(const Arguments& arguments)
{
    const Limits limits = arguments.limits(timeForAValue);
    return answerEachPosition(arguments, [&](const Position& position) {
        const auto [solution, ms] = timed([&] { return solve(position, limits); });
        if (arguments.isSet("json"))
            printJson(solutionToJson(position, solution, ms));
        else
            console::printLine(solutionToText(position, solution, ms));
    });
}

int runAnalyse(const Arguments& arguments)
{
    Limits limits = arguments.limits(timeForAValue);
    limits.lines = static_cast<int>(arguments.number("lines", 1, Rules::maxCells).value_or(0));
    return answerEachPosition(arguments, [&](const Position& position) {
        const auto [analysis, ms] = timed([&] { return analyse(position, limits); });
        if (arguments.isSet("json")) {
            printJson(analysisToJson(position, analysis, ms));
        } else {
            const QStringList parts =
                QStringList(solutionToText(position, {analysis.value, analysis.nodes}, ms)) +
                moveValues(analysis, limits.lines > 0);
            console::printLine(parts.join(arguments.words().value(0) == "-" ? " | " : "\n  "));
        }
    });
}

std::uint64_t perft(const Position& position, int depth)
{
    if (depth == 0)
        return 1;
    const std::vector<Cell> moves = position.legalMoves();
    if (depth == 1)
        return moves.size();
    std::uint64_t count = 0;
    for (const Cell move : moves)
        count += perft(position.result(move), depth - 1);
    return count;
}

int runPerft(const Arguments& arguments)
{
    const auto depth = static_cast<int>(*arguments.number("depth", 0, Rules::maxCells));
    return answerEachPosition(arguments, [depth](const Position& position) {
        console::printLine(QString::number(perft(position, depth)));
    });
}

} // namespace

Command moveCommand()
{
    return {.names = {"move"},
            .synopsis = "[--level LEVEL] [--seed N] [POSITION]",
            .summary = Terminal::tr("Print the cell that the computer plays."),
            .run = runMove,
            .options = {"level", "seed"},
            .mostWords = 1};
}

Command analyseCommand()
{
    return {.names = {"analyse", "analyze"},
            .synopsis = "[--lines N] [--json] [POSITION]",
            .summary = Terminal::tr(
                "Give the value of every legal move, or the best N with their lines of play."),
            .run = runAnalyse,
            .options = {"lines"},
            .flags = {"json"},
            .mostWords = 1};
}

Command solveCommand()
{
    return {.names = {"solve"},
            .synopsis = "[--json] [POSITION]",
            .summary = Terminal::tr("Give the value of the position."),
            .run = runSolve,
            .flags = {"json"},
            .mostWords = 1};
}

Command perftCommand()
{
    return {.names = {"perft"},
            .synopsis = "--depth N [POSITION]",
            .summary = Terminal::tr("Count the sequences of exactly N legal moves."),
            .run = runPerft,
            .options = {"depth"},
            .required = {"depth"},
            .mostWords = 1};
}

int answerEachPosition(const Arguments& arguments,
                       const std::function<void(const Position&)>& answer)
{
    const QStringList& words = arguments.words();
    if (words.isEmpty())
        answer(arguments.start());
    else if (words.first() == "-")
        readPositions(arguments.rules(), answer);
    else
        answer(gameIn(words.first(), arguments.rules()).position());
    return 0;
}

QJsonObject solutionToJson(const Position& position, const Solution& solution, double ms)
{
    const auto outcome = position.outcome();
    return {{"position", toText(position)},
            {"status", statusOf(outcome)},
            {"to_move", outcome ? QJsonValue() : GameText::mark(position.sideToMove()).toLower()},
            {"value", valueToJson(solution.value)},
            {"nodes", static_cast<qint64>(solution.nodes)},
            {"ms", ms}};
}

QString solutionToText(const Position& position, const Solution& solution, double ms)
{
    if (position.isTerminal())
        return gameOverText(position);
    return Terminal::tr("%1 to move. %2 (Positions visited: %3, in %4 ms.)")
        .arg(GameText::mark(position.sideToMove()), CoachText::outlook(position, solution.value),
             QLocale().toString(static_cast<qint64>(solution.nodes)),
             QLocale().toString(ms, 'f', 1));
}

} // namespace ttt::cli
