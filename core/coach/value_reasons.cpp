// The reasons that a move's value gives, in any game.

#include "coach/ideas.h"

namespace ttt {

namespace {

QString safeCells(CellGroup group)
{
    switch (group) {
    case CellGroup::Anywhere:
        return Reason::tr("Neither side can force a win, and every move is safe.");
    case CellGroup::Centre:
        return Reason::tr("Neither side can force a win, if you take the centre.");
    case CellGroup::Corners:
        return Reason::tr("Neither side can force a win, if you take one of the corners.");
    case CellGroup::Edges:
        return Reason::tr("Neither side can force a win, if you take one of the edges.");
    case CellGroup::Unnamed: break;
    }
    return Reason::tr("Careful: some moves keep the draw, and the others lose.");
}

Reason tooLate(const QString& hint)
{
    return {Reason::alreadyLost,
            Reason::tr("{move} comes too late: {them} can force a win whatever is played."), hint};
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
        const QString hint = Reason::tr("There is a way to force a win from here.");
        const bool othersAreSlower = movesOf(Value::Win) > std::ssize(analysis.best);
        if (said.move.plies && analysis.isBest(said.move.cell) && othersAreSlower)
            return {"keeps a forced win: soonest",
                    Reason::tr("{move} wins as quickly as any move can."), hint};
        return {"keeps a forced win", Reason::tr("{move} leads to a win, whatever {them} does."),
                hint};
    }
    if (analysis.value == Value::Draw && movesOf(Value::Draw) == 1)
        return {"only move that draws", Reason::tr("{move} is the only move that draws."),
                Reason::tr("Careful: only one move saves the game.")};
    if (analysis.value == Value::Draw)
        return {"one of several equal moves",
                Reason::tr("{move} is one of several moves that keep the draw."),
                safeCells(said.equals)};
    if (analysis.value != Value::Loss)
        return {Reason::looksBest, Reason::tr("{move} looks best, though that is an estimate."),
                Reason::tr("Nothing is certain yet, but one move looks best.")};
    const QString hint = said.equals == CellGroup::Anywhere
                             ? Reason::tr("{them} can force a win, and no move puts it off.")
                             : Reason::tr("{them} can force a win. Hold out as long as you can.");
    if (!said.move.plies)
        return tooLate(hint);
    return {"holds out longest", Reason::tr("{move} holds out as long as any move can."), hint};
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
