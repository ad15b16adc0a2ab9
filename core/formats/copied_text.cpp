#include "formats/copied_text.h"

namespace ttt {

namespace {

/// How to write the cells of a board, and what goes between them.
struct BoardStyle {
    PerMark<std::string> marks;
    std::string empty;
    std::string betweenCells;
    std::string betweenRows;
};

std::string inStyle(const Position& position, const BoardStyle& style)
{
    std::string text;
    for (const Cell cell : position.rules().cells()) {
        if (cell != Cell())
            text += cell.column == 0 ? style.betweenRows : style.betweenCells;
        text += position.at(cell) ? style.marks[*position.at(cell)] : style.empty;
    }
    return text;
}

/// Empty if X started, which readers assume.
std::string turnAfter(const std::string& separator, const Position& position)
{
    if (position.first() == Mark::X)
        return {};
    return separator + (position.sideToMove() == Mark::X ? "X to move" : "O to move");
}

} // namespace

std::string toCopiedText(const Position& position, PositionForm form)
{
    if (form == PositionForm::Notation)
        return toText(position) + turnAfter(" ", position);
    if (form == PositionForm::PythonList) {
        return "[[" + inStyle(position, {{"'X'", "'O'"}, "None", ", ", "],\n ["}) + "]]" +
               turnAfter("  # ", position);
    }
    std::string rule = "\n---";
    for (int column = 1; column < position.rules().width; ++column)
        rule += "+---";
    // Dots keep the shape where blanks would be trimmed or squeezed.
    return inStyle(position, {{" X ", " O "}, " . ", "|", rule + '\n'}) + turnAfter("\n", position);
}

std::string toCopiedText(const Game& game)
{
    const Position& start = game.start();
    const std::string moves = toText(game.moves());
    const bool showsStart = start.markCount() > 0 || (moves.empty() && start.tools().setUp);
    const std::string above =
        showsStart ? toCopiedText(start, PositionForm::Notation) : turnAfter("", start);
    return above.empty() || moves.empty() ? above + moves : above + '\n' + moves;
}

} // namespace ttt
