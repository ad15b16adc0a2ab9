#include "classroom/checker/running_program.h"

#include "classroom/checker/command_program.h"
#include "classroom/checker/python_program.h"

namespace ttt {

QString ProgramShape::nameOf(check::Function which) const
{
    return which == check::Function::Move ? function
                                          : QString::fromStdString(std::string(keyOf(which)));
}

std::unique_ptr<RunningProgram> RunningProgram::of(const LearnerProgram& program,
                                                   const RunOptions& options)
{
    if (program.isPython())
        return std::make_unique<PythonProgram>(program, options);
    return std::make_unique<CommandProgram>(program, options);
}

ChildProcess& RunningProgram::run(const QStringList& command)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUNBUFFERED", "1");
    environment.insert("PYTHONIOENCODING", "utf-8");
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    return m_process.emplace(command, m_output, QString(), environment);
}

Expected<QByteArray, check::FaultKind> RunningProgram::readLine(QDeadlineTimer deadline)
{
    const auto line = m_process->readLine(deadline, m_stop);
    if (line)
        return *line;
    switch (line.error()) {
    case ProcessError::TimedOut: return check::FaultKind::TimeOut;
    case ProcessError::OutOfMemory: return check::FaultKind::OutOfMemory;
    case ProcessError::Ended: break;
    }
    return check::FaultKind::Crash;
}

std::optional<ProgramProblem> RunningProgram::start()
{
    if (m_process)
        return std::nullopt;
    m_hasAnswered = false;
    const auto shape = launch();
    if (!shape) {
        forget();
        return shape.error();
    }
    m_shape = *shape;
    return std::nullopt;
}

void RunningProgram::ask(std::span<const check::Question> questions, const Listener& heard)
{
    using Clock = std::chrono::steady_clock;
    std::size_t sent = 0;
    for (std::size_t next = 0; next < questions.size() && !m_stop.stop_requested();) {
        const auto asked = Clock::now();
        check::Answer answer{.failure = check::FaultKind::Crash};
        if (const auto problem = start()) {
            answer.text = problem->detail.toStdString();
            answer.place = problem->place;
        } else {
            if (sent <= next) {
                QByteArray batch;
                for (sent = next; sent < std::min(next + batchSize(), questions.size()); ++sent)
                    batch += encode(questions[sent]);
                m_process->write(batch);
            }
            if (sent > next + 1)
                m_process->letLinesGather();
            answer = nextAnswer(questions[next]);
        }
        if (!m_process)
            sent = 0;
        if (answer.failure == check::FaultKind::Crash && m_hasAnswered)
            continue; // see nextAnswer()
        // An answer that costs the program its run is charged for the run's start too.
        if (answer.time.count() == 0 || !m_process)
            answer.time = std::chrono::ceil<std::chrono::microseconds>(Clock::now() - asked);
        if (m_stop.stop_requested() || !heard(questions[next++], answer)) {
            forget(); // answers may still be on their way
            return;
        }
    }
    if (m_stop.stop_requested())
        forget();
}

check::Answer RunningProgram::nextAnswer(const check::Question& question)
{
    const auto line = readLine(QDeadlineTimer(m_options.time));
    if (line) {
        m_hasAnswered = true;
        check::Answer answer = decode(*line, question);
        // What it took may never be given back, and an endless line has no end to read from.
        if (answer.failure == check::FaultKind::OutOfMemory ||
            line->size() >= ChildProcess::longestLine - 1)
            forget();
        return answer;
    }
    // A program may answer once and leave in good order. It is then started and asked again.
    const auto status = m_process->exitStatus();
    m_hasAnswered = m_hasAnswered && status == 0;
    forget();
    return {.failure = line.error(),
            .text = status ? "exit status " + std::to_string(*status) : std::string()};
}

} // namespace ttt
