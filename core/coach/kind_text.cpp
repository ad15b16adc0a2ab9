#include "coach/kind_text.h"

#include "formats/notation.h"

namespace ttt {

namespace {

std::vector<Cell> cellsNamed(const char* names, const Rules& rules)
{
    std::vector<Cell> cells;
    for (const QString& name : QString(names).split(' ', Qt::SkipEmptyParts))
        cells.push_back(*parseCell(name, rules));
    return cells;
}

} // namespace

bool Preset::has(const Rules& other) const
{
    return other == rules || std::ranges::count(variants, other, &Variant::rules) > 0;
}

std::vector<Preset> allPresets()
{
    std::vector<Preset> all;
    for (const Kind* kind : allKinds())
        std::ranges::move(kind->words().presets(), std::back_inserter(all));
    std::ranges::stable_partition(all, &Preset::isMain);
    return all;
}

std::optional<Preset> presetOf(const Rules& rules)
{
    for (const Preset& preset : rules.kind->words().presets()) {
        if (preset.has(rules))
            return preset;
    }
    return std::nullopt;
}

Diagram Diagram::after(const Rules& rules, const char* moves)
{
    Diagram diagram{Position(rules)};
    for (const Cell move : cellsNamed(moves, rules))
        diagram = diagram.playing(move);
    return diagram;
}

Diagram Diagram::of(const Rules& rules, const char* xs, const char* os)
{
    return of(rules, cellsNamed(xs, rules), cellsNamed(os, rules));
}

Diagram Diagram::of(const Rules& rules, const std::vector<Cell>& xs, const std::vector<Cell>& os)
{
    Marks marks(rules.cellCount());
    for (const Cell cell : xs)
        marks.at(rules.indexOf(cell)) = Mark::X;
    for (const Cell cell : os)
        marks.at(rules.indexOf(cell)) = Mark::O;
    return {Position::withAnyMarks(rules, marks, Mark::X).value()};
}

Diagram Diagram::playing(Cell move) const
{
    Diagram diagram = *this;
    diagram.position = position.result(move);
    diagram.lastMove = move;
    return diagram;
}

Diagram Diagram::outlining(const char* cells) const
{
    Diagram diagram = *this;
    diagram.shown.cells = cellsNamed(cells, position.rules());
    return diagram;
}

Diagram Diagram::lighting(Mark owner, const char* ends) const
{
    Diagram diagram = *this;
    diagram.shown.linesOwner = owner;
    const std::vector<Cell> cells = cellsNamed(ends, position.rules());
    for (std::size_t first = 0; first < cells.size(); first += 2)
        diagram.shown.lines.push_back({cells.at(first), cells.at(first + 1)});
    return diagram;
}

Diagram Diagram::outliningBoardOf(const char* cell) const
{
    Diagram diagram = *this;
    for (const Region& region : position.features().regions) {
        if (region.contains(*parseCell(cell, position.rules())))
            diagram.shown.regions.push_back(region);
    }
    return diagram;
}

Diagram Diagram::fading(const char* cell) const
{
    Diagram diagram = *this;
    diagram.shown.fading = *parseCell(cell, position.rules());
    return diagram;
}

Diagram Diagram::forbidding(const char* cell, MoveError reason) const
{
    Diagram diagram = *this;
    diagram.forbidden.push_back({*parseCell(cell, position.rules()), reason});
    return diagram;
}

std::optional<Lesson> KindText::nextLesson(const Game& game, const QStringList& taught) const
{
    for (const Lesson& lesson : lessons(game)) {
        if (lesson.key.isEmpty() || !taught.contains(lesson.key))
            return lesson;
    }
    return std::nullopt;
}

} // namespace ttt
