#pragma once

#include "classroom/checker/running_program.h"

namespace ttt {

/// A program in any language that reads a position on a line and prints a cell on a line.
class CommandProgram : public RunningProgram {
public:
    CommandProgram(const LearnerProgram& program, const RunOptions& options)
        : RunningProgram(program, options)
    {
    }

private:
    Expected<ProgramShape, ProgramProblem> launch() override;
    std::size_t batchSize() const override { return 1; }
    QByteArray encode(const check::Question& question) const override;
    check::Answer decode(const QByteArray& line, const check::Question& question) const override;
};

} // namespace ttt
