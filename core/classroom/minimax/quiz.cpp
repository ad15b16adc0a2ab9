#include "classroom/minimax/quiz.h"

#include "formats/typed_text.h"

#include <QSet>

#include <map>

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

std::vector<State> similarRoots(const Problem& problem, int count, Seed seed,
                                const std::stop_token& stop)
{
    struct Candidate {
        State root;
        int alikeBefore = 0;    ///< Earlier candidates with the same cuts.
        std::ptrdiff_t gap = 0; ///< In nodes, from the model.
    };
    const State& model = problem.root;
    const SharedTrace wanted = record(problem, stop);
    Random random(seed);
    std::vector<Candidate> candidates;
    QSet<QString> seen{model.text()};
    std::map<std::vector<int>, int> timesOfCuts;
    std::ptrdiff_t nodes = 0;
    for (int tries = 0; wanted && tries < 2'000 && nodes < maxTraceNodes; ++tries) {
        const State root = model.position() ? randomLike(*model.position(), random)
                                            : randomLike(*model.numbers(), random);
        const SharedTrace trace = record({root, problem.options}, stop);
        if (!trace)
            return {};
        nodes += std::ssize(trace->nodes);
        const bool lacksACut = trace->cutOffs.empty() && !wanted->cutOffs.empty();
        if (root.isTerminal() || lacksACut || seen.contains(root.text()))
            continue;
        seen << root.text();
        std::vector<int> cuts; // the sizes of the subtrees that were searched say where they are
        std::ranges::transform(trace->nodes, std::back_inserter(cuts), &Trace::Node::size);
        candidates.push_back({root, timesOfCuts[cuts]++,
                              std::abs(std::ssize(trace->nodes) - std::ssize(wanted->nodes))});
    }

    // Each pattern may be used twice before any is used more often, the nearest in size first.
    std::ranges::stable_sort(candidates, {}, [](const Candidate& each) {
        return std::pair(std::max(each.alikeBefore, 1), each.gap);
    });
    candidates.resize(std::min<std::size_t>(candidates.size(), count));
    std::ranges::stable_sort(candidates, {}, &Candidate::alikeBefore);
    std::vector<State> roots;
    std::ranges::transform(candidates, std::back_inserter(roots), &Candidate::root);
    return roots;
}

} // namespace ttt::textbook
