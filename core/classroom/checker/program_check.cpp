#include "classroom/checker/program_check.h"

#include "classroom/checker/judging/examination.h"

namespace ttt {

ProgramCheck checkProgram(const CheckRequest& request, const std::stop_token& stop,
                          const std::function<void(const ProgramCheck&)>& onProgress)
{
    const auto program = RunningProgram::of(request.program, request.options);
    program->setStop(stop);
    if (const auto problem = program->start())
        return {.request = request, .problem = problem, .output = program->output()};

    const ProgramShape shape = program->shape();
    const auto checkWith = [&](const check::Report& report) {
        return ProgramCheck{request, {}, shape, report, program->output()};
    };
    QDeadlineTimer nextProgress(0);
    std::size_t faultsTold = 0;
    const auto tell = [&](const check::Report& report) {
        if (!onProgress || (report.faults.size() == faultsTold && !nextProgress.hasExpired()))
            return;
        faultsTold = report.faults.size();
        nextProgress.setRemainingTime(std::chrono::milliseconds(100));
        onProgress(checkWith(report));
    };
    const check::Plan plan{request.options.first, request.sides.value_or(shape.sides), shape.calls};
    return checkWith(check::examine(*program, plan, tell));
}

} // namespace ttt
