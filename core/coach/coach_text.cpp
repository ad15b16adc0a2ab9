#include "coach/coach_text.h"

#include "rules/game_text.h"

#include <algorithm>

namespace ttt {

namespace {

QString filledIn(QString sentence, const Explanation& said)
{
    const PerMark<QString> sides = GameText::sides(said.rules);
    return sentence.replace("{move}", toText(said.move.cell))
        .replace("{me}", sides[said.side])
        .replace("{them}", sides[opponent(said.side)])
        .replace("{cell}", said.cells.empty() ? QString() : toText(said.cells.front()))
        .replace("{cells}", GameText::cells(said.cells))
        .replace("{board}",
                 said.regions.empty() ? QString() : GameText::region(said.regions.front()))
        .replace("{fading}", said.fading ? toText(*said.fading) : QString());
}

bool isEstimatedLapse(const Explanation& explanation)
{
    return explanation.grade == Grade::Unclear &&
           (explanation.lapse == Lapse::Small || explanation.lapse == Lapse::Serious);
}

} // namespace

QString CoachText::idea(const Explanation& explanation)
{
    return filledIn(explanation.reason.hint, explanation);
}

QString CoachText::reason(const Explanation& explanation)
{
    if (explanation.lapse == Lapse::Footnote)
        return footnote(explanation);
    QStringList sentences;
    if (explanation.reason.name != Reason::looksWeaker || !isEstimatedLapse(explanation))
        sentences << filledIn(explanation.reason.sentence, explanation);
    if (isEstimatedLapse(explanation))
        sentences << tr("By the coach’s estimate, %1 lowers %2’s chance of winning from %3 to %4.")
                         .arg(toText(explanation.move.cell),
                              GameText::side(explanation.side, explanation.rules),
                              percent(explanation.best), percent(explanation.move));
    return sentences.join(' ');
}

QString CoachText::footnote(const Explanation& explanation)
{
    const QString move = toText(explanation.move.cell);
    const MoveAnalysis& best = explanation.best;
    if (best.value == Value::Win && best.plies)
        return tr("%1 looks fine a few moves ahead. A footnote: with perfect play, %2 would have "
                  "won in %3 moves.")
            .arg(move, toText(best.cell))
            .arg(winnersMoves(Value::Win, *best.plies));
    return tr("%1 looks fine a few moves ahead. A footnote: with perfect play, %2 can now win in "
              "%3 moves.")
        .arg(move, GameText::side(opponent(explanation.side), explanation.rules))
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
    return looksAsGood(move, explanation.best) && move.value != Value::Loss ? tr("Looks good")
                                                                            : tr("Unclear");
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

QString CoachText::outlook(const Position& position, std::optional<Value> value)
{
    if (!value)
        return tr("The result with best play is not known.");
    if (value == Value::Draw)
        return tr("With best play it’s a draw.");
    const Mark mover = position.sideToMove();
    const Mark winner = value == Value::Win ? mover : opponent(mover);
    return tr("With best play %1 wins.").arg(GameText::side(winner, position.rules()));
}

QString CoachText::better(const ReviewedMove& move)
{
    if (!move.better || move.played.lapse == Lapse::Footnote)
        return {};
    if (move.played.grade != Grade::Unclear || move.better->proven)
        return tr("Better: %1").arg(reason(*move.better));
    if (move.played.lapse == Lapse::None || move.better->reason.name == Reason::looksBest)
        return tr("The coach would have tried %1.").arg(toText(move.better->move.cell));
    return tr("Probably better: %1").arg(reason(*move.better));
}

QString CoachText::continuation(const ReviewedMove& move, bool namesTheMoves)
{
    if (move.continuation.empty() || move.played.lapse == Lapse::Footnote)
        return {};
    const MoveAnalysis& played = move.played.move;
    const Mark side = move.played.side;
    const QString line = GameText::line(opponent(side), move.continuation, move.played.rules);
    const QString winner =
        GameText::side(played.value == Value::Win ? side : opponent(side), move.played.rules);
    QString sentence = played.plies || played.value == Value::Draw
                           ? tr("Best play now goes: %1.").arg(line)
                           : tr("%1 now wins, for example by: %2.").arg(winner, line);
    if (!namesTheMoves)
        sentence = played.value == Value::Draw ? tr("This reply holds the draw.")
                                               : tr("Follow the numbers: %1 wins.").arg(winner);
    if (!move.forbiddenBlock)
        return sentence;
    return sentence + ' ' +
           tr("%2 may not block the last four, since %1 is then a forbidden point.")
               .arg(toText(*move.forbiddenBlock), GameText::side(Mark::X, move.played.rules));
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
            .arg(GameText::side(played.side, played.rules), toText(played.move.cell));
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
