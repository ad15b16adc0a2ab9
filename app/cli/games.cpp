#include "app/cli/arguments.h"

#include "app/cli/drawing.h"
#include "app/cli/output.h"
#include "app/cli/players.h"
#include "coach/kind_text.h"
#include "formats/error_text.h"
#include "rules/game_text.h"

namespace ttt::cli {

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

namespace {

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

} // namespace ttt::cli
