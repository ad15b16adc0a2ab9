// The verdict on a whole program. findings.cpp has the words for each fault.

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
    if (!report.faults.empty()) {
        const QString first = headline(report.faults.front(), check);
        return report.playsPerfectly() ? tr("It plays perfectly. But %1").arg(first) : first;
    }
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
    if (check.method != Method::Calls && check.report.games > 0)
        lines << tr("Games played: %L1.").arg(check.report.games);
    if (!check.problem && !check.report.isComplete())
        lines << tr("The check stopped early, so there may be more faults.");
    return lines.join('\n');
}

QString CheckText::whatWasChecked(const ProgramCheck& check)
{
    if (check.method != Method::Calls) {
        return tr(
            "It was run unchanged, and taken through every game that an opponent can steer it "
            "into. It never threw away a win or a draw.");
    }
    const QString moves = tr("It was asked for its move in every position, even those that its own "
                             "play avoids. It never threw away a win or a draw.");
    return check.shape.calls.empty()
               ? moves
               : moves + ' ' + tr("The course’s other seven functions are right too.");
}

QString CheckText::whatNext(const ProgramCheck& check)
{
    return check.report.slowness
               ? tr("Next, make it win as soon as it can, and lose as late as it can.")
               : tr("Next, count the positions that it visits, and compare that with alpha-beta in "
                    "Learn Minimax.");
}

QString CheckText::progress(const ProgramCheck& check)
{
    if (check.method != Method::Calls)
        return tr("Games so far: %L1").arg(check.report.games);
    return tr("Answers so far: %L1 of %L2").arg(check.report.answered).arg(check.report.questions);
}

QString CheckText::result(const ProgramCheck& check)
{
    if (check.problem)
        return tr("Not checked");
    return check.report.isCorrect() ? tr("Correct") : tr("Faulty");
}

QString CheckText::summary(const ProgramCheck& check)
{
    if (check.problem || check.report.faults.empty())
        return verdict(check);
    const check::Finding& fault = check.report.faults.front();
    return (verdict(check) + ' ' + (fault.cause ? cause(fault, check) : wrongCall(fault.trace)))
        .trimmed();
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
        return detail.isEmpty() ? tr("No function that chooses a move was found.")
                                : tr("The file has no function “%1”.").arg(detail);
    case Kind::UnknownParameter:
        return tr("The function cannot be asked for a move, since the checker does not know what "
                  "to "
                  "give this parameter: %1.")
            .arg(detail);
    case Kind::UnknownShape:
        return tr("The likeliest function failed on every kind of board: %1.").arg(detail);
    case Kind::UnknownAnswers:
        return tr("The likeliest function gave nothing that could be read as its move: %1.")
            .arg(detail);
    case Kind::CallFails:
        return tr("Most calls gave no legal move, so this may be the wrong way to call it. The "
                  "call “%1” gave %2.")
            .arg(problem.typed.value(0), detail);
    case Kind::NeedsSkipped:
        return tr("The program needs a name that only its game sets, and the game is skipped: %1.")
            .arg(detail);
    case Kind::LoadFailed: return tr("The file could not be loaded: %1.").arg(detail);
    case Kind::LoadTimedOut:
        return tr("The file took too long to load, and may loop for ever: %1.").arg(detail);
    case Kind::LoadCrashed: return tr("Python crashed while it loaded the file: %1.").arg(detail);
    default: break;
    }
    std::vector<std::string> typed;
    for (const QString& line : problem.typed)
        typed.push_back(line.toStdString());
    return typed.empty() ? obstacle(problem)
                         : obstacle(problem) + ' ' + tr("It had been given: %1").arg(inputs(typed));
}

QString CheckText::obstacle(const ProgramProblem& problem)
{
    using Kind = ProgramProblem::Kind;
    const QString detail = located(problem.detail, problem.place);
    switch (problem.kind) {
    case Kind::NoGame: return tr("The file is no whole game: it never asks for a line or a click.");
    case Kind::GameFailed:
        return detail.isEmpty() ? tr("The game crashed before it could be played.")
                                : tr("The game failed before it could be played: %1.").arg(detail);
    case Kind::MoveNotTaken: return tr("No way was found to make a move in the game.");
    case Kind::BeyondStandIns:
        return tr("The game needs more of its window than the checker can imitate: %1.")
            .arg(detail);
    case Kind::NoReply: return tr("The game took a move, but showed no computer’s reply.");
    case Kind::Floods: return tr("The game printed without end.");
    case Kind::Hangs: return tr("The game ran out of time, and may loop for ever.");
    case Kind::OtherSide: return tr("The game’s computer never played the side that was named.");
    case Kind::LevelNotFound:
        return tr("The game makes mistakes, but it seems to have levels, and no way was found to "
                  "choose the hardest.");
    case Kind::LostTrack:
        return tr("No fault was found, but one game did not go on as its board said it should.");
    case Kind::TooSlow:
        return tr("No fault was found in %1 games, but it is too slow for the rest.").arg(detail);
    default: return tr("The game never printed a board that could be read.");
    }
}

QString CheckText::inputs(const std::vector<std::string>& typed)
{
    QStringList lines;
    for (const std::string& line : typed)
        lines << (line.empty() ? tr("(Enter)") : QString::fromStdString(line));
    return lines.join(" → ");
}

QString CheckText::lostGame(const ProgramCheck& check)
{
    const Game& game = *check.report.lostGame;
    const QString moves = tr("The shortest game that beats it as %1: %2")
                              .arg(GameText::mark(game.position().sideToMove()),
                                   QString::fromStdString(toText(game.moves())));
    const auto& typed = check.report.typedForLostGame;
    return typed.empty() ? moves : moves + '\n' + tr("In its own game: %1").arg(inputs(typed));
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
