#include "ui/explorer/search_words.h"

#include "text/game_text.h"

#include <algorithm>

namespace ttt::explorer {

using textbook::Exit;
using textbook::NodeState;
using textbook::NodeView;
using textbook::TraceCursor;

QString SearchWords::algorithm(Algorithm algorithm)
{
    switch (algorithm) {
    case Algorithm::Minimax: return tr("Plain minimax");
    case Algorithm::AlphaBeta: return tr("Alpha-beta");
    case Algorithm::Table: return tr("With a table");
    case Algorithm::Symmetry: break;
    }
    return tr("With symmetry");
}

QString SearchWords::idea(Algorithm algorithm)
{
    switch (algorithm) {
    case Algorithm::Minimax: return tr("Tries every move in every position.");
    case Algorithm::AlphaBeta: return tr("Skips moves that cannot change the answer.");
    case Algorithm::Table: return tr("Also remembers positions, in a transposition table.");
    case Algorithm::Symmetry: break;
    }
    return tr("Also treats rotations and reflections as one position.");
}

QString SearchWords::number(int value)
{
    constexpr std::array texts{"−∞", "−1", "0", "+1", "+∞"};
    return texts.at(value + textbook::infinity);
}

QString SearchWords::score(textbook::Score score)
{
    constexpr std::array signs{"", "≥\u00a0", "≤\u00a0"};
    return signs.at(static_cast<std::size_t>(score.bound)) + number(score.value);
}

QString SearchWords::role(Mark side)
{
    return side == Mark::X ? "MAX" : "MIN";
}

QString SearchWords::toMove(Mark side)
{
    return tr("%1 to move").arg(GameText::mark(side));
}

QString SearchWords::turn(const Position& position)
{
    if (position.isTerminal())
        return GameText::outcome(*position.outcome());
    return toMove(position.sideToMove()) + " (" + role(position.sideToMove()) + ')';
}

QString SearchWords::visited(qint64 count)
{
    return tr("Positions visited: %L1").arg(count);
}

QString SearchWords::fromTable()
{
    return tr("from table");
}

QString SearchWords::status(const NodeView& node)
{
    if (node.score)
        return score(*node.score);
    return node.state == NodeState::Pruned ? tr("pruned") : tr("no value yet");
}

QString SearchWords::node(const NodeView& node)
{
    if (!node.move())
        return tr("Starting position: %1").arg(status(node));
    //: A mark, a cell and a value: "X on b2: +1"
    return tr("%1 on %2: %3")
        .arg(GameText::mark(opponent(node.position.sideToMove())), GameText::cell(*node.move()),
             status(node));
}

QString SearchWords::nodeInFull(const TraceCursor& moment, const NodeView& node)
{
    QStringList lines{SearchWords::node(node), turn(node.position)};
    if (node.exit == Exit::FoundInTable)
        lines << fromTable();
    for (const NodeView& child : moment.childrenOf(node)) {
        if (child.state != NodeState::Waiting)
            lines << GameText::cell(*child.move()) + ": " + status(child);
    }
    return lines.join('\n');
}

QString SearchWords::sentence(const TraceCursor& moment)
{
    switch (moment.step().action) {
    case textbook::Trace::Action::Enter: return entering(moment.current());
    case textbook::Trace::Action::BackUp: return backingUp(moment);
    case textbook::Trace::Action::Leave: break;
    }
    return leaving(moment);
}

QString SearchWords::entering(const NodeView& node)
{
    const bool isMax = node.position.sideToMove() == Mark::X;
    if (!node.move()) {
        return isMax ? tr("X is to move, and looks for the highest value.")
                     : tr("O is to move, and looks for the lowest value.");
    }
    return (isMax ? tr("Suppose O plays %1. X then looks for the highest value.")
                  : tr("Suppose X plays %1. O then looks for the lowest value."))
        .arg(GameText::cell(*node.move()));
}

QString SearchWords::backingUp(const TraceCursor& moment)
{
    const NodeView child = moment.backedUp();
    return (moment.step().improves ? tr("%1 is worth %2, the best for %3 so far.")
                                   : tr("%1 is worth %2, no better than what %3 already has."))
        .arg(GameText::cell(*child.move()), score(*child.score),
             GameText::mark(opponent(child.position.sideToMove())));
}

QString SearchWords::leaving(const TraceCursor& moment)
{
    const NodeView node = moment.current();
    switch (*node.exit) {
    case Exit::Leaf: return afterMove(node, atLeaf(node.position));
    case Exit::Cut: return cutting(moment);
    case Exit::FoundInTable:
        return afterMove(
            node,
            tr("The table already knows this position: it is worth %1.").arg(score(*node.score)));
    case Exit::AllMovesTried: break;
    }
    return moment.isLast() ? conclusion(moment)
                           : tr("Every move here has been tried, so this position is worth %1.")
                                 .arg(score(*node.score));
}

/// For a node that is entered and left in one step.
QString SearchWords::afterMove(const NodeView& node, const QString& sentence)
{
    if (!node.move())
        return sentence;
    //: A mark, a cell, and a sentence that says what follows
    return tr("Suppose %1 plays %2. %3")
        .arg(GameText::mark(opponent(node.position.sideToMove())), GameText::cell(*node.move()),
             sentence);
}

QString SearchWords::atLeaf(const Position& position)
{
    if (!position.isTerminal())
        return tr("The search looks no further than this, and counts it as 0.");
    if (!position.winner())
        return tr("The game ends in a draw, which is worth 0.");
    return tr("The game ends with a win for %1, which is worth %2.")
        .arg(GameText::mark(*position.winner()), number(position.utility()));
}

QString SearchWords::cutting(const TraceCursor& moment)
{
    const NodeView node = moment.current();
    const int skipped = static_cast<int>(
        std::ranges::count(moment.childrenOf(node), NodeState::Pruned, &NodeView::state));
    const textbook::Window window = moment.step().window;
    if (node.position.sideToMove() == Mark::X) {
        return tr("O can already hold X to %1, so the other %n move(s) here need no look.", nullptr,
                  skipped)
            .arg(number(window.beta));
    }
    return tr("X can already get %1, so the other %n move(s) here need no look.", nullptr, skipped)
        .arg(number(window.alpha));
}

QString SearchWords::conclusion(const TraceCursor& moment)
{
    const NodeView root = moment.root();
    if (root.score->value != 0) {
        return tr("With best play %1 wins, as along the thick line.")
            .arg(GameText::mark(root.score->value > 0 ? Mark::X : Mark::O));
    }
    return moment.trace().depth < textbook::emptyCellCount(root.position)
               ? tr("Neither side can force a win this soon.")
               : tr("With best play it is a draw, as along the thick line.");
}

} // namespace ttt::explorer
