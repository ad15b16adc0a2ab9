#include "text/coach_text.h"

#include "text/game_text.h"
#include "text/kind_text.h"

#include <algorithm>

namespace ttt {

namespace {

std::optional<Wording> kindsWording(const Idea& idea, const Explanation& explanation)
{
    return KindText::of(explanation.rules).wording(idea, {idea, explanation});
}

bool isEstimatedLapse(const Explanation& explanation)
{
    return explanation.grade == Grade::Unclear &&
           (explanation.lapse == Lapse::Small || explanation.lapse == Lapse::Serious);
}

/// Whether the move was searched, and found to lose next to nothing.
bool looksGood(const Explanation& explanation)
{
    const auto chance = chanceOf(explanation.move);
    const auto best = chanceOf(explanation.best);
    return chance && best && lapseOfFall(*best - *chance) == Lapse::None;
}

} // namespace

QString CoachText::idea(const Explanation& explanation)
{
    QStringList sentences;
    for (const Idea& idea : explanation.ideas()) {
        const auto wording = kindsWording(idea, explanation);
        sentences << (wording ? wording->hint : hintByValue(explanation));
    }
    return sentences.join(' ');
}

QString CoachText::hintByValue(const Explanation& explanation)
{
    const QString them = GameText::mark(opponent(explanation.side));
    switch (explanation.reason) {
    case Reason::LastCell: return tr("Only one cell is left.");
    case Reason::OnlyDraw: return tr("Careful: only one move saves the game.");
    case Reason::EqualMoves: return safeCells(explanation.equals);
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
    if (explanation.lapse == Lapse::Footnote)
        return footnote(explanation);
    QStringList sentences;
    for (const Idea& idea : explanation.ideas()) {
        if (const auto wording = kindsWording(idea, explanation))
            sentences << wording->reason;
        else if (idea.reason != Reason::LooksWeaker || !isEstimatedLapse(explanation))
            sentences << reasonByValue(explanation);
    }
    if (isEstimatedLapse(explanation))
        sentences << tr("By the coach’s estimate, %1 lowers %2’s chance of winning from %3 to %4.")
                         .arg(GameText::cell(explanation.move.cell),
                              GameText::mark(explanation.side), percent(explanation.best),
                              percent(explanation.move));
    return sentences.join(' ');
}

QString CoachText::reasonByValue(const Explanation& explanation)
{
    const QString move = GameText::cell(explanation.move.cell);
    const QString them = GameText::mark(opponent(explanation.side));
    switch (explanation.reason) {
    case Reason::WinsSoonest: return tr("%1 wins as quickly as any move can.").arg(move);
    case Reason::KeepsWin: return tr("%1 leads to a win, whatever %2 does.").arg(move, them);
    case Reason::LastCell: return tr("%1 is the last empty cell.").arg(move);
    case Reason::OnlyDraw: return tr("%1 is the only move that draws.").arg(move);
    case Reason::EqualMoves: return tr("%1 is one of several moves that keep the draw.").arg(move);
    case Reason::HoldsOut: return tr("%1 holds out as long as any move can.").arg(move);
    case Reason::LooksBest: return tr("%1 looks best, though that is an estimate.").arg(move);
    case Reason::AllowsForcedWin: return tr("%1 allows %2 to force a win.").arg(move, them);
    case Reason::MissesForcedWin:
        return tr("%1 misses a win: now %2 can hold a draw.").arg(move, them);
    case Reason::WinsLater: return tr("%1 still wins, but there was a quicker way.").arg(move);
    case Reason::LosesSooner: return tr("%1 loses sooner than it had to.").arg(move);
    case Reason::PassesUpWin: return tr("%1 passes up a certain win.").arg(move);
    case Reason::AlreadyLost:
        return tr("%1 comes too late: %2 can force a win whatever is played.").arg(move, them);
    default: break;
    }
    return looksGood(explanation)
               ? tr("%1 looks about as good as the coach’s choice.").arg(move)
               : tr("%1 was not the first choice, though that is an estimate.").arg(move);
}

QString CoachText::footnote(const Explanation& explanation)
{
    const QString move = GameText::cell(explanation.move.cell);
    const MoveAnalysis& best = explanation.best;
    if (best.value == Value::Win && best.plies)
        return tr("%1 looks fine a few moves ahead. A footnote: with perfect play, %2 would have "
                  "won in %3 moves.")
            .arg(move, GameText::cell(best.cell))
            .arg(winnersMoves(Value::Win, *best.plies));
    return tr("%1 looks fine a few moves ahead. A footnote: with perfect play, %2 can now win in "
              "%3 moves.")
        .arg(move, GameText::mark(opponent(explanation.side)))
        .arg(winnersMoves(Value::Loss, explanation.move.plies.value()));
}

QString CoachText::percent(const MoveAnalysis& move)
{
    return QString::number(chanceOf(move).value()) + '%';
}

QString CoachText::grade(const Explanation& explanation)
{
    if (explanation.lapse == Lapse::Footnote)
        return tr("Footnote");
    if (isEstimatedLapse(explanation))
        return explanation.lapse == Lapse::Small ? tr("Looks doubtful") : tr("Likely mistake");
    if (explanation.grade == Grade::Mistake || explanation.lapse == Lapse::Serious)
        return tr("Mistake");
    if (explanation.grade == Grade::Slower)
        return explanation.move.value == Value::Loss ? tr("Loses sooner") : tr("Slower");
    // With no distance known, no such move is known to be better than another.
    const MoveAnalysis& move = explanation.move;
    const bool isBest = explanation.grade == Grade::Best;
    if (explanation.proven && move.value != Value::Draw && (!isBest || !move.plies))
        return move.value == Value::Win ? tr("Winning") : tr("Already lost");
    if (isBest)
        return explanation.proven ? tr("Best") : tr("Looks best");
    return looksGood(explanation) && move.value != Value::Loss ? tr("Looks good") : tr("Unclear");
}

QString CoachText::moveValue(const MoveAnalysis& move)
{
    if (!move.value)
        return move.estimate ? tr("about %1").arg(percent(move)) : tr("Unknown");
    if (!move.plies)
        return GameText::value(*move.value);
    // Under misère a move can lose on the spot, before the winner has another turn.
    const int moves = winnersMoves(*move.value, *move.plies);
    if (moves == 0)
        return tr("Loss now");
    return (move.value == Value::Win ? tr("Win in %1") : tr("Loss in %1")).arg(moves);
}

QString CoachText::valuesKey(const Analysis& analysis)
{
    const bool hasEstimate = std::ranges::any_of(
        analysis.moves, [](const MoveAnalysis& move) { return move.estimate.has_value(); });
    return hasEstimate ? tr("A percentage is an estimate of the chance of winning after that "
                            "move. A draw counts half.")
                       : tr("▲ wins, = draws and ▼ loses. A number counts the winner’s moves.");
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
    if (!move.better || move.played.lapse == Lapse::Footnote)
        return {};
    if (move.played.grade != Grade::Unclear || move.better->proven)
        return tr("Better: %1").arg(reason(*move.better));
    if (move.played.lapse == Lapse::None || move.better->reason == Reason::LooksBest)
        return tr("The coach would have tried %1.").arg(GameText::cell(move.better->move.cell));
    return tr("Probably better: %1").arg(reason(*move.better));
}

QString CoachText::continuation(const ReviewedMove& move, std::size_t mostMoves)
{
    if (move.continuation.empty() || move.played.lapse == Lapse::Footnote)
        return {};
    const MoveAnalysis& played = move.played.move;
    const Mark side = move.played.side;
    std::vector<Cell> shown = move.continuation;
    shown.resize(std::min(shown.size(), mostMoves));
    const QString line =
        GameText::line(opponent(side), shown) + (shown == move.continuation ? "" : " → …");
    const QString winner = GameText::mark(played.value == Value::Win ? side : opponent(side));
    QString sentence = played.plies || played.value == Value::Draw
                           ? tr("Best play now goes: %1.").arg(line)
                           : tr("%1 now wins, for example by: %2.").arg(winner, line);
    if (!move.forbiddenBlock)
        return sentence;
    return sentence + ' ' +
           tr("X may not block the last four, since %1 is then a forbidden point.")
               .arg(GameText::cell(*move.forbiddenBlock));
}

QString CoachText::turningPoint(const std::vector<ReviewedMove>& moves)
{
    if (const auto index = decisiveMove(moves)) {
        const Explanation& played = moves[*index].played;
        QString sentence = tr("The turning point was move %1, when %2 played %3.");
        if (played.lapse == Lapse::Footnote)
            sentence = tr("No move was plainly wrong, but in theory the game turned at move %1, "
                          "when %2 played %3.");
        else if (isEstimatedLapse(played))
            sentence =
                tr("By the coach’s estimate, the turning point was move %1, when %2 played %3.");
        return sentence.arg(*index + 1)
            .arg(GameText::mark(played.side), GameText::cell(played.move.cell));
    }
    const auto anyHas = [&moves](Lapse lapse) {
        return std::ranges::any_of(
            moves, [lapse](const ReviewedMove& move) { return move.played.lapse == lapse; });
    };
    const bool proven =
        std::ranges::all_of(moves, [](const ReviewedMove& move) { return move.played.proven; });
    if (proven && !anyHas(Lapse::Serious))
        return anyHas(Lapse::Footnote) ? tr("Neither side made a mistake that was plain to see.")
                                       : tr("Neither side made a mistake.");
    const auto last = moves.back().played.move.value;
    if (last && last != Value::Draw)
        return tr("The review could not find the last move that would have saved the game.");
    return anyHas(Lapse::Serious) ? tr("No mistake decided the game.")
                                  : tr("No mistake was found.");
}

} // namespace ttt
