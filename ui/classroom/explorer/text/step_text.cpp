#include "ui/classroom/explorer/text/step_text.h"

#include "rules/game_text.h"
#include "ui/classroom/explorer/text/search_text.h"

#include <QStringList>

namespace ttt::explorer {

using textbook::Exit;

QString StepText::sentence(const Cursor& cursor)
{
    switch (cursor.step().action) {
    case textbook::Trace::Action::Enter: return entering(cursor, cursor.current());
    case textbook::Trace::Action::BackUp: return backingUp(cursor);
    case textbook::Trace::Action::Leave: break;
    }
    return leaving(cursor, cursor.current());
}

QString StepText::arrival(const NodeView& node)
{
    if (node.path.empty())
        return {};
    return tr("%1 tries %2.")
        .arg(SearchText::player(opponent(node.state.sideToMove()), node.state), node.name());
}

QString StepText::entering(const Cursor& cursor, const NodeView& node)
{
    const QString aim = node.state.isMax() ? tr("%1 is to move, and looks for the highest value.")
                                           : tr("%1 is to move, and looks for the lowest value.");
    QString text = SearchText::join(
        arrival(node), aim.arg(SearchText::player(node.state.sideToMove(), node.state)));
    if (!cursor.trace().problem.options.prunes())
        return text;
    const auto [alpha, beta] = cursor.step().window;
    const QString window = node.path.empty() ? tr("It starts with α = %1 and β = %2.")
                                             : tr("α = %1 and β = %2 are passed down.");
    return SearchText::join(text, window.arg(SearchText::number(alpha, node.state),
                                             SearchText::number(beta, node.state)));
}

QString StepText::backingUp(const Cursor& cursor)
{
    const NodeView child = cursor.backedUp();
    const textbook::Trace::Step& step = cursor.step();
    const Mark side = opponent(child.state.sideToMove());
    const QString name = child.name();
    const QString player = SearchText::player(side, child.state);
    const bool isKnown = child.score->bound != textbook::Bound::Unknown;
    if (!step.improves) {
        return isKnown ? tr("%1 is worth %2, no better than what %3 already has.")
                             .arg(name, SearchText::score(child), player)
                       : tr("%1 cannot beat what %2 already has.").arg(name, player);
    }
    const QString best = SearchText::number(step.best, child.state);
    QString text = isKnown ? tr("%1 is worth %2, the best for %3 so far.")
                                 .arg(name, SearchText::score(child), player)
                           : tr("%1 returns %2, which is only a bound.").arg(name, best);
    if (!cursor.trace().problem.options.prunes())
        return text;
    return SearchText::join(
        text, (side == Mark::X ? tr("α rises to %1.") : tr("β falls to %1.")).arg(best));
}

QString StepText::leaving(const Cursor& cursor, const NodeView& node)
{
    switch (*node.exit) {
    case Exit::Leaf: return SearchText::join(arrival(node), leaf(cursor, node));
    case Exit::FoundInTable: return SearchText::join(arrival(node), reason(cursor, node));
    case Exit::Cut: return reason(cursor, node);
    case Exit::AllMovesTried: break;
    }
    if (cursor.isLast())
        return conclusion(cursor);
    if (node.score->bound == textbook::Bound::Unknown)
        return tr("Every move here has been tried, but only far enough to rule this position out.");
    return tr("Every move here has been tried, so this position is worth %1.")
        .arg(SearchText::score(node));
}

QString StepText::leaf(const Cursor& cursor, const NodeView& node)
{
    const QString score = SearchText::number(cursor.trace().horizon.score(node.state), node.state);
    const Position* position = node.state.position();
    if (!position)
        return tr("It is a leaf, worth %1.").arg(score);
    if (position->winner()) {
        return tr("The game ends with a win for %1, which is worth %2.")
            .arg(GameText::mark(*position->winner()), score);
    }
    if (position->isTerminal())
        return tr("The game ends in a draw, which is worth 0.");
    if (cursor.trace().problem.options.evaluation != textbook::Evaluation::Lines)
        return tr("The search looks no further than this, and counts it as 0.");
    return tr("The search looks no further. The lines open to X less those open to O make %1.")
        .arg(score);
}

QString StepText::reason(const Cursor& cursor, const NodeView& node)
{
    if (node.status == textbook::Status::Pruned)
        return boundSetter(cursor, cursor.turnedBackAt(node));
    if (node.status == textbook::Status::Skipped) {
        return tr("The table answered for %1, so nothing below it is searched.")
            .arg(SearchText::route(cursor.turnedBackAt(node)));
    }
    if (const auto original = cursor.originalOf(node)) {
        const QString found = isMirror(node, *original)
                                  ? tr("This is a mirror image of %1, so the table answers: %2.")
                                  : tr("%1 led to the same position, so the table answers: %2.");
        return found.arg(SearchText::route(*original), SearchText::status(node));
    }
    if (node.exit != Exit::Cut)
        return {};
    const int pruned = static_cast<int>(
        std::ranges::count(cursor.childrenOf(node), textbook::Status::Pruned, &NodeView::status));
    return SearchText::join(pruned > 0 ? tr("α ≥ β, so %n move(s) can be pruned.", nullptr, pruned)
                                       : tr("α ≥ β, but no move is left to prune."),
                            boundSetter(cursor, node));
}

QString StepText::boundSetter(const Cursor& cursor, const NodeView& cut)
{
    const auto [alpha, beta] = cut.latest->window;
    const bool isMax = cut.state.isMax();
    //: A move, "α = 3", a player and another move
    return tr("Earlier, %1 set %2, so %3 gains nothing by going to %4.")
        .arg(SearchText::route(cursor.boundSetter(cut)),
             (isMax ? "β\u00a0=\u00a0" : "α\u00a0=\u00a0") +
                 SearchText::number(isMax ? beta : alpha, cut.state),
             SearchText::player(opponent(cut.state.sideToMove()), cut.state),
             SearchText::route(cut));
}

QString StepText::conclusion(const Cursor& cursor)
{
    const textbook::Trace& trace = cursor.trace();
    const NodeView root = cursor.root();
    QString choice =
        tr("The root is worth %1, and %2 chooses %3.")
            .arg(SearchText::score(root), SearchText::player(root.state.sideToMove(), root.state),
                 root.state.nameOf(*trace.answer.move));
    if (root.state.numbers())
        return choice;
    const int value = root.score->value;
    const bool isCount = trace.problem.options.evaluation == textbook::Evaluation::Lines &&
                         std::abs(value) != trace.horizon.highestScore();
    if (value != 0 && !isCount) {
        return SearchText::join(choice, tr("With best play %1 wins, as along the thick line.")
                                            .arg(GameText::mark(value > 0 ? Mark::X : Mark::O)));
    }
    return SearchText::join(choice,
                            trace.answer.estimated
                                ? tr("Neither side can force a win this soon.")
                                : tr("With best play it is a draw, as along the thick line."));
}

QString StepText::inFull(const Cursor& cursor, const NodeView& node)
{
    QStringList lines{SearchText::title(node), SearchText::turn(node.state), reason(cursor, node)};
    if (node.latest && cursor.trace().problem.options.prunes())
        lines << SearchText::window(node.latest->window, node.state);
    if (node.isLeaf && node.state.numbers())
        lines << leaf(cursor, node);
    for (const NodeView& child : cursor.childrenOf(node)) {
        if (child.status != textbook::Status::Waiting)
            lines << child.name() + ": " + SearchText::status(child);
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

} // namespace ttt::explorer
