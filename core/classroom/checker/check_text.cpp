// The verdict on a whole program. check_findings.cpp has the words for each fault.

#include "classroom/checker/check_text.h"

#include "formats/notation.h"
#include "text/game_text.h"

#include <QDir>

namespace ttt {

QString CheckText::verdict(const ProgramCheck& check)
{
    if (check.problem)
        return problem(*check.problem, check.request.program);
    const check::Report& report = check.report;
    if (!report.faults.empty())
        return headline(report.faults.front(), check);
    if (report.moves.x && report.moves.o)
        return tr("Correct: it plays perfectly as X and as O.");
    return tr("Correct: it plays perfectly as %1.")
        .arg(GameText::mark(report.moves.x ? Mark::X : Mark::O));
}

QString CheckText::coverage(const ProgramCheck& check)
{
    QStringList lines;
    for (const Mark side : bothMarks) {
        if (const auto& tally = check.report.moves[side]) {
            lines << tr("Moves as %1: %L2 checked, %L3 wrong, %L4 slower.")
                         .arg(GameText::mark(side))
                         .arg(tally->checked)
                         .arg(tally->wrong)
                         .arg(tally->slower);
        }
    }
    if (!check.problem && !check.report.isComplete())
        lines << tr("The check stopped early, so there may be more faults.");
    return lines.join('\n');
}

QString CheckText::cannotPlay(const Rules& rules)
{
    return traitsOf(rules.kind).tools.programs
               ? tr("A Python file can play only the classic 3×3 game.")
               : tr("An outside program cannot play %1.").arg(GameText::rules(rules));
}

QString CheckText::engineCannotPlay()
{
    return tr("A Gomocup engine can play only five in a row.");
}

QString CheckText::problem(const ProgramProblem& problem, const LearnerProgram& program)
{
    using Kind = ProgramProblem::Kind;
    const QString detail = located(problem.detail, problem.place);
    const QString getPython = tr("Get it from python.org or from your system’s packages, or name "
                                 "the Python that you use.");
    const QString nameIt = tr("Name the function that takes a 3×3 board and gives a move.");
    switch (problem.kind) {
    case Kind::NoFile:
        return tr("There is no file “%1”.").arg(QDir::toNativeSeparators(program.file));
    case Kind::NoPython:
        return (detail.isEmpty()
                    ? tr("Python 3 was not found. %1").arg(getPython)
                    : tr("“%1” did not start as Python 3.8 or newer. %2").arg(detail, getPython));
    case Kind::NotStarted:
        return tr("“%1” could not be started: %2").arg(program.command.value(0), detail);
    case Kind::NoFunction:
        if (detail.isEmpty())
            return tr("No function that chooses a move was found. %1").arg(nameIt);
        return tr("The file has no function “%1” that can be asked for a move. %2")
            .arg(detail, nameIt);
    case Kind::UnknownShape:
        return tr("The likeliest function failed on every kind of board: %1. %2")
            .arg(detail, nameIt);
    case Kind::NeedsSkipped:
        return tr("The program needs a name that only its game sets, and the game is skipped: %1.")
            .arg(detail);
    case Kind::LoadFailed: return tr("The file could not be loaded: %1.").arg(detail);
    case Kind::LoadTimedOut:
        return tr("The file took too long to load, and may loop for ever: %1.").arg(detail);
    case Kind::LoadCrashed: break;
    }
    return tr("Python crashed while it loaded the file: %1.").arg(detail);
}

QString CheckText::lostGame(const Game& game)
{
    return tr("The shortest game that beats it as %1: %2")
        .arg(GameText::mark(game.position().sideToMove()),
             QString::fromStdString(toText(game.moves())));
}

QString CheckText::output(const ProgramOutput& output)
{
    if (!output.isCutShort)
        return output.text();
    return output.text() + '\n' +
           tr("(Only the first %1 kB are shown.)").arg(ProgramOutput::mostBytes / 1000);
}

QString CheckText::located(const QString& text, const check::Place& place)
{
    if (place.file.empty())
        return text;
    const QString where = tr("%1, line %2")
                              .arg(QFileInfo(QString::fromStdString(place.file)).fileName(),
                                   QString::number(place.line));
    return text.isEmpty() ? where : tr("%1 (%2)").arg(text, where);
}

} // namespace ttt
