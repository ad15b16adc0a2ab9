#include "classroom/minimax/quiz.h"

#include "formats/typed_text.h"

namespace ttt::textbook {

namespace {

std::optional<Question::Kind> kindAskedAt(const Trace& trace, int index)
{
    const Trace::Step& step = trace.steps[index];
    if (step.action == Trace::Action::Leave) {
        const bool isWrittenThere =
            trace.problem.root.numbers() && trace.nodes[step.node].exit == Exit::Leaf;
        return isWrittenThere ? std::nullopt : std::optional(Question::Kind::Value);
    }
    if (!trace.problem.options.prunes())
        return std::nullopt;
    return step.action == Trace::Action::Enter ? Question::Kind::WindowOnEntry
                                               : Question::Kind::WindowAfterMove;
}

bool prunesAfter(const Trace& trace, int backUp)
{
    return trace.cutOffAfter(backUp) == backUp + 1;
}

bool hasMovesLeftAfter(const Trace& trace, int backUp)
{
    return trace.steps[backUp + 1].node != trace.steps[backUp].node || prunesAfter(trace, backUp);
}

State randomLike(const NumberTree& tree, Random& random)
{
    std::vector<int> numbers = tree.leaves();
    const auto [lowest, highest] = std::ranges::minmax(numbers);
    const int spread = std::max(9, highest - lowest);
    const int from = std::min(lowest, NumberTree::maxNumber - spread);
    for (int& number : numbers)
        number = from + random.below(spread + 1);
    return tree.withLeaves(numbers);
}

/// It may be a finished game.
State randomLike(const Position& model, Random& random)
{
    // A finished game is no exercise, and there is only one empty board.
    const std::size_t movesLeft = model.isTerminal() ? 4 : model.legalMoves().size();
    Position position(model.rules(), model.first());
    do {
        position = position.result(random.pick(position.legalMoves()));
    } while (position.legalMoves().size() > movesLeft);
    return position;
}

} // namespace

std::optional<Question> nextQuestion(const Trace& trace, std::optional<Question> after)
{
    if (after && after->kind == Question::Kind::WindowAfterMove &&
        hasMovesLeftAfter(trace, after->step))
        return Question{Question::Kind::Prune, after->step};
    // The first step is given, so that there is a tree to show.
    for (int step = after ? after->step + 1 : 1; step <= trace.lastStep(); ++step) {
        if (const auto kind = kindAskedAt(trace, step))
            return Question{*kind, step};
    }
    return std::nullopt;
}

std::vector<int> rightAnswer(const Trace& trace, const Question& question)
{
    const Trace::Step& step = trace.steps.at(question.step);
    if (question.kind == Question::Kind::Prune)
        return {prunesAfter(trace, question.step) ? 1 : 0};
    if (question.kind == Question::Kind::Value)
        return {step.best};
    return {step.window.alpha, step.window.beta};
}

std::optional<int> parseScore(const QString& text)
{
    const QString typed = normalised(text);
    if (typed.contains("^[+-]?(inf|infinity|∞)$"_re))
        return typed.startsWith('-') ? -infinity : infinity;
    return parseNumber(typed);
}

std::optional<State> similarRoot(const Problem& problem, Seed seed, const std::stop_token& stop)
{
    const auto nodesOf = [&](const State& root) {
        const Limits limits{.time = std::nullopt, .stop = stop};
        return static_cast<std::int64_t>(
            search(withinNodeLimit({root, problem.options}), limits).nodes);
    };
    const State& model = problem.root;
    const std::int64_t wanted = nodesOf(model);
    Random random(seed);
    std::optional<State> closest;
    std::int64_t leastGap = 0;
    std::int64_t budget = maxTraceNodes; // of nodes, for all the candidates together
    for (int tries = 0; tries < 2'000 && budget > 0 && !stop.stop_requested(); ++tries) {
        const State candidate = model.position() ? randomLike(*model.position(), random)
                                                 : randomLike(*model.numbers(), random);
        if (candidate.isTerminal() || candidate == model)
            continue;
        const std::int64_t nodes = nodesOf(candidate);
        budget -= nodes;
        if (!closest || std::abs(nodes - wanted) < leastGap) {
            closest = candidate;
            leastGap = std::abs(nodes - wanted);
        }
        if (leastGap <= wanted / 20)
            break;
    }
    return stop.stop_requested() ? std::nullopt : closest;
}

std::vector<State> similarRoots(const Problem& problem, int count, Seed seed,
                                const std::stop_token& stop)
{
    constexpr int mostRepeatsInARow = 30;
    std::vector<State> roots;
    int repeats = 0;
    while (std::ssize(roots) < count && repeats < mostRepeatsInARow) {
        const auto root = similarRoot(problem, seed++, stop);
        if (!root)
            break;
        if (std::ranges::find(roots, *root) != roots.end()) {
            ++repeats;
        } else {
            roots.push_back(*root);
            repeats = 0;
        }
    }
    return roots;
}

} // namespace ttt::textbook
