#include "players/outside_program.h"

#include <QFileInfo>

namespace ttt {

namespace {

using check::FaultKind;

check::Answer answerTo(RunningProgram& program, const Position& position)
{
    check::Answer answer{.failure = FaultKind::TimeOut}; // if it is stopped
    const check::Question question{check::Function::Move, position};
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

} // namespace

ComputerPlayer outsideProgram(std::shared_ptr<RunningProgram> program)
{
    return [program = std::move(program)](const Position& position, Seed,
                                          const Limits& limits) -> Reply {
        program->setStop(limits.stop);
        if (const auto problem = program->start()) {
            const bool isLate =
                problem->kind == ProgramProblem::Kind::LoadTimedOut || limits.stop.stop_requested();
            return forfeitAt(isLate ? Ending::TimeOut : Ending::Crash, problem->detail,
                             problem->place);
        }
        const check::Answer answer = answerTo(*program, asItSeesIt(*program, position));
        if (const Cell* cell = std::get_if<Cell>(&answer.value);
            cell && position.rules().contains(*cell))
            return *cell;
        const QString text = QString::fromStdString(answer.text);
        if (!answer.failure)
            return Forfeit{Ending::IllegalMove, text};
        return forfeitAt(answer.failure == FaultKind::TimeOut ? Ending::TimeOut : Ending::Crash,
                         text, answer.place);
    };
}

ComputerPlayer outsideProgram(std::shared_ptr<GomocupEngine> engine)
{
    return [engine = std::move(engine)](const Position& position, Seed, const Limits& limits) {
        return engine->chooseMove(position, limits);
    };
}

ComputerPlayer outsideProgram(const Program& program)
{
    return [program, seated = ComputerPlayer()](const Position& position, Seed seed,
                                                const Limits& limits) mutable -> Reply {
        if (!program.canPlay(position.rules()))
            return Forfeit{Ending::IllegalMove};
        if (!seated && program.speaksGomocup)
            seated = outsideProgram(std::make_shared<GomocupEngine>(program.command));
        else if (!seated)
            seated = outsideProgram(RunningProgram::of(program, {.first = position.first()}));
        return seated(position, seed, limits);
    };
}

} // namespace ttt
