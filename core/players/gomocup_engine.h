#pragma once

#include "players/child_process.h"
#include "players/computer_player.h"

namespace ttt {

/// Somebody's engine, spoken to as a Gomocup manager would. It is kept running between moves, and
/// started again if it dies. It blocks, and stays on the thread that made it.
class GomocupEngine {
public:
    explicit GomocupEngine(QStringList command) : m_command(std::move(command)) {}

    /// Makes it ready for a game under these rules, if it is not.
    std::optional<Forfeit> start(const Rules& rules, const std::stop_token& stop = {});
    /// It is told `Limits::time`, and forfeits if it takes very much longer.
    Reply chooseMove(const Position& position, const Limits& limits);

private:
    QString requestFor(const Position& position) const;
    /// The next line that is no mere message.
    Expected<QString, Forfeit> ask(const QString& request, QDeadlineTimer deadline,
                                   const std::stop_token& stop);

    QStringList m_command;
    ProgramOutput m_output;
    std::optional<ChildProcess> m_process; ///< After m_output, which it writes to.
    std::optional<Position> m_known;       ///< The position that it has in mind.
    QString m_settings;                    ///< The INFO lines that it was last sent.
};

} // namespace ttt
