#include "ui/board/annotations.h"

#include "coach/coach_text.h"

#include <algorithm>

namespace ttt {

namespace {

constexpr std::size_t mostMovesAllLabelled = 36;
constexpr std::size_t bestFew = Coach::lineCount;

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
    std::vector<MoveAnalysis> moves = analysis.bestFirst();
    if (analysis.moves.size() > mostMovesAllLabelled) {
        // Among hundreds of cells that all lose, naming some would only mislead.
        std::erase_if(moves, [&](const MoveAnalysis& move) {
            return move.value == Value::Loss && !analysis.isBest(move.cell);
        });
        moves.resize(std::min(moves.size(), bestFew));
    }
    std::map<Cell, Annotations::Label> labels;
    for (const MoveAnalysis& move : moves)
        labels[move.cell] = labelOf(move, analysis.isBest(move.cell));
    return labels;
}

void addIdea(Annotations& annotations, const Idea& idea)
{
    for (const Line& line : idea.lines)
        annotations.lines.push_back({line, idea.linesOwner});
    std::ranges::copy(idea.regions, std::back_inserter(annotations.outlined));
    if (idea.fading)
        annotations.fading.push_back(*idea.fading);
}

/// As much as can be shown without giving the cell away.
Annotations firstStepOf(const Explanation& hint)
{
    Annotations annotations;
    for (const Idea& idea : hint.ideas())
        addIdea(annotations, idea.keepsCellSecret ? idea : Idea{.fading = idea.fading});
    annotations.namesCells = !annotations.fading.empty() || !annotations.lines.empty();
    return annotations;
}

} // namespace

Annotations annotationsOf(const Idea& idea)
{
    Annotations annotations;
    addIdea(annotations, idea);
    return annotations;
}

Annotations annotationsOf(const Explanation& explanation)
{
    Annotations annotations;
    for (const Idea& idea : explanation.ideas())
        addIdea(annotations, idea);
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
    if (advice.hint && advice.cellRevealed) {
        annotations = annotationsOf(*advice.hint);
        annotations.suggested = {advice.hint->move.cell};
        annotations.namesCells = true;
    } else if (advice.hint) {
        annotations = firstStepOf(*advice.hint);
    }
    if (advice.values)
        annotations.labels = labelsOf(*advice.values);
    return annotations;
}

} // namespace ttt
