#include "text/variation_text.h"

#include "text/coach_text.h"
#include "text/game_text.h"

namespace ttt {

QString VariationText::of(const Game& game, const std::optional<Assessment>& assessment)
{
    const Mark side = game.position().sideToMove();
    QStringList sentences{
        tr("What if %1 plays %2?")
            .arg(GameText::mark(opponent(side)), GameText::cell(game.moves().back()))};
    if (const auto result = game.result()) {
        sentences << GameText::outcome(result->outcome);
    } else if (assessment) {
        sentences << verdict(side, *assessment)
                  << tr("Best line: %1.").arg(GameText::line(side, assessment->bestLine));
    }
    if (!game.isOver() && !(assessment && assessment->isFinal))
        sentences << tr("Looking further…");
    return sentences.join('\n');
}

QString VariationText::verdict(Mark sideToMove, const Assessment& assessment)
{
    constexpr int evenWithin = 15;
    const auto estimate = assessment.bestMove.estimate;
    if (assessment.value || !estimate)
        return CoachText::outlook(sideToMove, assessment.value);
    if (std::abs(*estimate) < evenWithin)
        return tr("The chances look about even.");
    return tr("%1 seems to stand better, by about %2 out of 100.")
        .arg(GameText::mark(*estimate > 0 ? sideToMove : opponent(sideToMove)))
        .arg(std::abs(*estimate));
}

} // namespace ttt
