#include "classroom/checker/program_check.h"

#include "classroom/checker/calling/call_check.h"
#include "classroom/checker/card_text.h"
#include "classroom/checker/playing/play_check.h"

#include <QDir>

namespace ttt::check {

namespace {

QStringList namesOf(Check from, Check to)
{
    QStringList names;
    for (const Check check : allChecks) {
        if (from <= check && check <= to)
            names << keyOf(check);
    }
    return names;
}

const QStringList ruleRows = namesOf(Check::Starts, Check::Announces);
const QStringList computerRows = namesOf(Check::LegalMoves, Check::BestMoves);
const QStringList tutorialRows = tutorialRules + ruleRows + tutorialPlayers + computerRows;

Report cardOf(const QStringList& names)
{
    Report report;
    for (const QString& name : names)
        report.set({name});
    return report;
}

/// Decides which rows a program gets, and whether it is played or called.
class ProgramCheck {
public:
    ProgramCheck(const CheckRequest& request, const std::stop_token& stop,
                 const ReportListener& onProgress)
        : m_request(request), m_stop(stop), m_onProgress(onProgress), m_report{request.program}
    {
    }

    ~ProgramCheck() = default;
    Q_DISABLE_COPY_MOVE(ProgramCheck)

    Report run()
    {
        const bool isCalled = !m_request.program.function.isEmpty() ||
                              (!m_request.program.isPython() && !m_request.onlyPlay);
        useRows(isCalled ? computerRows : ruleRows + computerRows);
        const auto launch = launchOf(m_request.program);
        if (!launch)
            m_report.leaveRest(Status::NotTried, launch.error());
        else if (!m_request.program.isPython() && m_request.onlyPlay)
            playCommand(*launch);
        else
            checkInside(Sandbox(*launch));
        m_report.progress.clear();
        return m_report;
    }

private:
    void useRows(const QStringList& names) { m_report.rows = cardOf(names).rows; }

    /// Calls the listener at once if a row was settled, and otherwise ten times a second at most.
    void tell()
    {
        const int waiting = m_report.count(Status::Waiting);
        if (m_onProgress &&
            (std::exchange(m_waiting, waiting) != waiting || m_nextProgress.hasExpired())) {
            m_nextProgress.setRemainingTime(std::chrono::milliseconds(100));
            m_onProgress(m_report);
        }
    }

    bool play(const std::function<std::unique_ptr<Console>(const QJsonValue&)>& makeConsole,
              bool mayBeUnfinished = false)
    {
        return checkByPlay({makeConsole, m_request.typed,
                            m_request.sides.value_or(PerMark{true, true}), mayBeUnfinished},
                           m_stop, m_report, m_tell);
    }

    void playCommand(Launch launch)
    {
        launch.skipsSleep = true; // a pause for effect would be waited for in each of its games
        if (!play([&](const QJsonValue&) {
                return terminalConsole(launch, m_request.options, m_stop);
            }))
            leaveAsNoGame();
    }

    void leaveAsNoGame()
    {
        m_report.isPlayed = true;
        m_report.leaveRest(Status::NotTried,
                           CheckText::tr("It is no whole game: it never waits for a move."));
    }

    void checkInside(const Sandbox& sandbox)
    {
        if (!sandbox.problem().isEmpty())
            m_report.leaveRest(Status::NotTried, sandbox.problem());
        else if (m_request.program.isPython())
            checkFile(sandbox);
        else
            call(*commandMover(m_request.program.command, &sandbox, m_request.options));
    }

    void checkFile(const Sandbox& sandbox)
    {
        PythonProcess python(sandbox);
        const auto survey =
            python.ask({{"do", "survey"},
                        {"file", QDir::toNativeSeparators(sandbox.copyOf(sandbox.launch().file))}},
                       timeForAProgram, m_stop);
        python.addTo(m_report);
        python.end();
        const QString& function = m_request.program.function;
        if (survey.failure) {
            failToStart(*survey.failure);
        } else if (survey["empty"].toBool() && !survey["course"].toBool() && function.isEmpty() &&
                   survey.texts("games").isEmpty()) {
            m_report.rows = emptyCard().rows;
        } else if (!function.isEmpty() || (survey["course"].toBool() && !m_request.onlyPlay)) {
            callFile(sandbox);
        } else {
            checkProject(sandbox, survey.texts("games"),
                         survey["tutorial"].toBool() && !m_request.onlyPlay);
        }
    }

    /// `games` are the files that may start the game.
    void checkProject(const Sandbox& sandbox, const QStringList& games, bool mayBeTutorial)
    {
        PythonMover tutorial(sandbox, {}, m_request.options, true);
        tutorial.stop = m_stop;
        const bool isTutorial =
            mayBeTutorial && !tutorial.start() && !tutorial.description.contracts.isEmpty();
        if (isTutorial) {
            useRows(tutorialRows);
            checkContracts(tutorial, m_request.options, m_report, m_tell);
        }
        const bool isPlayed = std::ranges::any_of(games, [&](const QString& game) {
            return play(
                [&](const QJsonValue& edit) {
                    return pythonConsole(sandbox.launch(), sandbox.originalOf(game), edit,
                                         m_request.options, m_stop);
                },
                isTutorial);
        });
        if (isTutorial) {
            checkMoves(tutorial, m_request.options, tutorial.description.sides, m_report, m_tell);
            leaveUnwritten();
        } else if (!isPlayed && m_request.onlyPlay) {
            leaveAsNoGame();
        } else if (!isPlayed) {
            callFile(sandbox);
        }
    }

    void callFile(const Sandbox& sandbox)
    {
        PythonMover mover(sandbox, m_request.program.function, m_request.options);
        call(mover);
    }

    void call(Mover& mover)
    {
        mover.stop = m_stop;
        const auto error = mover.start();
        const QJsonObject& contracts = mover.description.contracts;
        useRows(computerRows);
        if (contracts.contains("minimax"))
            useRows(courseFunctions);
        else if (!contracts.isEmpty())
            useRows(tutorialRules + tutorialPlayers + computerRows);
        mover.addTo(m_report);
        if (!error) {
            checkContracts(mover, m_request.options, m_report, m_tell);
            checkMoves(mover, m_request.options, m_request.sides.value_or(mover.description.sides),
                       m_report, m_tell);
            leaveUnwritten();
        } else if (error->failure) {
            failToStart(*error->failure);
        } else {
            m_report.leaveRest(Status::NotTried, error->sentence);
            if (m_request.program.isPython() && m_request.program.function.isEmpty())
                m_report.rows.front().notes
                    << CheckText::tr("If it has one, name it with --function, or under Options. To "
                                     "follow the tutorial instead, begin with this: %1")
                           .arg(dutyOf("new_board"));
        }
    }

    void failToStart(const Failure& failure) { m_report.rows = failedToStart(failure).rows; }

    void leaveUnwritten()
    {
        for (Row& row : m_report.rows) {
            if (row.status == Status::Waiting && !m_stop.stop_requested())
                row = unwritten(row.name);
        }
    }

    const CheckRequest& m_request;
    const std::stop_token& m_stop;
    const ReportListener& m_onProgress;
    const std::function<void()> m_tell = [this] { tell(); };
    Report m_report;
    int m_waiting = 0; ///< How many rows were waiting when the listener was last called.
    QDeadlineTimer m_nextProgress;
};

const QList<std::pair<QString, QString>> starters{
    {"python", "bridge.py"}, {"js", "bridge.js"}, {"java", "Bridge.java"}, {"c++", "bridge.cpp"}};

} // namespace

Report checkProgram(const CheckRequest& request, const std::stop_token& stop,
                    const ReportListener& onProgress)
{
    return ProgramCheck(request, stop, onProgress).run();
}

Report emptyCard()
{
    Report report;
    for (const QString& name : tutorialRows)
        report.set(unwritten(name));
    return report;
}

Report untried(const QString& reason)
{
    Report report = cardOf(ruleRows + computerRows);
    report.leaveRest(Status::NotTried, reason);
    return report;
}

Report failedToStart(const Failure& failure)
{
    Report report = untried(CheckText::tr("It must start first."));
    Row starts = Row::of(Check::Starts, Status::NotTried, sentenceFor(failure));
    if (!failure.isOurs)
        starts.add(faultOf(failure));
    report.set(starts);
    return report;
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

} // namespace ttt::check
