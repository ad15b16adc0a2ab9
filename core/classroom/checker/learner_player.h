#pragma once

#include "classroom/checker/calling/mover.h"
#include "players/computer_player.h"

#include <QDateTime>

namespace ttt {

/// A learner's program in a game. It has its own time for each move, and takes no notice of
/// `Limits::time`. It is started again when one of its files has been saved. A Python file is
/// confined as in a check, and a command runs as its owner runs it.
class LearnerPlayer : public ComputerPlayer {
public:
    LearnerPlayer(LearnerProgram program, const RunOptions& options);

    /// Does nothing if it is running already.
    std::optional<check::StartError> start(const std::stop_token& stop = {});
    void beginGame(const Position& start) override;
    Reply chooseMove(const Game& game, Seed seed, const Limits& limits) override;

private:
    /// Whether any of its files has changed since it was started.
    bool isOutOfDate() const;

    LearnerProgram m_program;
    RunOptions m_options;
    std::optional<check::Sandbox> m_sandbox;
    std::unique_ptr<check::Mover> m_mover; ///< After m_sandbox, which it runs in.
    QDateTime m_startedAt;
};

/// For a side of a game. Each move may take timeForAProgram.
Player playerFor(const LearnerProgram& program);

} // namespace ttt
