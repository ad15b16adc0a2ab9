#pragma once

#include "classroom/checker/calling/running_program.h"

namespace ttt {

/// A learner's Python file, called through resources/adapter. serving.py there has the protocol.
class PythonProgram : public RunningProgram {
public:
    /// Loading gets this long, or as long as a call if that is more.
    static constexpr std::chrono::milliseconds leastTimeToLoad{10'000};

    PythonProgram(const LearnerProgram& program, const RunOptions& options)
        : RunningProgram(program, options)
    {
    }

    /// The path of the system's own. Empty if there is none.
    static QString findPython();

private:
    Expected<ProgramShape, ProgramProblem> launch() override;
    std::size_t batchSize() const override { return 2048; }
    QByteArray encode(const check::Question& question) const override;
    check::Answer decode(const QByteArray& line, const check::Question& question) const override;

    QByteArray setup() const;
};

} // namespace ttt
