#pragma once

#include <QStringList>

namespace ttt::cli {

class Arguments;

/// One command of the terminal program: what it takes, and what it does. main.cpp lists them.
struct Command {
    static constexpr int anyNumber = std::numeric_limits<int>::max();

    QStringList names;
    QString synopsis;
    QString summary;
    /// Returns the exit status, or throws Refusal.
    int (*run)(const Arguments&);
    QStringList options{}; ///< Those with a value, beyond the options for every command.
    QStringList flags{};
    QStringList required{};
    int mostWords = 0;
};

Command checkCommand();
Command playCommand();
Command gomocupCommand();
Command matchCommand();
Command perftCommand();
Command puzzleCommand();
Command reviewCommand();
Command searchCommand();
Command moveCommand();
Command analyseCommand();
Command solveCommand();

} // namespace ttt::cli
