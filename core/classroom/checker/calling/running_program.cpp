#include "classroom/checker/calling/running_program.h"

#include "classroom/checker/adapter.h"
#include "classroom/checker/calling/python_program.h"
#include "formats/notation.h"

namespace ttt {

namespace {

/// A program in any language that reads a position on a line and prints a cell on a line. In
/// Ultimate the line is the moves so far.
class CommandProgram : public RunningProgram {
public:
    CommandProgram(const LearnerProgram& program, const RunOptions& options)
        : RunningProgram(program, options)
    {
    }

private:
    Expected<ProgramShape, ProgramProblem> launch() override
    {
        QStringList words = program().command;
        if (const auto reason = run().whyNotStarted())
            return ProgramProblem{ProgramProblem::Kind::NotStarted, *reason};
        for (QString& word : words) {
            if (word.contains(' '))
                word = '"' + word + '"';
        }
        return ProgramShape{.lineFor = [words](const check::Question& question, bool) {
            return QString("echo %1 | %2")
                .arg(QString::fromStdString(toText(question.position)), words.join(' '));
        }};
    }

    std::size_t batchSize() const override { return 1; }

    QByteArray encode(const check::Question& question) const override
    {
        const bool marksTellAll = question.position.tools().setUp;
        return QByteArray::fromStdString(
            (marksTellAll ? toText(question.position) : toText(question.history)) + '\n');
    }

    check::Answer decode(const QByteArray& line, const check::Question& question) const override
    {
        constexpr qsizetype longestShown = 200;
        check::Answer answer{.text = line.left(longestShown).trimmed().toStdString()};
        if (const auto cell = parseCell(answer.text, question.position.rules()))
            answer.value = *cell;
        else if (answer.text == "0") // the cell before the first
            answer.value = Cell{-1, 0};
        return answer;
    }
};

} // namespace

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

ChildProcess& RunningProgram::run()
{
    return m_process.emplace(QStringList(), m_output,
                             [this](QProcess& process) { adapter::prepare(process, *m_sandbox); });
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
    if (!m_sandbox) {
        const auto found = check::launchOf(m_program);
        if (!found)
            return found.error();
        m_sandbox.emplace(*found);
    }
    if (m_sandbox->problem())
        return m_sandbox->problem();
    const auto shape = launch();
    if (!shape) {
        forget();
        return shape.error();
    }
    m_shape = *shape;
    for (QString& file : m_shape.files)
        file = m_sandbox->originalOf(file);
    return std::nullopt;
}

QByteArray RunningProgram::exchange(const QByteArray& line)
{
    if (start())
        return {};
    m_process->write(line);
    const auto answer = readLine(QDeadlineTimer(m_options.time));
    return answer ? *answer : QByteArray();
}

void RunningProgram::forget()
{
    m_process.reset();
    m_unanswered = 0;
    m_hasAnswered = false;
}

void RunningProgram::ask(std::span<const check::Question> questions, const Listener& heard)
{
    for (std::size_t next = 0; next < questions.size(); ++next) {
        const check::Answer answer = timedAnswer(questions.subspan(next));
        if (m_stop.stop_requested() || !heard(questions[next], answer)) {
            forget(); // answers may still be on their way
            return;
        }
    }
}

check::Answer RunningProgram::timedAnswer(std::span<const check::Question> waiting)
{
    using Clock = std::chrono::steady_clock;
    const auto asked = Clock::now();
    check::Answer answer = answerToFirst(waiting);
    // An answer that costs the program its run is charged for the run's start too.
    if (answer.time.count() == 0 || !m_process)
        answer.time = std::chrono::ceil<std::chrono::microseconds>(Clock::now() - asked);
    return answer;
}

check::Answer RunningProgram::answerToFirst(std::span<const check::Question> waiting)
{
    if (const auto problem = start()) {
        return {.failure = check::FaultKind::Crash,
                .text = problem->detail.toStdString(),
                .place = problem->place};
    }
    if (m_unanswered == 0)
        send(waiting.first(std::min(batchSize(), waiting.size())));
    if (m_unanswered > 1)
        m_process->letLinesGather();

    const auto line = readLine(QDeadlineTimer(m_options.time));
    if (line) {
        --m_unanswered;
        m_hasAnswered = true;
        check::Answer answer = decode(*line, waiting.front());
        // What it took may never be given back, and an endless line has no end to read from.
        if (answer.failure == check::FaultKind::OutOfMemory ||
            line->size() >= ChildProcess::longestLine - 1)
            forget();
        return answer;
    }

    // A program may answer once and leave in good order. It is then started and asked again.
    const auto status = m_process->exitStatus();
    const bool leftInGoodOrder = m_hasAnswered && status == 0;
    forget();
    if (leftInGoodOrder)
        return answerToFirst(waiting);
    return {.failure = line.error(),
            .text = status ? "exit status " + std::to_string(*status) : std::string()};
}

void RunningProgram::send(std::span<const check::Question> questions)
{
    QByteArray batch;
    for (const check::Question& question : questions)
        batch += encode(question);
    m_process->write(batch);
    m_unanswered = questions.size();
}

} // namespace ttt
