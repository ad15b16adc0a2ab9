#include "classroom/checker/learner_player.h"

#include <QFileInfo>

namespace ttt {

namespace {

/// A file that plays only O can still play X: it is shown the marks the other way round.
Game asItSeesIt(const check::Mover::Description& program, const Game& game)
{
    const Position& position = game.position();
    const bool countsFromX = program.contracts.contains("player"); // as the CS50 shape does
    if (program.sides[position.sideToMove()] && (!countsFromX || position.first() == Mark::X))
        return game;
    Marks marks = position.marks();
    for (std::optional<Mark>& mark : marks) {
        if (mark)
            mark = opponent(*mark);
    }
    return Game(*Position::fromMarks(position.rules(), marks, opponent(position.first())));
}

Forfeit forfeitFor(const check::Failure& failure)
{
    const Ending reason =
        failure.kind == check::FaultKind::TimeOut ? Ending::TimeOut : Ending::Crash;
    if (failure.place.file.isEmpty())
        return {reason, failure.message};
    const QString file = QFileInfo(failure.place.file).fileName();
    return {reason, QString("%1:%2: %3")
                        .arg(file, QString::number(failure.place.line), failure.message)
                        .trimmed()};
}

class SeatedProgram : public Program {
public:
    explicit SeatedProgram(LearnerProgram program) : m_program(std::move(program)) {}

    QString name() const override { return m_program.name(); }
    bool canPlay(const Rules& rules) const override
    {
        return m_program.whyItCannotPlay(rules).isEmpty();
    }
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
}

std::optional<check::StartError> LearnerPlayer::start(const std::stop_token& stop)
{
    if (!m_mover || isOutOfDate()) {
        m_mover.reset();
        m_startedAt = QDateTime::currentDateTimeUtc();
        if (m_program.isPython()) {
            const auto launch = check::launchOf(m_program);
            const QString problem = launch ? m_sandbox.emplace(*launch).problem() : launch.error();
            if (!problem.isEmpty())
                return check::StartError{problem};
            m_mover =
                std::make_unique<check::PythonMover>(*m_sandbox, m_program.function, m_options);
        } else {
            m_mover = check::commandMover(m_program.command, nullptr, m_options);
        }
    }
    m_mover->stop = stop;
    return m_mover->start();
}

void LearnerPlayer::beginGame(const Position& start)
{
    if (std::exchange(m_options.first, start.first()) != start.first())
        m_mover.reset();
}

Reply LearnerPlayer::chooseMove(const Game& game, Seed seed, const Limits& limits)
{
    if (const auto error = start(limits.stop))
        return forfeitFor(error->failure.value_or(check::Failure{.message = error->sentence}));
    const int luck = static_cast<int>(seed % std::numeric_limits<int>::max());
    const check::Answer answer = m_mover->ask(asItSeesIt(m_mover->description, game), -1 - luck);
    if (answer.failure)
        return forfeitFor(*answer.failure);
    if (answer.move && game.rules().contains(*answer.move))
        return *answer.move;
    return Forfeit{Ending::IllegalMove, answer.text};
}

bool LearnerPlayer::isOutOfDate() const
{
    check::Report known;
    m_mover->addTo(known);
    return std::ranges::any_of(known.files.values() + m_program.command,
                               [this](const QString& path) {
                                   const QFileInfo file(path);
                                   return file.isFile() && file.lastModified() >= m_startedAt;
                               });
}

Player playerFor(const LearnerProgram& program)
{
    return playerFor(std::make_shared<SeatedProgram>(program));
}

} // namespace ttt
