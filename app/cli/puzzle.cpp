#include "app/cli/arguments.h"

#include "app/cli/drawing.h"
#include "app/cli/output.h"
#include "app/cli/players.h"
#include "coach/puzzles/puzzle_text.h"

#include <QDate>

namespace ttt::cli {

namespace {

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
