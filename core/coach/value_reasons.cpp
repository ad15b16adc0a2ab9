// The reasons that a move's value gives, in any game.

#include "coach/ideas.h"

namespace ttt {

namespace {

/// `reason`, with a hint at where the draw is kept.
Reason withSafeCells(Reason reason, CellGroup group)
{
    switch (group) {
    case CellGroup::Anywhere: reason.hint = Reason::tr("Every move is safe."); break;
    case CellGroup::Centre: reason.hint = Reason::tr("Take the centre."); break;
    case CellGroup::Corners: reason.hint = Reason::tr("Take a corner."); break;
    case CellGroup::Edges: reason.hint = Reason::tr("Take an edge."); break;
    case CellGroup::Unnamed: reason.hint = Reason::tr("Play here to stay safe."); break;
    }
    reason.pointsAtCell = group == CellGroup::Unnamed;
    return reason;
}

Reason tooLate(const QString& hint)
{
    return {Reason::alreadyLost,
            Reason::tr("{move} comes too late: {them} can force a win whatever is played."), hint,
            true};
}

Reason whyBest(const Explanation& said, const Analysis& analysis)
{
    const auto movesOf = [&](Value value) {
        return std::ranges::count(analysis.moves, value, &MoveAnalysis::value);
    };
    if (analysis.moves.size() == 1)
        return {"last empty cell", Reason::tr("{move} is the last empty cell."),
                Reason::tr("Only one cell is left.")};
    if (said.move.value == Value::Win) {
        const QString hint = Reason::tr("Play here to force a win.");
        const bool othersAreSlower = movesOf(Value::Win) > std::ssize(analysis.best);
        if (said.move.plies && analysis.isBest(said.move.cell) && othersAreSlower)
            return {"keeps a forced win: soonest",
                    Reason::tr("{move} wins as quickly as any move can."), hint, true};
        return {"keeps a forced win", Reason::tr("{move} leads to a win, whatever {them} does."),
                hint, true};
    }
    if (analysis.value == Value::Draw && movesOf(Value::Draw) == 1)
        return withSafeCells(
            {"only move that draws", Reason::tr("{move} is the only move that draws.")},
            said.equals);
    if (analysis.value == Value::Draw)
        return withSafeCells({"one of several equal moves",
                              Reason::tr("{move} is one of several moves that keep the draw.")},
                             said.equals);
    if (analysis.value != Value::Loss)
        return {Reason::looksBest, Reason::tr("{move} looks best, though that is an estimate."),
                Reason::tr("This move looks best."), true};
    const QString hint =
        said.equals == CellGroup::Anywhere || !said.move.plies
            ? Reason::tr("{them} can force a win, whatever you play.")
            : Reason::tr("{them} can force a win, but this move holds out longest.");
    if (!said.move.plies)
        return tooLate(hint);
    return {"holds out longest", Reason::tr("{move} holds out as long as any move can."), hint,
            true};
}

} // namespace

Reason reasonByValue(const Explanation& said, const Analysis& analysis)
{
    if (said.grade == Grade::Best)
        return whyBest(said, analysis);
    if (said.grade == Grade::Mistake && said.move.value == Value::Loss)
        return {"allows a forced win", Reason::tr("{move} allows {them} to force a win.")};
    if (said.grade == Grade::Mistake)
        return {"misses a forced win",
                Reason::tr("{move} misses a win: now {them} can hold a draw.")};
    if (said.grade == Grade::Slower && said.move.value == Value::Win)
        return {"wins later", Reason::tr("{move} still wins, but there was a quicker way.")};
    if (said.grade == Grade::Slower)
        return {"loses sooner", Reason::tr("{move} loses sooner than it had to.")};
    if (analysis.value == Value::Loss)
        return tooLate({});
    if (analysis.value == Value::Win)
        return {"passes up a proven win", Reason::tr("{move} passes up a certain win.")};
    return {Reason::looksWeaker,
            looksAsGood(said.move, said.best)
                ? Reason::tr("{move} looks about as good as the coach’s choice.")
                : Reason::tr("{move} was not the first choice, though that is an estimate.")};
}

} // namespace ttt
