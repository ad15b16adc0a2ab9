// The commands in which a person plays at the terminal: a game, and a puzzle.

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "app/cli/players.h"
#include "coach/kind_text.h"
#include "coach/puzzles/puzzle_text.h"
#include "formats/error_text.h"
#include "rules/game_text.h"

#include <QDate>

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

/// The board with its coordinates. A mark that is about to vanish is in lower case, and a region
/// that has been won is filled with its winner's.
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

/// Asks until the move is legal. Empty if the player leaves.
std::optional<Cell> askHuman(const Position& position)
{
    const Rules& rules = position.rules();
    const QString prompt = rules.hasNumberedCells()
                               ? Terminal::tr("%1 to move (1-9, or a cell such as b2):")
                               : Terminal::tr("%1 to move (a cell such as b2):");
    while (true) {
        console::print(prompt.arg(GameText::mark(position.sideToMove())) + ' ');
        const auto line = console::readLine();
        if (!line || QStringList{"q", "quit", "exit"}.contains(line->trimmed().toLower()))
            return std::nullopt;
        if (line->trimmed().isEmpty())
            continue;

        const auto cell = parseCell(*line, rules);
        const QString invalid = Terminal::tr("That entry is invalid. %1");
        if (!cell) {
            console::printLine(invalid.arg(ErrorText::of(cell.error())));
        } else if (const auto error = position.whyIllegal(*cell)) {
            const QString cause = ErrorText::of(*error, toText(*cell));
            console::printLine(error == MoveError::Taken ? cause : invalid.arg(cause));
        } else {
            return *cell;
        }
    }
}

int runPlay(const Arguments& arguments)
{
    Seats seats(arguments, arguments.start(), true);
    Game game(arguments.start());
    seats.beginGame(game.start());
    console::printLine(GameText::goal(game.rules()));
    console::printLine(drawing(game.position()));

    while (!game.isOver()) {
        const Mark side = game.position().sideToMove();
        if (seats.isHuman(side)) {
            const auto move = askHuman(game.position());
            if (!move || game.play(*move)) {
                console::printLine('\n' + Terminal::tr("Goodbye."));
                return 0;
            }
        } else if (const Reply reply = seats.takeTurn(game)) {
            console::printLine(
                Terminal::tr("%1 plays %2.").arg(GameText::mark(side), toText(*reply)));
        } else {
            console::printLine(forfeitToText(game, reply.error()));
            break;
        }
        console::printLine(drawing(game.position()));
        const QString remark = game.isOver()
                                   ? GameText::ending(game)
                                   : game.rules().kind->words().situation(game.position());
        if (!remark.isEmpty())
            console::printLine(remark);
    }
    console::printLine(GameText::outcome(game.result()->outcome));
    return 0;
}

/// A date's seed is its Julian day number, as for the window's daily puzzle.
Seed seedOfPuzzle(const Arguments& arguments)
{
    if (!arguments.isSet("date"))
        return arguments.seed();
    if (arguments.isSet("seed"))
        throw Refusal(Terminal::tr("Give --seed or --date, not both."));
    const QDate day = QDate::fromString(arguments.keyword("date"), "yyyy-MM-dd");
    if (!day.isValid()) {
        throw Refusal(Terminal::tr("--date must be a date such as 2027-01-31, not “%1”.")
                          .arg(arguments.text("date")));
    }
    return day.toJulianDay();
}

/// Until it is solved or the player leaves, who is then told the answer.
void playPuzzle(Puzzle puzzle)
{
    console::printLine((PuzzleText::rule(puzzle.game.rules()) + ' ' + PuzzleText::task(puzzle) +
                        ' ' + PuzzleText::briefing(puzzle))
                           .trimmed());
    console::printLine(PuzzleText::difficulty(puzzle.difficulty));
    while (true) {
        console::printLine(drawing(puzzle.position()));
        const auto move = askHuman(puzzle.position());
        if (!move) {
            console::printLine('\n' + PuzzleText::answers(puzzle));
            return;
        }
        const Response response = respond(puzzle, *move);
        console::printLine(PuzzleText::response(puzzle, *move, response));
        if (response.kind == Response::Kind::Solved)
            return;
        if (response.rest)
            puzzle = *response.rest;
    }
}

int runPuzzle(const Arguments& arguments)
{
    const Seed seed = seedOfPuzzle(arguments);
    const int usual = arguments.isSet("date")
                          ? difficultyOf(QDate::fromJulianDay(static_cast<qint64>(seed)))
                          : difficultyOf(seed);
    const auto difficulty =
        static_cast<int>(arguments.number("difficulty", 1, Puzzle::hardest).value_or(usual));
    const auto puzzle = generatePuzzle(arguments.start(), difficulty, seed);
    if (!puzzle) {
        throw Refusal(Terminal::tr("No puzzle of difficulty %1 was found under these rules.")
                          .arg(difficulty));
    }
    if (arguments.isSet("json")) {
        printJson({{"moves", toText(puzzle->game.moves())},
                   {"goal", puzzle->goal == Puzzle::Goal::Win ? "win" : "save"},
                   {"plies", puzzle->plies},
                   {"answers", cellsToJson(puzzle->answers)},
                   {"difficulty", puzzle->difficulty}});
    } else {
        playPuzzle(*puzzle);
    }
    return 0;
}

} // namespace

Command playCommand()
{
    return {.names = {"play"},
            .synopsis = "[--x WHO] [--o WHO] [--seed N] [--python PATH]",
            .summary =
                Terminal::tr("Play a game; by default human against perfect. WHO is human, "
                             "a level, program:FILE.py, program:COMMAND or gomocup:COMMAND."),
            .run = runPlay,
            .options = {"x", "o", "seed", "python"}};
}

Command puzzleCommand()
{
    return {.names = {"puzzle"},
            .synopsis = "[--json] [--seed N | --date YYYY-MM-DD] [--difficulty 1..5]",
            .summary = Terminal::tr("Set a puzzle: win in so many moves, or save the game."),
            .run = runPuzzle,
            .options = {"seed", "date", "difficulty"},
            .flags = {"json"}};
}

} // namespace ttt::cli
