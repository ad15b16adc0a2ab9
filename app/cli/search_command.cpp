#include "app/cli/arguments.h"

#include "app/cli/output.h"
#include "app/cli/positions.h"
#include "classroom/minimax/move_order.h"
#include "classroom/minimax/trace.h"
#include "classroom/minimax/typed_root.h"

namespace ttt::cli {

namespace {

using textbook::Answer;
using textbook::Exit;
using textbook::Move;
using textbook::NumberTree;
using textbook::Problem;
using textbook::State;
using textbook::Window;

/// Writes a search as it runs: a line on entering each position and one on leaving it, indented by
/// depth. It is for comparing with a program's own prints, so it is ASCII and never translated.
class TextTrace : public textbook::NodeCounter {
public:
    TextTrace(const textbook::Options& options, Limits limits)
        : NodeCounter(std::move(limits)), m_options(options)
    {
    }

    void enters(const State& state, Window window) override;
    void tries(Move move) override;
    void exits(int value, Exit exit) override;

    /// Prints the lines that are still held back.
    void flush() { console::print(std::exchange(m_pending, {})); }

private:
    void addLine(const QString& line);

    struct Call {
        State state;
        QString name;
        std::vector<Move> untried;
    };

    textbook::Options m_options;
    QString m_pending; ///< Printing a million lines one at a time would be slow.
    std::vector<Call> m_calls;
    QString m_nextName = "root";
};

QString asPythonPrints(int value)
{
    if (std::abs(value) == textbook::infinity)
        return value < 0 ? "-inf" : "inf";
    return QString::number(value);
}

QString indentFor(const State& state)
{
    return QString(2 * state.depth(), ' ');
}

void TextTrace::addLine(const QString& line)
{
    m_pending += line + '\n';
    if (m_pending.size() > 16'000)
        flush();
}

void TextTrace::enters(const State& state, Window window)
{
    NodeCounter::enters(state, window);
    m_calls.push_back({state, m_nextName, movesByPlace(state, m_options.order)});
    QString line = indentFor(state) + "> " + m_nextName;
    if (m_options.prunes())
        line += " alpha=" + asPythonPrints(window.alpha) + " beta=" + asPythonPrints(window.beta);
    addLine(line);
}

void TextTrace::tries(Move move)
{
    NodeCounter::tries(move);
    std::erase(m_calls.back().untried, move);
    m_nextName = m_calls.back().state.nameOf(move);
}

void TextTrace::exits(int value, Exit exit)
{
    NodeCounter::exits(value, exit);
    const Call& call = m_calls.back();
    QString line = indentFor(call.state) + "< " + call.name + " value=" + asPythonPrints(value);
    if (exit == Exit::FoundInTable)
        line += " table";
    if (exit == Exit::Cut) {
        for (const Move move : call.untried) {
            line += move == call.untried.front() ? " pruned=" : ",";
            line += call.state.nameOf(move);
        }
    }
    addLine(line);
    m_calls.pop_back();
}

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
    TextTrace trace(problem.options, arguments.isSet("time") ? limits : byLength);
    const Answer answer = textbook::search(problem, trace);
    trace.flush();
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
    const QString move = answer.move ? problem.root.nameOf(*answer.move) : QString();
    if (arguments.isSet("json")) {
        QJsonObject json = position ? solutionToJson(*position, solutionIn(answer, *position), ms)
                                    : QJsonObject{{"tree", problem.root.text()},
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
    else
        sentences << Terminal::tr("The search was stopped before its end. Give it --depth or more "
                                  "--time.");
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
    const auto tree = NumberTree::parse(
        arguments.text("tree"), arguments.rules().first,
        static_cast<int>(arguments.number("branching", 2, NumberTree::maxNodes).value_or(0)));
    if (!tree) {
        const bool isFlat = tree.error().cause == textbook::TreeError::Cause::Flat;
        throw Refusal(
            textbook::TreeErrorText::of(tree.error()) +
            (isFlat ? ' ' + Terminal::tr("Or give --branching N, for N moves in each position.")
                    : QString()));
    }
    return *tree;
}

int runSearch(const Arguments& arguments)
{
    const textbook::Options options = searchOptionsIn(arguments);
    if (arguments.isSet("tree")) {
        answerSearch({treeIn(arguments, options), options}, arguments);
        return 0;
    }
    if (arguments.isSet("branching"))
        throw Refusal(Terminal::tr("--branching is for the leaves given with --tree."));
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
                        "         [--evaluate zero|lines|sooner]\n"
                        "         [POSITION | [--branching N] --tree TREE]",
            .summary = Terminal::tr("Run a textbook search and count the positions it visits."),
            .run = runSearch,
            .options = {"algorithm", "order", "depth", "evaluate", "tree", "branching"},
            .flags = {"json", "trace"},
            .required = {"algorithm"},
            .mostWords = 1};
}

} // namespace ttt::cli
