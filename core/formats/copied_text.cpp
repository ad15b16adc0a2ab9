#include "formats/copied_text.h"

namespace ttt {

namespace {

/// How to write the cells of a board, and what goes between them.
struct BoardStyle {
    PerMark<QString> marks;
    QString empty;
    QString betweenCells;
    QString betweenRows;
};

QString inStyle(const Position& position, const BoardStyle& style)
{
    QString text;
    for (const Cell cell : position.rules().cells()) {
        if (cell != Cell())
            text += cell.column == 0 ? style.betweenRows : style.betweenCells;
        text += position.at(cell) ? style.marks[*position.at(cell)] : style.empty;
    }
    return text;
}

/// Empty if X started, which readers assume.
QString turnAfter(const QString& separator, const Position& position)
{
    if (position.first() == Mark::X)
        return {};
    return separator + (position.sideToMove() == Mark::X ? "X to move" : "O to move");
}

} // namespace

QString toCopiedText(const Position& position, PositionForm form)
{
    if (form == PositionForm::Notation)
        return toText(position) + turnAfter(" ", position);
    if (form == PositionForm::PythonList) {
        return "[[" + inStyle(position, {{"'X'", "'O'"}, "None", ", ", "],\n ["}) + "]]" +
               turnAfter("  # ", position);
    }
    QString rule = "\n---";
    for (int column = 1; column < position.rules().width; ++column)
        rule += "+---";
    // Dots keep the shape where blanks would be trimmed or squeezed.
    return inStyle(position, {{" X ", " O "}, " . ", "|", rule + '\n'}) + turnAfter("\n", position);
}

QString toCopiedText(const Game& game)
{
    const Position& start = game.start();
    const QString moves = toText(game.moves());
    const bool showsStart = start.markCount() > 0 || (moves.isEmpty() && start.tools().setUp);
    const QString above =
        showsStart ? toCopiedText(start, PositionForm::Notation) : turnAfter("", start);
    return above.isEmpty() || moves.isEmpty() ? above + moves : above + '\n' + moves;
}

} // namespace ttt
