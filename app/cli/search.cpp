#include "app/cli/search.h"

#include "app/cli/output.h"
#include "app/cli/positions.h"
#include "classroom/minimax/text_trace.h"
#include "classroom/minimax/trace.h"
#include "classroom/minimax/tree_error_text.h"

namespace ttt::cli {

namespace {

using textbook::Answer;
using textbook::NumberTree;
using textbook::Problem;

textbook::Options searchOptionsIn(const Arguments& arguments)
{
    const auto algorithm =
        arguments.choice("algorithm", {"minimax", "alphabeta", "table", "symmetry"});
    const auto order = arguments.choice("order", {"reading", "centre", "best", "worst"});
    const auto evaluation = arguments.choice("evaluate", {"zero", "lines", "sooner"});
    const auto depth = arguments.number("depth", 0, Rules::maxCells);
    return {textbook::allAlgorithms.at(*algorithm), textbook::allOrders.at(order.value_or(0)),
            depth ? std::optional(static_cast<int>(*depth)) : std::nullopt,
            textbook::allEvaluations.at(evaluation.value_or(0))};
}

Answer searchAndTrace(const Problem& problem, const Arguments& arguments)
{
    const Limits limits = arguments.limits(timeForAValue);
    if (!arguments.isSet("trace"))
        return textbook::search(problem, limits);

    // A pager holds the search up, so by default its length is limited and not its time.
    const Limits byLength{.time = std::nullopt, .nodes = textbook::maxTraceNodes};
    std::string pending; // printing flushes, which is slow for a million lines
    const auto flush = [&] { console::print(QString::fromStdString(std::exchange(pending, {}))); };
    textbook::TextTrace trace(problem.options, arguments.isSet("time") ? limits : byLength,
                              [&](const std::string& line) {
                                  pending += line + '\n';
                                  if (pending.size() > 16'000)
                                      flush();
                              });
    const Answer answer = textbook::search(problem, textbook::Horizon(problem), trace);
    flush();
    return answer;
}

/// The value is for the side to move, and only where the search saw every game to its end.
Solution solutionIn(const Answer& answer, const Position& position)
{
    if (!answer.score || answer.estimated || position.isTerminal())
        return {std::nullopt, answer.nodes};
    if (answer.score == 0)
        return {Value::Draw, answer.nodes};
    const bool wins = (answer.score > 0) == (position.sideToMove() == Mark::X);
    return {wins ? Value::Win : Value::Loss, answer.nodes};
}

void answerSearch(const Problem& problem, const Arguments& arguments)
{
    const auto [answer, ms] = timed([&] { return searchAndTrace(problem, arguments); });
    const Position* position = problem.root.position();
    const QString move = answer.move ? fromKey(problem.root.nameOf(*answer.move)) : QString();
    if (arguments.isSet("json")) {
        QJsonObject json = position ? solutionToJson(*position, solutionIn(answer, *position), ms)
                                    : QJsonObject{{"tree", fromKey(problem.root.text())},
                                                  {"nodes", static_cast<qint64>(answer.nodes)},
                                                  {"ms", ms}};
        json["score"] = answer.score ? *answer.score : QJsonValue();
        json["move"] = answer.move ? move : QJsonValue();
        printJson(json);
        return;
    }
    QStringList sentences{position ? solutionToText(*position, solutionIn(answer, *position), ms)
                                   : Terminal::tr("Nodes visited: %L1.").arg(answer.nodes)};
    if (answer.score)
        sentences << Terminal::tr("Score: %1.").arg(*answer.score);
    if (answer.move)
        sentences << Terminal::tr("Move: %1.").arg(move);
    console::printLine(sentences.join(' '));
}

NumberTree treeIn(const Arguments& arguments, const textbook::Options& options)
{
    if (!arguments.words().isEmpty() || options.depth || arguments.isSet("evaluate") ||
        options.order == textbook::Order::Centre) {
        throw Refusal(
            Terminal::tr("--tree takes no position, --depth, --evaluate or --order centre."));
    }
    const auto tree =
        NumberTree::parse(arguments.text("tree").toStdString(), arguments.rules().first);
    if (!tree)
        throw Refusal(TreeErrorText::of(tree.error()));
    return *tree;
}

int runSearch(const Arguments& arguments)
{
    const textbook::Options options = searchOptionsIn(arguments);
    if (arguments.isSet("tree")) {
        answerSearch({treeIn(arguments, options), options}, arguments);
        return 0;
    }
    return answerEachPosition(arguments, [&](const Position& position) {
        if (!position.tools().explorer)
            throw Refusal(Terminal::tr("The textbook searches do not play this game."));
        answerSearch({position, options}, arguments);
    });
}

} // namespace

Command searchCommand()
{
    return {.names = {"search"},
            .synopsis = "--algorithm minimax|alphabeta|table|symmetry [--json] [--trace]\n"
                        "         [--order reading|centre|best|worst] [--depth N]\n"
                        "         [--evaluate zero|lines|sooner] [POSITION | --tree TREE]",
            .summary = Terminal::tr("Run a textbook search and count the positions it visits."),
            .run = runSearch,
            .options = {"algorithm", "order", "depth", "evaluate", "tree"},
            .flags = {"json", "trace"},
            .required = {"algorithm"},
            .mostWords = 1};
}

} // namespace ttt::cli
