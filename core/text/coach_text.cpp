#include "text/coach_text.h"

#include "text/game_text.h"

#include <algorithm>

namespace ttt {

QString CoachText::idea(const Explanation& explanation)
{
    const QString me = GameText::mark(explanation.side);
    const QString them = GameText::mark(opponent(explanation.side));
    switch (explanation.reason) {
    case Reason::CompletesLine: return tr("%1 can complete a line right now.").arg(me);
    case Reason::LeavesNoSafeMove: return tr("%1 can leave %2 with no safe cell.").arg(me, them);
    case Reason::BlocksLine:
    case Reason::CannotBlockAll: return tr("%1 is about to complete a line.").arg(them);
    case Reason::BlocksFour: return tr("%1 has a four.").arg(them);
    case Reason::MakesOpenFour: return tr("Make an open four: four in a row with both ends free.");
    case Reason::MakesDoubleFour: return tr("Look for a double four: two fours with one move.");
    case Reason::MakesFourThree:
        return tr("Look for a four-three: a four and an open three with one move.");
    case Reason::MakesDoubleThree:
        return tr("Look for a double three: two open threes with one move.");
    case Reason::BlocksOpenThree: return tr("%1 has an open three.").arg(them);
    case Reason::BlocksOpenThreeBest:
        return tr("%1 has an open three, and it matters where you block it.").arg(them);
    case Reason::MakesFork: return tr("Look for a fork: one move that makes two threats at once.");
    case Reason::PreventsFork:
        return tr("%1 is ready to make a fork: two threats at once. Stop it first.").arg(them);
    case Reason::ForcesReply: return tr("Make a threat, so that %1 has to answer it.").arg(them);
    case Reason::ForcesHarmlessReply:
        return tr("Make a threat that %1 cannot block with a fork: two threats at once.").arg(them);
    case Reason::LastCell: return tr("Only one cell is left.");
    case Reason::OnlyDraw: return tr("Careful: only one move saves the game.");
    case Reason::AvoidsOwnLine: return tr("Keep clear of cells that would complete your own line.");
    case Reason::EqualMoves: return safeCells(explanation.equals);
    case Reason::NoSafeMove: return tr("No safe cell is left: every move makes a line.");
    case Reason::WinsTheGame: return tr("%1 can win the game right now.").arg(me);
    case Reason::OnlyMove: return tr("There is only one legal move.");
    case Reason::TakesBoard:
        return tr("Nothing is certain yet, but winning a small board looks best.");
    case Reason::SavesBoard:
        return tr("Nothing is certain yet, but %1 is about to win a small board.").arg(them);
    case Reason::SendsToQuietBoard:
        return tr("Send %1 to a board where %1 cannot make a line.").arg(them);
    default: break;
    }
    if (explanation.move.value == Value::Win)
        return tr("There is a way to force a win from here.");
    if (explanation.move.value != Value::Loss)
        return tr("Nothing is certain yet, but one move looks best.");
    return explanation.equals == CellGroup::Anywhere
               ? tr("%1 can force a win, and no move puts it off.").arg(them)
               : tr("%1 can force a win. Hold out as long as you can.").arg(them);
}

QString CoachText::safeCells(CellGroup group)
{
    switch (group) {
    case CellGroup::Anywhere: return tr("Neither side can force a win, and every move is safe.");
    case CellGroup::Centre: return tr("Neither side can force a win, if you take the centre.");
    case CellGroup::Corners:
        return tr("Neither side can force a win, if you take one of the corners.");
    case CellGroup::Edges: return tr("Neither side can force a win, if you take one of the edges.");
    case CellGroup::Unnamed: break;
    }
    return tr("Careful: some moves keep the draw, and the others lose.");
}

QString CoachText::reason(const Explanation& explanation)
{
    const QString move = GameText::cell(explanation.move.cell);
    const QString them = GameText::mark(opponent(explanation.side));
    const QString cells = GameText::cells(explanation.cells);
    const QString first =
        explanation.cells.empty() ? QString() : GameText::cell(explanation.cells.front());
    const QString last =
        explanation.cells.empty() ? QString() : GameText::cell(explanation.cells.back());
    switch (explanation.reason) {
    case Reason::CompletesLine: return tr("%1 completes a line.").arg(move);
    case Reason::LeavesNoSafeMove:
        return tr("%1 leaves %2 no safe cell: every move makes a line.").arg(move, them);
    case Reason::BlocksLine:
        if (explanation.alsoThreatened.empty())
            return tr("%1 blocks %2’s line.").arg(move, them);
        return tr("%1 blocks %2’s line and makes a fork: it threatens %3.")
            .arg(move, them, GameText::cells(explanation.alsoThreatened));
    case Reason::MakesFork:
        return tr("%1 makes a fork: it threatens %2, and %3 can block only one.")
            .arg(move, cells, them);
    case Reason::PreventsFork:
        return move == first ? tr("%1 takes the cell that %2 needs for a fork.").arg(move, them)
                             : tr("%1 prevents %2’s fork at %3.").arg(move, them, first);
    case Reason::ForcesReply: return tr("%1 forces %2 to reply at %3.").arg(move, them, first);
    case Reason::ForcesHarmlessReply:
        return tr("%1 forces %2 to reply at %3, where %2 gets no fork.").arg(move, them, first);
    case Reason::WinsSoonest: return tr("%1 wins as quickly as any move can.").arg(move);
    case Reason::KeepsWin: return tr("%1 leads to a win, whatever %2 does.").arg(move, them);
    case Reason::LastCell: return tr("%1 is the last empty cell.").arg(move);
    case Reason::OnlyDraw: return tr("%1 is the only move that draws.").arg(move);
    case Reason::AvoidsOwnLine:
        return tr("%1 keeps clear of %2, which would make a line and lose.").arg(move, cells);
    case Reason::EqualMoves: return tr("%1 is one of several moves that keep the draw.").arg(move);
    case Reason::HoldsOut: return tr("%1 holds out as long as any move can.").arg(move);
    case Reason::CannotBlockAll:
        return tr("%1 comes too late: %2 threatens %3, and no move blocks them all.")
            .arg(move, them, cells);
    case Reason::NoSafeMove:
        return tr("%1 makes a line and loses, but no safe cell was left.").arg(move);
    case Reason::LooksBest: return tr("%1 looks best, though that is an estimate.").arg(move);
    case Reason::MakesOwnLine: return tr("%1 makes a line and loses.").arg(move);
    case Reason::MissesWin:
        return tr("%1 misses a win: %2 would have completed a line.").arg(move, first);
    case Reason::AllowsWin: return tr("%1 allows %2 to win at %3.").arg(move, them, first);
    case Reason::AllowsFork:
        return tr("%1 allows %2 a fork at %3: two threats at once.").arg(move, them, first);
    case Reason::AllowsForcedWin: return tr("%1 allows %2 to force a win.").arg(move, them);
    case Reason::MissesForcedWin:
        return tr("%1 misses a win: now %2 can hold a draw.").arg(move, them);
    case Reason::WinsLater: return tr("%1 still wins, but there was a quicker way.").arg(move);
    case Reason::LosesSooner: return tr("%1 loses sooner than it had to.").arg(move);
    case Reason::PassesUpWin: return tr("%1 passes up a certain win.").arg(move);
    case Reason::WinsTheGame: return tr("%1 wins the game.").arg(move);
    case Reason::OnlyMove: return tr("%1 is the only legal move.").arg(move);
    case Reason::TakesBoard: return tr("%1 wins a small board.").arg(move);
    case Reason::SavesBoard: return tr("%1 blocks %2’s line in a small board.").arg(move, them);
    case Reason::SendsToQuietBoard:
        return tr("%1 sends %2 to a board where %2 cannot make a line.").arg(move, them);
    case Reason::MissesWinningMove:
        return tr("%1 misses a win: %2 would have won the game.").arg(move, first);
    case Reason::SendsToWin:
        return tr("%1 sends %2 to a board where %2 wins the game, at %3.").arg(move, them, first);
    case Reason::SendsToCapture:
        return tr("%1 lets %2 win a small board, at %3.").arg(move, them, first);
    case Reason::GivesFreeMove:
        return tr("%1 sends %2 to a closed board, so %2 may play in any open one.").arg(move, them);
    case Reason::IgnoresFadingLine:
        return tr("%1 need not block at %2: %3’s mark on %4 vanishes first.")
            .arg(move, first, them, last);
    case Reason::LosesItsBlock:
        return tr("%1 comes too late: the mark on %2 vanishes, and %3 wins there.")
            .arg(move, first, them);
    case Reason::BlocksFadingLine:
        return tr("%1 blocks a line that was no threat: %2’s mark on %3 vanishes first.")
            .arg(move, them, last);
    case Reason::CountsOnFadingMark:
        return tr("%1 makes no line, since the mark on %2 vanishes first.").arg(move, last);
    case Reason::BlocksFour: return tr("%1 blocks %2’s four.").arg(move, them);
    case Reason::MakesOpenFour:
        return tr("%1 makes an open four, and %2 can block only one end.").arg(move, them);
    case Reason::MakesDoubleFour:
        return tr("%1 makes a double four, and %2 can block only one.").arg(move, them);
    case Reason::MakesFourThree:
        return tr("%1 makes a four-three: a four and an open three.").arg(move);
    case Reason::MakesDoubleThree: return tr("%1 makes a double three: two open threes.").arg(move);
    case Reason::BlocksOpenThree: return tr("%1 blocks %2’s open three.").arg(move, them);
    case Reason::BlocksOpenThreeBest:
        return tr("%1 looks the best way to block %2’s open three.").arg(move, them);
    case Reason::StopsFourThree: return tr("%1 stops %2 from making a four-three.").arg(move, them);
    case Reason::StopsDoubleThree:
        return tr("%1 stops %2 from making a double three.").arg(move, them);
    case Reason::MakesFour: return tr("%1 makes a four, which %2 must block.").arg(move, them);
    case Reason::MakesOpenThree: return tr("%1 makes an open three.").arg(move);
    case Reason::MakesTwoOpenTwos:
        return tr("%1 makes open twos in more than one direction.").arg(move);
    case Reason::BlocksOpenTwo: return tr("%1 gets in the way of %2’s open two.").arg(move, them);
    case Reason::MakesThree:
        return tr("%1 makes a closed three, which can become a four.").arg(move);
    case Reason::MakesOpenTwo: return tr("%1 makes an open two.").arg(move);
    case Reason::AllowsOpenFour:
        return tr("%1 leaves %2’s open three standing: %3 makes it an open four.")
            .arg(move, them, first);
    case Reason::AllowsDoubleFour:
        return tr("%1 allows %2 a double four at %3.").arg(move, them, first);
    case Reason::AllowsFourThree:
        return tr("%1 allows %2 a four-three at %3.").arg(move, them, first);
    case Reason::AllowsDoubleThree:
        return tr("%1 allows %2 a double three at %3.").arg(move, them, first);
    case Reason::AlreadyLost:
        return tr("%1 comes too late: %2 can force a win whatever is played.").arg(move, them);
    case Reason::LooksWeaker: break;
    }
    return tr("%1 was not the first choice, though that is an estimate.").arg(move);
}

QString CoachText::grade(const Explanation& explanation)
{
    // With no distance known, no such move is known to be better than another.
    const MoveAnalysis& move = explanation.move;
    if (explanation.proven && move.value != Value::Draw &&
        (explanation.grade == Grade::Unclear || (explanation.grade == Grade::Best && !move.plies)))
        return move.value == Value::Win ? tr("Winning") : tr("Already lost");
    switch (explanation.grade) {
    case Grade::Best: return explanation.proven ? tr("Best") : tr("Looks best");
    case Grade::Slower: return tr("Slower");
    case Grade::Unclear: return tr("Unclear");
    case Grade::Mistake: break;
    }
    return tr("Mistake");
}

QString CoachText::moveValue(const MoveAnalysis& move)
{
    if (!move.value)
        return move.estimate ? tr("about %1").arg(QString::asprintf("%+d", *move.estimate))
                             : tr("Unknown");
    if (!move.plies)
        return GameText::value(*move.value);
    // Under misère a move can lose on the spot, before the winner has another turn.
    const int moves = winnersMoves(*move.value, *move.plies);
    if (moves == 0)
        return tr("Loss now");
    return (move.value == Value::Win ? tr("Win in %1") : tr("Loss in %1")).arg(moves);
}

QString CoachText::outlook(Mark sideToMove, std::optional<Value> value)
{
    if (!value)
        return tr("The result with best play is not known.");
    if (value == Value::Draw)
        return tr("With best play it’s a draw.");
    const Mark winner = value == Value::Win ? sideToMove : opponent(sideToMove);
    return tr("With best play %1 wins.").arg(GameText::mark(winner));
}

QString CoachText::better(const ReviewedMove& move)
{
    if (!move.better)
        return {};
    if (move.played.grade == Grade::Unclear && !move.better->proven)
        return tr("The coach would have tried %1.").arg(GameText::cell(move.better->move.cell));
    return tr("Better: %1").arg(reason(*move.better));
}

QString CoachText::continuation(const ReviewedMove& move, std::size_t mostMoves)
{
    if (move.continuation.empty())
        return {};
    const MoveAnalysis& played = move.played.move;
    const Mark side = move.played.side;
    std::vector<Cell> shown = move.continuation;
    shown.resize(std::min(shown.size(), mostMoves));
    const QString line =
        GameText::line(opponent(side), shown) + (shown == move.continuation ? "" : " → …");
    if (played.plies || played.value == Value::Draw)
        return tr("Best play now goes: %1.").arg(line);
    return tr("%1 now wins, for example by: %2.")
        .arg(GameText::mark(played.value == Value::Win ? side : opponent(side)), line);
}

QString CoachText::turningPoint(const std::vector<ReviewedMove>& moves)
{
    if (const auto index = ttt::turningPoint(moves)) {
        const Explanation& played = moves[*index].played;
        return tr("The turning point was move %1, when %2 played %3.")
            .arg(*index + 1)
            .arg(GameText::mark(played.side), GameText::cell(played.move.cell));
    }
    const bool proven =
        std::ranges::all_of(moves, [](const ReviewedMove& move) { return move.played.proven; });
    if (proven)
        return tr("Neither side made a mistake.");
    const auto last = moves.back().played.move.value;
    if (last && last != Value::Draw)
        return tr("The review could not find the last move that would have saved the game.");
    const bool hasMistake = std::ranges::any_of(
        moves, [](const ReviewedMove& move) { return move.played.grade == Grade::Mistake; });
    return hasMistake ? tr("No mistake decided the game.") : tr("No mistake was found.");
}

} // namespace ttt
