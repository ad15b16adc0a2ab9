#include "app/cli/commands.h"
#include "words/error_words.h"
#include "words/game_words.h"

namespace ttt::cli {

namespace {

QString drawing(const Position& position)
{
    const Rules& rules = position.rules();
    const bool ruled = rules.width <= 10; // wider boards must still fit a terminal
    QStringList letters;
    for (int column = 0; column < rules.width; ++column)
        letters << GameWords::cell({column, 0}).left(1);

    QString text = "\n     " + letters.join(ruled ? "   " : " ") + '\n';
    for (int row = 0; row < rules.height; ++row) {
        QStringList cells;
        for (int column = 0; column < rules.width; ++column) {
            const auto mark = position.at({column, row});
            cells << (mark ? GameWords::mark(*mark) : ".");
        }
        if (ruled && row > 0)
            text += "    " + QStringList(rules.width, "---").join('+') + '\n';
        text += QString("%1  %2\n").arg(row + 1, 3).arg(cells.join(ruled ? " | " : " "));
    }
    return text;
}

/// Asks until the answer is a legal move. Empty if the player leaves.
std::optional<Cell> askForMove(const Position& position)
{
    const Rules& rules = position.rules();
    const QString prompt = rules.hasNumberedCells()
                               ? Terminal::tr("%1 to move (1-9, or a cell such as b2):")
                               : Terminal::tr("%1 to move (a cell such as b2):");
    while (true) {
        console::print(prompt.arg(GameWords::mark(position.sideToMove())) + ' ');
        const auto line = console::readLine();
        if (!line || QStringList{"q", "quit", "exit"}.contains(line->trimmed().toLower()))
            return std::nullopt;
        if (line->trimmed().isEmpty())
            continue;

        const auto cell = parseCell(line->toStdString(), rules);
        const QString invalid = Terminal::tr("That entry is invalid. %1");
        if (!cell) {
            console::printLine(invalid.arg(ErrorWords::of(cell.error())));
        } else if (const auto error = position.whyIllegal(*cell)) {
            const QString cause = ErrorWords::of(*error, GameWords::cell(*cell));
            console::printLine(error == MoveError::Taken ? cause : invalid.arg(cause));
        } else {
            return *cell;
        }
    }
}

} // namespace

int runPlay(const Arguments& arguments)
{
    Random random(arguments.seed);
    Position position(*arguments.rules.rules());
    console::printLine(GameWords::goal(position.rules()));
    console::printLine(drawing(position));

    while (!position.isTerminal()) {
        const Mark side = position.sideToMove();
        std::optional<Cell> move;
        if (const auto level = arguments.players[side]) {
            move = chooseMove(position, *level, random.nextSeed(), arguments.limits());
            console::printLine(
                Terminal::tr("%1 plays %2.").arg(GameWords::mark(side), GameWords::cell(*move)));
        } else {
            move = askForMove(position);
        }
        if (!move) {
            console::printLine('\n' + Terminal::tr("Goodbye."));
            return 0;
        }
        position = position.result(*move);
        console::printLine(drawing(position));
    }
    console::printLine(GameWords::outcome(position));
    return 0;
}

} // namespace ttt::cli
