#include "ui/classroom/explorer/text/search_text.h"

#include "rules/game_text.h"

#include <QStringList>

namespace ttt::explorer {

bool isMirror(const textbook::NodeView& answered, const textbook::NodeView& original)
{
    return answered.state != original.state;
}

QStringList SearchText::algorithms()
{
    return {tr("Plain minimax"), tr("Alpha-beta"), tr("With a table"), tr("With symmetry")};
}

QStringList SearchText::orders()
{
    return {tr("Reading order"), tr("Centre first"), tr("Best first"), tr("Worst first")};
}

QStringList SearchText::evaluations()
{
    return {tr("Wins only"), tr("Open lines"), tr("Sooner wins")};
}

QString SearchText::depth(std::optional<int> depth)
{
    return depth ? tr("Depth %1").arg(*depth) : tr("To the end");
}

QString SearchText::number(int value, const State& game)
{
    const bool isInfinite = std::abs(value) == textbook::infinity;
    const QString size = isInfinite ? QString("∞") : QString::number(std::abs(value));
    if (value < 0)
        return "−" + size;
    return value > 0 && (isInfinite || game.position()) ? '+' + size : size;
}

QString SearchText::score(const NodeView& node)
{
    if (!node.score || node.score->bound == textbook::Bound::Unknown)
        return "?";
    constexpr std::array signs{"", "≥\u00a0", "≤\u00a0"};
    return signs.at(static_cast<std::size_t>(node.score->bound)) +
           number(node.score->value, node.state);
}

QStringList SearchText::window(textbook::Window window, const State& game)
{
    return {"α = " + number(window.alpha, game), "β = " + number(window.beta, game)};
}

QString SearchText::role(Mark side)
{
    return side == Mark::X ? "MAX" : "MIN";
}

QString SearchText::player(Mark side, const State& game)
{
    return game.position() ? GameText::mark(side) : role(side);
}

QString SearchText::toMove(Mark side)
{
    return tr("%1 to move").arg(GameText::mark(side));
}

QString SearchText::turn(const State& state)
{
    const Mark side = state.sideToMove();
    if (!state.position())
        return state.isTerminal() ? tr("A leaf") : tr("%1 to move").arg(role(side));
    if (state.isTerminal())
        return GameText::outcome(*state.position()->outcome());
    return toMove(side) + " (" + role(side) + ')';
}

QString SearchText::unfinished()
{
    return tr("estimate");
}

QString SearchText::fromTable(const NodeView& answered, const NodeView& original)
{
    if (!isMirror(answered, original))
        return tr("from table");
    return original.path.size() == 1 ? tr("mirrors %1").arg(route(original)) : tr("mirror image");
}

QString SearchText::route(const NodeView& node)
{
    if (node.state.numbers())
        return node.name();
    QStringList cells;
    for (const textbook::Move move : node.path)
        cells << node.state.nameOf(move);
    return cells.join("→");
}

QString SearchText::status(const NodeView& node)
{
    if (node.score && node.score->bound != textbook::Bound::Unknown)
        return score(node);
    switch (node.status) {
    case textbook::Status::Pruned: return tr("pruned");
    case textbook::Status::Skipped: return tr("not needed");
    case textbook::Status::Done: return tr("value not found");
    default: return tr("no value yet");
    }
}

QString SearchText::title(const NodeView& node)
{
    const QString name = node.name();
    if (node.state.numbers())
        return tr("Node %1: %2").arg(name, status(node));
    if (node.path.empty())
        return tr("Starting position: %1").arg(status(node));
    //: A mark, a cell and a value: "X on b2: +1"
    return tr("%1 on %2: %3")
        .arg(GameText::mark(opponent(node.state.sideToMove())), name, status(node));
}

QString SearchText::legend(const textbook::Trace& trace)
{
    const textbook::Options& options = trace.problem.options;
    const int win = trace.horizon.highestScore();
    const QString bounds = options.prunes() ? tr("≤ and ≥: only a bound is known.") : QString();
    if (trace.problem.root.numbers())
        return join(tr("MAX takes the highest value, and MIN the lowest."), bounds);
    QString wins = tr("+%1: X wins. −%1: O wins.").arg(win);
    QString others =
        options.depth ? tr("0: no forced win within the depth limit.") : tr("0: a draw.");
    if (options.evaluation == textbook::Evaluation::Sooner)
        wins = tr("A win is worth %1 less its depth: + for X, − for O.").arg(win);
    if (options.evaluation == textbook::Evaluation::Lines && options.depth)
        others = tr("In between: the lines open to X less those open to O.");
    return join(join(wins, others), bounds);
}

QString SearchText::join(const QString& first, const QString& second)
{
    if (first.isEmpty() || second.isEmpty())
        return first + second;
    //: Two whole sentences
    return tr("%1 %2").arg(first, second);
}

} // namespace ttt::explorer
