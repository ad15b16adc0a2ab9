#pragma once

#include "classroom/checker/calling/running_program.h"
#include "players/computer_player.h"

#include <QDateTime>

namespace ttt {

/// A learner's program in a game. It has its own time for each move, and takes no notice of
/// `Limits::time`. It is started again when one of its files has been saved.
class LearnerPlayer : public ComputerPlayer {
public:
    LearnerPlayer(LearnerProgram program, const RunOptions& options);

    /// Does nothing if it is running already.
    std::optional<ProgramProblem> start() { return m_running->start(); }
    void beginGame(const Position& start) override;
    Reply chooseMove(const Game& game, Seed seed, const Limits& limits) override;

private:
    /// Whether any of its files has changed since it was started.
    bool isOutOfDate() const;
    void renew();

    LearnerProgram m_program;
    RunOptions m_options;
    std::unique_ptr<RunningProgram> m_running;
    QDateTime m_renewedAt;
};

/// For a side of a game. Each move may take timeForAProgram.
Player playerFor(const LearnerProgram& program);

} // namespace ttt
