#include "text/kind_text.h"

#include "text/game_text.h"

namespace ttt {

Subjects::Subjects(const Idea& idea, const Explanation& explanation)
    : move(GameText::cell(explanation.move.cell)), me(GameText::mark(explanation.side)),
      them(GameText::mark(opponent(explanation.side))),
      cell(idea.cells.empty() ? QString() : GameText::cell(idea.cells.front())),
      cells(GameText::cells(idea.cells)),
      board(idea.regions.empty() ? QString() : KindText::region(idea.regions.front())),
      fading(idea.fading ? GameText::cell(*idea.fading) : QString())
{
}

const KindText& KindText::of(const Rules& rules)
{
    constexpr PerKind texts{&mnkText, &ultimateText, &vanishingText};
    return texts[rules.kind]();
}

std::optional<Lesson> KindText::nextLesson(const Game& game, const QStringList& taught) const
{
    for (const Lesson& lesson : lessons(game)) {
        if (lesson.key.isEmpty() || !taught.contains(lesson.key))
            return lesson;
    }
    return std::nullopt;
}

QString KindText::region(const Region& region)
{
    const QStringList names{
        tr("the top left board"),    tr("the top middle board"),    tr("the top right board"),
        tr("the middle left board"), tr("the centre board"),        tr("the middle right board"),
        tr("the bottom left board"), tr("the bottom middle board"), tr("the bottom right board")};
    return names.at(region.corner.row + region.corner.column / Region::side);
}

} // namespace ttt
