#include "app/cli/arguments.h"

#include "app/cli/output.h"
#include "app/cli/positions.h"

namespace ttt::cli {

namespace {

std::uint64_t perft(const Position& position, int depth)
{
    if (depth == 0)
        return 1;
    const std::vector<Cell> moves = position.legalMoves();
    if (depth == 1)
        return moves.size();
    std::uint64_t count = 0;
    for (const Cell move : moves)
        count += perft(position.result(move), depth - 1);
    return count;
}

int runPerft(const Arguments& arguments)
{
    const auto depth = static_cast<int>(*arguments.number("depth", 0, Rules::maxCells));
    return answerEachPosition(arguments, [depth](const Position& position) {
        console::printLine(QString::number(perft(position, depth)));
    });
}

} // namespace

Command perftCommand()
{
    return {.names = {"perft"},
            .synopsis = "--depth N [POSITION]",
            .summary = Terminal::tr("Count the sequences of exactly N legal moves."),
            .run = runPerft,
            .options = {"depth"},
            .required = {"depth"},
            .mostWords = 1};
}

} // namespace ttt::cli
