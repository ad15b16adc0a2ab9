#include "ui/board/annotations.h"

#include "coach/coach_text.h"

#include <algorithm>

namespace ttt {

namespace {

Annotations::Label labelOf(const MoveAnalysis& move, bool best)
{
    QString shortText;
    if (move.value && move.plies)
        shortText = QString::number(winnersMoves(*move.value, *move.plies));
    else if (!move.value)
        shortText = CoachText::percent(move);
    return {CoachText::moveValue(move), shortText, move.value, best};
}

std::map<Cell, Annotations::Label> labelsOf(const Analysis& analysis)
{
    std::map<Cell, Annotations::Label> labels;
    for (const MoveAnalysis& move : movesWorthShowing(analysis))
        labels[move.cell] = labelOf(move, analysis.isBest(move.cell));
    return labels;
}

} // namespace

Annotations annotationsOf(const Idea& idea)
{
    Annotations annotations;
    for (const Line& line : idea.lines)
        annotations.lines.push_back({line, idea.linesOwner});
    annotations.outlined = idea.regions;
    if (idea.fading)
        annotations.fading.push_back(*idea.fading);
    return annotations;
}

Annotations annotationsOf(Mark first, const std::vector<Cell>& line)
{
    Annotations annotations;
    for (Mark side = first; const Cell cell : line)
        annotations.continuation.push_back({cell, std::exchange(side, opponent(side))});
    return annotations;
}

Annotations annotationsOf(const Advice& advice)
{
    Annotations annotations;
    if (advice.hint && (advice.cellRevealed || advice.hint->keepsCellSecret))
        annotations = annotationsOf(*advice.hint);
    if (advice.hint && advice.cellRevealed)
        annotations.suggested = {advice.hint->move.cell};
    if (advice.values)
        annotations.labels = labelsOf(*advice.values);
    return annotations;
}

} // namespace ttt
