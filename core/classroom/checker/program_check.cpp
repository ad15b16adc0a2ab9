#include "classroom/checker/program_check.h"

#include "classroom/checker/judging/examination.h"
#include "classroom/checker/judging/judgement.h"
#include "classroom/checker/playing/dialogue.h"
#include "classroom/checker/playing/play.h"

#include <QFile>

namespace ttt {

namespace {

using check::FaultKind;
using CheckListener = std::function<void(const ProgramCheck&)>;

std::unique_ptr<check::Console> consoleFor(const CheckRequest& request, const std::stop_token& stop)
{
    return request.program.isPython()
               ? check::pythonConsole(request.program, request.options, stop)
               : check::terminalConsole(request.program.command, request.options, stop);
}

/// Whether most answers are no move at all. A call that was only inferred is then to blame.
bool mostlyFails(const check::Report& report, const ProgramShape& shape)
{
    int failures = 0;
    for (const check::Finding& fault : report.faults) {
        const bool raises = fault.answer.failure && fault.kind != FaultKind::TimeOut;
        const bool isNoMove =
            (fault.kind == FaultKind::IllegalMove || fault.kind == FaultKind::GivesNone) &&
            fault.cause != check::Cause::StartsAtZero;
        if (isNoMove || (raises && !shape.readsOurBoard))
            failures += fault.count;
    }
    return 2 * failures > report.answered;
}

/// Chooses between calling a program and playing it.
class Checker {
public:
    Checker(const CheckRequest& request, const std::stop_token& stop,
            const CheckListener& onProgress)
        : m_request(request), m_stop(stop), m_onProgress(onProgress),
          m_program(RunningProgram::of(request.program, request.options))
    {
        m_program->setStop(stop);
    }

    ProgramCheck run()
    {
        if (m_request.onlyPlay)
            return byPlay();
        const auto problem = m_program->start();
        const ProgramShape shape = m_program->shape();
        const check::Plan plan{m_request.options.first, m_request.sides.value_or(shape.sides),
                               shape.calls};
        const bool isKnown = !m_request.program.isPython() || !shape.calls.empty() ||
                             !m_request.program.function.isEmpty();
        ProgramCheck refusal{
            .request = m_request, .problem = problem, .output = m_program->output()};
        if (problem && (isKnown || problem->isBeforeRunning()))
            return refusal;
        if (isKnown)
            return byCalls(plan, true);

        ProgramCheck played = byPlay();
        if (!played.problem)
            return problem ? played : reconciled(played, plan);
        const bool isAGame = played.problem->kind != ProgramProblem::Kind::NoGame;
        if (problem)
            return isAGame ? played : refusal;
        ProgramCheck called = byCalls(plan, false);
        // Only the game can show at which level the function is meant to be perfect.
        const bool isUnproved = played.problem->kind == ProgramProblem::Kind::LevelNotFound &&
                                !called.report.isCorrect();
        return isAGame && (called.problem || isUnproved) ? played : called;
    }

private:
    ProgramCheck byPlay()
    {
        const auto console = consoleFor(m_request, m_stop);
        const auto checkWith = [&](const check::Play& play) {
            ProgramCheck check{m_request, play.problem, {.files = console->files()}, play.report};
            check.output.append(play.transcript.toUtf8());
            check.method = play.isWindow ? Method::Clicking : Method::Typing;
            return check;
        };
        const check::Play play =
            check::play(*console, m_request.typed, m_request.sides.value_or(PerMark{true, true}),
                        m_stop, [&](const check::Play& soFar) {
                            if (m_onProgress)
                                m_onProgress(checkWith(soFar));
                        });
        m_played = play.moves;
        return checkWith(play);
    }

    /// Until the call is trusted, its faults are shown only at the end, and only if they stand.
    ProgramCheck byCalls(const check::Plan& plan, bool isTrusted, bool mayShowFaults = true)
    {
        const ProgramShape shape = m_program->shape();
        const auto checkWith = [&](const check::Report& report) {
            return ProgramCheck{m_request, {}, shape, report, m_program->output()};
        };
        QDeadlineTimer nextProgress(0);
        std::size_t faultsTold = 0;
        const auto tell = [&](const check::Report& report) {
            if (!m_onProgress || (report.faults.size() == faultsTold && !nextProgress.hasExpired()))
                return;
            faultsTold = report.faults.size();
            nextProgress.setRemainingTime(std::chrono::milliseconds(100));
            ProgramCheck soFar = checkWith(report);
            if (!mayShowFaults || (!isTrusted && mostlyFails(report, shape)))
                soFar.report.faults.clear();
            m_onProgress(soFar);
        };
        ProgramCheck check = checkWith(check::examine(*m_program, plan, tell));
        if (!isTrusted && mostlyFails(check.report, shape)) {
            const auto fault = std::ranges::max(check.report.faults, {}, &check::Finding::count);
            check.problem = {ProgramProblem::Kind::CallFails,
                             QString::fromStdString(fault.answer.text),
                             fault.answer.place,
                             {shape.lineFor(fault.question, false)}};
            check.report = {};
        }
        return check;
    }

    /// Calls reach every position, but play decides wherever the two disagree.
    ProgramCheck reconciled(const ProgramCheck& played, check::Plan plan)
    {
        const bool hasErred = !played.report.faults.empty();
        if (hasErred && !callsAgreeWithPlay())
            return played;
        ProgramCheck called = byCalls(plan, hasErred, hasErred);
        if (called.report.isCorrect())
            return hasErred ? played : called;
        if (called.problem || (!hasErred && !callsAgreeWithPlay()))
            return played;

        // A side that its game never gives it is not its job.
        const auto isPlayed = [&](Mark side) {
            return std::ranges::any_of(m_played, [&](const check::PlayedMove& move) {
                const Position& position = move.question.position;
                return position.sideToMove() == side && position.first() == plan.first;
            });
        };
        const PerMark<bool> sides{plan.sides.x && isPlayed(Mark::X),
                                  plan.sides.o && isPlayed(Mark::O)};
        if (!sides.x && !sides.o)
            return played;
        if (sides.x != plan.sides.x || sides.o != plan.sides.o) {
            plan.sides = sides;
            called = byCalls(plan, true, hasErred);
        }
        if (hasErred && called.report.faults.empty())
            return played;
        addWhatToType(called.report, played.report);
        return called;
    }

    /// Whether, in each position that play reached, the call's move is as good or as bad.
    bool callsAgreeWithPlay()
    {
        const PerMark<check::SolvedGame> games{check::SolvedGame(Mark::X),
                                               check::SolvedGame(Mark::O)};
        std::vector<check::Question> questions;
        std::vector<bool> playedWrong;
        for (const check::PlayedMove& move : m_played) {
            // Any opening is right, and it is by far the slowest to find.
            if (move.isSeen && move.question.position.markCount() > 0) {
                questions.push_back(move.question);
                playedWrong.push_back(harmsPlay(move.fault));
            }
        }
        std::size_t agreed = 0;
        m_program->ask(
            questions, [&](const check::Question& question, const check::Answer& answer) {
                const auto fault = faultIn(question, answer, games[question.position.first()]);
                const bool agrees = harmsPlay(fault) == playedWrong[agreed] && !answer.changedBoard;
                agreed += agrees ? 1 : 0;
                return agrees;
            });
        m_program->forget();
        return agreed == questions.size();
    }

    void addWhatToType(check::Report& called, const check::Report& played) const
    {
        for (check::Finding& fault : called.faults) {
            for (const check::PlayedMove& move : m_played) {
                if (move.question.position != fault.question.position ||
                    move.answer.value != fault.answer.value)
                    continue;
                for (const QString& line : move.typed)
                    fault.typed.push_back(line.toStdString());
            }
        }
        if (played.lostGame) {
            called.lostGame = played.lostGame;
            called.typedForLostGame = played.typedForLostGame;
        }
    }

    const CheckRequest& m_request;
    const std::stop_token& m_stop;
    const CheckListener& m_onProgress;
    std::unique_ptr<RunningProgram> m_program;
    std::vector<check::PlayedMove> m_played;
};

const QList<std::pair<QString, QString>> starters{
    {"python", "bridge.py"}, {"js", "bridge.js"}, {"java", "Bridge.java"}, {"c++", "bridge.cpp"}};

} // namespace

ProgramCheck checkProgram(const CheckRequest& request, const std::stop_token& stop,
                          const CheckListener& onProgress)
{
    return Checker(request, stop, onProgress).run();
}

QString transcriptOf(const CheckRequest& request, const std::stop_token& stop)
{
    const auto console = consoleFor(request, stop);
    const check::Dialogue dialogue(*console, request.typed);
    QString transcript = dialogue.transcript();
    for (const QString& choice : dialogue.screen().choices)
        transcript += "\n• " + choice;
    return transcript;
}

QStringList starterLanguages()
{
    QStringList languages;
    for (const auto& [language, file] : starters)
        languages << language;
    return languages;
}

QString starterIn(const QString& language)
{
    QFile source(":/starters/" + starters.value(starterLanguages().indexOf(language)).second);
    return source.open(QIODevice::ReadOnly) ? QString::fromUtf8(source.readAll()) : QString();
}

} // namespace ttt
