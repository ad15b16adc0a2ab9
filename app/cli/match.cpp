#include "app/cli/commands.h"

#include <map>

namespace ttt::cli {

int runMatch(const Arguments& arguments)
{
    Random random(arguments.seed);
    std::map<Outcome, int> results{{Outcome::XWon, 0}, {Outcome::OWon, 0}, {Outcome::Draw, 0}};
    for (int game = 0; game < arguments.games; ++game) {
        Position position(*arguments.rules.rules());
        while (!position.isTerminal()) {
            const Level level = *arguments.players[position.sideToMove()];
            position =
                position.result(chooseMove(position, level, random.nextSeed(), arguments.limits()));
        }
        ++results[*position.outcome()];
    }

    if (arguments.json) {
        QJsonObject json;
        for (const auto& [outcome, count] : results)
            json[keyOf(outcome)] = count;
        printJson(json);
    } else {
        console::printLine(Terminal::tr("X won: %1, O won: %2, drawn: %3")
                               .arg(results[Outcome::XWon])
                               .arg(results[Outcome::OWon])
                               .arg(results[Outcome::Draw]));
    }
    return 0;
}

} // namespace ttt::cli
