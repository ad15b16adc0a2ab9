#include "app/cli/drawing.h"

#include "rules/game_text.h"

namespace ttt::cli {

namespace {

QString symbolAt(const Position& position, const Features& features, Cell cell)
{
    auto mark = position.at(cell);
    for (const Region& region : features.regions) {
        if (region.contains(cell) && region.outcome && region.outcome != Outcome::Draw)
            mark = region.outcome == Outcome::XWon ? Mark::X : Mark::O;
    }
    if (!mark)
        return ".";
    return cell == features.fading ? GameText::mark(*mark).toLower() : GameText::mark(*mark);
}

} // namespace

QString drawing(const Position& position)
{
    const Rules& rules = position.rules();
    const Features features = position.features();
    // Lines go around regions, or else around cells if the board then still fits a terminal.
    const int cellsInABox = rules.width <= 10 ? 1 : Rules::maxCells;
    const int box = features.regions.empty() ? cellsInABox : Region::side;
    const auto rowOf = [&](const QString& line, const auto& textAt) {
        QString text = textAt(0);
        for (int column = 1; column < rules.width; ++column)
            text += (column % box == 0 ? line : " ") + textAt(column);
        return text + '\n';
    };

    QString text =
        "\n     " + rowOf("   ", [](int column) { return toText(Cell{column, 0}).left(1); });
    for (int row = 0; row < rules.height; ++row) {
        if (row > 0 && row % box == 0)
            text +=
                "    " + QStringList(rules.width / box, QString(2 * box + 1, '-')).join('+') + '\n';
        text += QString("%1  ").arg(row + 1, 3) + rowOf(" | ", [&](int column) {
                    return symbolAt(position, features, {column, row});
                });
    }
    return text;
}

} // namespace ttt::cli
