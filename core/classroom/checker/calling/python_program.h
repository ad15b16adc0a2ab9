#pragma once

#include "classroom/checker/calling/running_program.h"

#include <QJsonArray>

namespace ttt {

/// A learner's Python file, called through resources/adapter. calls/serving.py has the protocol.
class PythonProgram : public RunningProgram {
public:
    PythonProgram(const LearnerProgram& program, const RunOptions& options)
        : RunningProgram(program, options)
    {
    }

    check::Trace trace(const Position& position, Cell move) override;

private:
    Expected<ProgramShape, ProgramProblem> launch() override;
    std::size_t batchSize() const override { return 2048; }
    QByteArray encode(const check::Question& question) const override;
    check::Answer decode(const QByteArray& line, const check::Question& question) const override;

    Expected<ProgramShape, ProgramProblem> launchWith(const QJsonArray& guess);

    QJsonArray m_guess; ///< How to call it, once a first run has found that out.
};

} // namespace ttt
