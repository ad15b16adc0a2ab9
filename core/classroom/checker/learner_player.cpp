#include "classroom/checker/learner_player.h"

#include <QFileInfo>

namespace ttt {

namespace {

using check::FaultKind;

check::Answer answerTo(RunningProgram& program, const check::Question& question)
{
    check::Answer answer{.failure = FaultKind::TimeOut}; // if it is stopped
    program.ask({&question, 1}, [&](const check::Question&, const check::Answer& given) {
        answer = given;
        return true;
    });
    return answer;
}

/// A file that plays only O can still sit in X's seat: it is shown the marks the other way round.
Position asItSeesIt(const RunningProgram& program, const Position& position)
{
    const Mark side = position.sideToMove();
    const bool countsFromX = !program.shape().calls.empty(); // as the CS50 shape does
    if (program.shape().sides[side] && (!countsFromX || position.first() == Mark::X))
        return position;
    Marks marks = position.marks();
    for (std::optional<Mark>& mark : marks) {
        if (mark)
            mark = opponent(*mark);
    }
    return *Position::fromMarks(position.rules(), marks, opponent(position.first()));
}

Forfeit forfeitAt(Ending reason, const QString& text, const check::Place& place)
{
    if (place.file.empty())
        return {reason, text};
    const QString file = QFileInfo(QString::fromStdString(place.file)).fileName();
    return {reason, QString("%1:%2: %3").arg(file, QString::number(place.line), text).trimmed()};
}

class SeatedProgram : public Program {
public:
    explicit SeatedProgram(LearnerProgram program) : m_program(std::move(program)) {}

    QString name() const override { return m_program.name(); }
    bool canPlay(const Rules& rules) const override { return m_program.canPlay(rules); }
    std::unique_ptr<ComputerPlayer> makePlayer() const override
    {
        return std::make_unique<LearnerPlayer>(m_program, RunOptions());
    }

private:
    LearnerProgram m_program;
};

} // namespace

LearnerPlayer::LearnerPlayer(LearnerProgram program, const RunOptions& options)
    : m_program(std::move(program)), m_options(options)
{
    renew();
}

void LearnerPlayer::beginGame(const Position& start)
{
    if (m_options.first != start.first()) {
        m_options.first = start.first();
        renew();
    }
}

Reply LearnerPlayer::chooseMove(const Game& game, Seed, const Limits& limits)
{
    if (isOutOfDate())
        renew();
    m_running->setStop(limits.stop);
    if (const auto problem = start()) {
        const bool isLate =
            problem->kind == ProgramProblem::Kind::LoadTimedOut || limits.stop.stop_requested();
        return forfeitAt(isLate ? Ending::TimeOut : Ending::Crash, problem->detail, problem->place);
    }
    const check::Answer answer = answerTo(
        *m_running, {.position = asItSeesIt(*m_running, game.position()), .history = game.moves()});
    if (const Cell* cell = std::get_if<Cell>(&answer.value); cell && game.rules().contains(*cell))
        return *cell;
    const QString text = QString::fromStdString(answer.text);
    if (!answer.failure)
        return Forfeit{Ending::IllegalMove, text};
    return forfeitAt(answer.failure == FaultKind::TimeOut ? Ending::TimeOut : Ending::Crash, text,
                     answer.place);
}

bool LearnerPlayer::isOutOfDate() const
{
    const QStringList files = m_running->shape().files + m_program.command;
    return std::ranges::any_of(files, [this](const QString& path) {
        const QFileInfo file(path);
        return file.isFile() && file.lastModified() >= m_renewedAt;
    });
}

void LearnerPlayer::renew()
{
    m_renewedAt = QDateTime::currentDateTimeUtc();
    m_running = RunningProgram::of(m_program, m_options);
}

Player playerFor(const LearnerProgram& program)
{
    return playerFor(std::make_shared<SeatedProgram>(program));
}

} // namespace ttt
