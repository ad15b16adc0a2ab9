#pragma once

#include "players/child_process.h"
#include "players/computer_player.h"

namespace ttt {

/// Somebody's engine, spoken to as a Gomocup manager would. One process plays all its games, unless
/// it dies or has to be killed. It is told `Limits::time`, and forfeits if it takes far longer.
class GomocupEngine : public ComputerPlayer {
public:
    explicit GomocupEngine(QStringList command) : m_command(std::move(command)) {}
    /// Sends END, and allows the engine a second to leave.
    ~GomocupEngine() override;

    /// Makes it ready, with an empty board under these rules.
    std::optional<Forfeit> clearBoard(const Rules& rules, const std::stop_token& stop = {});
    Reply chooseMove(const Game& game, Seed seed, const Limits& limits) override;

private:
    std::optional<Forfeit> launch(const Rules& rules, const std::stop_token& stop);
    /// Sends the request, and returns the next line that is no mere message.
    Expected<QString, Forfeit> ask(const QString& request, QDeadlineTimer deadline,
                                   const std::stop_token& stop);

    QStringList m_command;
    ProgramOutput m_output;
    std::optional<ChildProcess> m_process; ///< After m_output, which it writes to.
    Position m_known;                      ///< What the running engine has on its board.
    QString m_settings;                    ///< The INFO lines that it was last sent.
};

class GomocupProgram : public Program {
public:
    explicit GomocupProgram(QStringList command) : m_command(std::move(command)) {}

    QString name() const override;
    bool canPlay(const Rules& rules) const override;
    std::unique_ptr<ComputerPlayer> makePlayer() const override;

private:
    QStringList m_command;
};

} // namespace ttt
