#include "classroom/checker/calling/call_check.h"

#include "classroom/checker/blame.h"
#include "classroom/checker/card_text.h"
#include "classroom/checker/move_tally.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace ttt::check {

namespace {

using namespace std::chrono_literals;

/// Once a fault is known, the other positions get this long.
constexpr auto timeAfterAFault = 60s;

/// Asks with each value of `luck`. Gives the first answer that is wrong, or else the last.
Answer worstAnswer(const Position& position, const std::function<Answer(int luck)>& ask)
{
    Answer answer = ask(0);
    for (int luck = 1, outcomes = answer.outcomes;
         luck < outcomes && answer.move && keepsValue(position, *answer.move); ++luck)
        answer = ask(luck);
    return answer;
}

std::optional<Fault> faultIn(const Position& position, const Answer& answer,
                             const QStringList& names)
{
    Fault fault{.board = position.marks(), .choice = position};
    if (answer.failure) {
        fault = faultOf(*answer.failure, fault);
    } else if (answer.changedBoard) {
        fault.kind = FaultKind::ChangesBoard;
        fault.sentence = CheckText::tr("It changes the board that it is given.");
        fault.blame.cause = "board changed in place";
    } else if (!answer.move || position.whyIllegal(*answer.move)) {
        fault.kind =
            !answer.move && answer.text == "None" ? FaultKind::GivesNone : FaultKind::IllegalMove;
        fault.sentence = CheckText::tr("It gives %1, which is no free cell.").arg(answer.text);
    } else if (!keepsValue(position, *answer.move)) {
        fault = wrongMove(position, *answer.move, names);
    } else {
        return std::nullopt;
    }
    if (!answer.failure)
        fault.gave = answer.text;
    fault.reproduce = answer.call;
    fault.usedChance = answer.outcomes > 1;
    return fault;
}

using Answers = std::vector<std::pair<Position, Answer>>;

/// A mistake in how the move is given, if every single answer shows it.
QString causeIn(const Answers& answers)
{
    const auto always = [&](const auto& holds) {
        return std::ranges::all_of(
            answers, [&](const auto& each) { return holds(each.first, each.second); });
    };
    const auto isRightAs = [&](Cell (*meant)(Cell)) {
        return always([&](const Position& position, const Answer& answer) {
            return answer.move && keepsValue(position, meant(*answer.move));
        });
    };
    if (isRightAs([](Cell cell) { return Cell{cell.row, cell.column}; }))
        return "row and column swapped";
    if (isRightAs([](Cell cell) { return Rules().cellAt(Rules().indexOf(cell) - 1); }) ||
        isRightAs([](Cell cell) { return step(cell, {-1, -1}); }))
        return "counts from one";
    if (isRightAs([](Cell cell) { return Rules().cellAt(Rules().indexOf(cell) + 1); }))
        return "counts from zero";
    if (always([](const Position&, const Answer& answer) {
            return !answer.move && answer.text == "None";
        }))
        return "no return";
    if (always([](const Position& position, const Answer& answer) {
            return answer.move ? keepsValue(position, *answer.move)
                               : answer.text == "None" && valueOf(position) == Value::Loss;
        }))
        return "no move when lost";
    return {};
}

QString sentenceOfContract(FaultKind kind, const QJsonValue& fault)
{
    const QString gave = fault["gave"].toString();
    const QString right = fault["right"].toString();
    switch (kind) {
    case FaultKind::ChangesBoard: return CheckText::tr("It changes the board that it is given.");
    case FaultKind::NotASet: return CheckText::tr("It gives the right moves, but not as a set.");
    case FaultKind::AcceptsIllegalMove:
        return CheckText::tr("It accepts an illegal move, and should raise an exception.");
    case FaultKind::IllegalMove:
        return CheckText::tr("It gives %1, which is no free cell.").arg(gave);
    case FaultKind::WrongBoard:
        return right.isEmpty() ? CheckText::tr("What it prints is not this board.")
                               : CheckText::tr("It leaves the board as %1, and should leave %2.")
                                     .arg(gave, right);
    default: return CheckText::tr("It gives %1, and should give %2.").arg(gave, right);
    }
}

class CallCheck {
public:
    CallCheck(Mover& mover, const RunOptions& options, PerMark<bool> sides, Report& report,
              const std::function<void()>& onChange)
        : m_mover(mover), m_python(dynamic_cast<PythonMover*>(&mover)), m_options(options),
          m_contracts(mover.description.contracts), m_function(mover.description.function),
          m_report(report), m_onChange(onChange)
    {
        for (const Position& position : unfinishedPositions(options.first)) {
            if (sides[position.sideToMove()])
                m_positions.push_back(position);
        }
    }

    void checkContracts()
    {
        QStringList functions = courseFunctions + tutorialRules + tutorialPlayers;
        functions.removeIf([this](const QString& name) { return !m_contracts.contains(name); });
        for (const QString& name : std::as_const(functions)) {
            m_report.set(checkContract(name));
            m_onChange();
        }
    }

    void checkMovesAndExplain()
    {
        m_report.function = m_function;
        m_report.isComplete = m_report.isComplete || !m_report.isPlayed;
        if (m_contracts.isEmpty() || m_report.row(m_function)->status <= Status::Fail)
            checkMoves();
        for (Row& row : m_report.rows) {
            if (row.status == Status::Fail && m_python &&
                (m_contracts.contains(row.name) || !m_report.isPlayed))
                explain(row);
        }
    }

private:
    /// The functions with a contract that this one reaches.
    QStringList calleesOf(const QString& name) const
    {
        QStringList callees = m_contracts[name]["calls"].toVariant().toStringList();
        callees.removeIf(
            [&](const QString& each) { return each == name || !m_contracts.contains(each); });
        callees.sort();
        return callees;
    }

    /// The row of the function that chooses moves is left waiting, until those are checked.
    Row checkContract(const QString& name)
    {
        const auto isMissing = [this](const QString& each) {
            return m_contracts[each]["state"] == "missing";
        };
        if (isMissing(name))
            return unwritten(name);
        if (m_contracts[name]["state"] != "written")
            return {name, Status::NotTried,
                    CheckText::tr("It has other parameters than these: %1").arg(dutyOf(name))};
        for (const QString& callee : calleesOf(name)) {
            if (isMissing(callee))
                return {name, Status::NotTried,
                        CheckText::tr("It needs %1, which is not written yet.").arg(callee)};
        }
        const auto reply = m_python->send({{"do", "contract"}, {"function", name}}, m_options.time);
        Row row{name, name == m_function ? Status::Waiting : Status::Pass, dutyOf(name)};
        if (reply.failure)
            add(row, {}, reply.failure);
        for (const QJsonValue each : reply["faults"].toArray()) {
            const FaultKind kind = faultKindOf(each["kind"].toString());
            Fault fault{.kind = kind,
                        .sentence = sentenceOfContract(kind, each),
                        .board = marksOf(each["position"].toString()),
                        .gave = each["gave"].toString(),
                        .typed = each["typed"].toVariant().toStringList(),
                        .reproduce = each["call"].toString(),
                        .count = each["count"].toInt()};
            if (!fault.typed.isEmpty())
                fault.reproduce +=
                    "  # " + CheckText::tr("and type: %1").arg(fault.typed.join(" → "));
            if (kind == FaultKind::WrongBoard && each["right"].isUndefined())
                fault.printed = fault.gave;
            if (kind == FaultKind::ChangesBoard)
                fault.blame.cause = "board changed in place";
            add(row, fault,
                each["failure"].isObject()
                    ? std::optional(m_python->process().failureIn(each["failure"]))
                    : std::nullopt);
        }
        return row;
    }

    /// A failure that is not the program's fault leaves the row not tried.
    static void add(Row& row, const Fault& fault, const std::optional<Failure>& failure)
    {
        if (!failure || !failure->isOurs)
            row.add(failure ? faultOf(*failure, fault) : fault);
        else if (row.status != Status::Fail)
            row = {row.name, Status::NotTried, sentenceFor(*failure)};
    }

    void checkMoves()
    {
        MoveTally tally;
        Answers answers;
        Row legal = Row::of(Check::LegalMoves);
        Row best = Row::of(Check::BestMoves);
        const Row contract = m_contracts.isEmpty() ? Row() : *m_report.row(m_function);
        QDeadlineTimer deadline(QDeadlineTimer::Forever);
        for (const Position& position : m_positions) {
            const Answer answer =
                worstAnswer(position, [&](int luck) { return m_mover.ask(Game(position), luck); });
            if (m_mover.stop.stop_requested())
                return;
            answers.emplace_back(position, answer);
            const bool isLegal = answer.move && !position.whyIllegal(*answer.move);
            tally.record(position, isLegal ? answer.move : std::nullopt);
            if (const auto fault = faultIn(position, answer, m_mover.description.cellNames)) {
                add(fault->kind == FaultKind::WrongMove ? best : legal, *fault, answer.failure);
                m_failing.push_back(position);
                deadline = std::min(deadline, QDeadlineTimer(timeAfterAFault));
            }
            m_report.progress = CheckText::tr("Positions so far: %L1 of %L2")
                                    .arg(answers.size())
                                    .arg(m_positions.size());
            if (m_mover.description.isCertain || legal.status == Status::Waiting)
                setMoveRows(legal, best, contract);
            m_onChange();
            if (deadline.hasExpired() ||
                (answer.failure && answer.failure->kind >= FaultKind::OutOfMemory))
                break;
        }
        m_report.isComplete = m_report.isComplete && answers.size() == m_positions.size();
        settle(legal, best, answers);
        setMoveRows(legal, best, contract);
        if (!m_report.isPlayed)
            tally.addTo(m_report, m_contracts.isEmpty() ? best.name : m_function);
    }

    void settle(Row& legal, Row& best, const Answers& answers)
    {
        const QString cause = m_report.isComplete ? causeIn(answers) : QString();
        for (Row* row : {&legal, &best}) {
            if (row->status == Status::Fail && !cause.isEmpty())
                row->faults.front().blame.cause = cause;
        }
        if (legal.status == Status::Fail && legal.faults.front().kind == FaultKind::TimeOut &&
            !m_python)
            legal.notes << CheckText::tr(
                "If it prints its move, have it flush its output after each line.");

        // Where the way to call it was only inferred, that may be what is wrong.
        const auto illegal = std::ranges::count_if(answers, [](const auto& each) {
            const auto& [position, answer] = each;
            const bool isLate = answer.failure && answer.failure->kind == FaultKind::TimeOut;
            return !isLate && (!answer.move || position.whyIllegal(*answer.move));
        });
        if (!m_mover.description.isCertain && 2 * illegal > std::ssize(answers) &&
            legal.status == Status::Fail) {
            const Fault fault = legal.faults.front();
            legal = Row::of(
                Check::LegalMoves, Status::NotTried,
                CheckText::tr(
                    "Most calls gave no legal move, so this may be the wrong way to call it: %1")
                    .arg(fault.reproduce));
            legal.notes << fault.sentence;
            best = Row::of(Check::BestMoves, Status::NotTried, legal.detail);
        }
        const QString asked = m_function.isEmpty() ? CheckText::tr("The command") : m_function;
        if (legal.status == Status::Waiting)
            legal = Row::of(Check::LegalMoves, Status::Pass,
                            CheckText::tr("%1 gave a free cell in all %L2 positions.")
                                .arg(asked)
                                .arg(answers.size()));
        if (best.status == Status::Waiting && legal.status == Status::Pass)
            best =
                Row::of(Check::BestMoves, Status::Pass,
                        CheckText::tr("%1 never threw away a win or a draw, in all %L2 positions.")
                            .arg(asked)
                            .arg(answers.size()));
        if (best.status == Status::Waiting)
            best = Row::of(Check::BestMoves, Status::NotTried,
                           CheckText::tr("It must first give a legal move in every position."));
    }

    /// If the function has a contract, its row `own` also gets the faults of both.
    void setMoveRows(Row legal, Row best, Row own)
    {
        legal.cellNames = best.cellNames = own.cellNames = m_mover.description.cellNames;
        if (!m_report.isPlayed && m_report.row(best.name)) {
            m_report.set(legal);
            m_report.set(best);
        }
        if (m_contracts.isEmpty())
            return;
        for (const Row* row : {&legal, &best}) {
            for (const Fault& fault : row->faults)
                own.add(fault);
        }
        if (own.status == Status::Waiting) {
            own.status = best.status;
            own.detail = legal.status == Status::NotTried ? legal.detail : best.detail;
        }
        m_report.set(own);
    }

    /// Names the faulty function that this row's function calls, or else looks for the line at
    /// fault.
    void explain(Row& row)
    {
        const QString function = row.check() ? m_function : row.name;
        const auto spoilsCallers = [this](const QString& name) {
            const Row& callee = *m_report.row(name);
            return callee.status == Status::Fail &&
                   callee.faults.front().kind < FaultKind::MovesAfterTheEnd;
        };
        for (const QString& callee : calleesOf(function)) {
            if (spoilsCallers(callee)) {
                for (Fault& fault : row.faults)
                    fault.follows = callee;
                return;
            }
        }
        Fault& fault = row.faults.front();
        if (!fault.place.file.isEmpty() || fault.kind == FaultKind::TimeOut ||
            fault.kind == FaultKind::Crash)
            return;
        m_report.progress = CheckText::tr("Looking for the line at fault…");
        m_onChange();
        if (!m_blames.contains(function))
            m_blames[function] = blameOf(function, fault);
        const QString knownCause = fault.blame.cause;
        fault.blame = m_blames[function];
        if (!knownCause.isEmpty())
            fault.blame.cause = knownCause;
    }

    Blame blameOf(const QString& function, const Fault& fault)
    {
        const QJsonObject contract{{"do", "contract"},
                                   {"function", function},
                                   {"earliest", QJsonArray{lettersOf(fault.board)}}};
        QJsonObject request = fault.choice ? PythonMover::requestFor(*fault.choice, 0) : contract;
        request["trace"] = traceOf(fault.choice.value_or(Position()));
        request["spare"] = QJsonArray::fromStringList(calleesOf(function));
        m_python->send({{"do", "list_edits"}}, m_options.time);
        Trace trace;
        QElapsedTimer timer;
        timer.start();
        m_python->onTrial({}, [&] {
            trace = m_python->process().traceIn(m_python->send(request, m_options.time));
            return true;
        });

        const auto keepsContract = [&](std::chrono::milliseconds time) {
            const auto reply = m_python->send(contract, time);
            return !reply.failure && reply["faults"].toArray().isEmpty();
        };
        EditTests tests{.examples = 1, .tracedTime = std::chrono::milliseconds(timer.elapsed())};
        tests.mendsExample = [&](const Edit& edit, int, std::chrono::milliseconds time) {
            return m_python->onTrial(edit.id, [&] {
                return fault.choice ? movesWell({*fault.choice}, time) && movesWell(m_failing, 5s)
                                    : keepsContract(time + 2s);
            });
        };
        tests.mendsAll = [&](const Edit& edit) {
            return !fault.choice ||
                   m_python->onTrial(edit.id, [&] { return movesWell(m_positions, 5s); });
        };
        return findBlame(trace, tests, m_mover.stop);
    }

    /// The openings take far longer than all the rest, and are asked only for a few seconds.
    bool movesWell(const std::vector<Position>& positions, std::chrono::milliseconds time)
    {
        constexpr int mostMarksInAnOpening = 3;
        const QDeadlineTimer deadline(3s);
        return std::ranges::all_of(positions, [&](const Position& position) {
            if (position.markCount() <= mostMarksInAnOpening && deadline.hasExpired())
                return true;
            const auto ask = [&](int luck) {
                const auto limit =
                    positions.size() > 1 && position.markCount() <= mostMarksInAnOpening
                        ? m_options.time
                        : time;
                return PythonMover::answerIn(
                    m_python->send(PythonMover::requestFor(position, luck), limit));
            };
            return !faultIn(position, worstAnswer(position, ask), {});
        });
    }

    Mover& m_mover;
    PythonMover* m_python; ///< Null for a command.
    RunOptions m_options;
    const QJsonObject m_contracts;
    QString m_function;
    Report& m_report;
    const std::function<void()>& m_onChange;
    std::vector<Position> m_positions; ///< Those that the mover is asked, the fullest first.
    std::vector<Position> m_failing;
    QHash<QString, Blame> m_blames; ///< By function.
};

} // namespace

Row unwritten(const QString& name)
{
    const QString duty =
        name == keyOf(Check::Starts)
            ? CheckText::tr("the game itself, which starts when the file is run. It shows the "
                            "board and asks for a move, again and again.")
            : dutyOf(name);
    return {name, Status::NotWritten, CheckText::tr("To write: %1").arg(duty)};
}

void checkContracts(Mover& mover, const RunOptions& options, Report& report,
                    const std::function<void()>& onChange)
{
    CallCheck(mover, options, {}, report, onChange).checkContracts();
}

void checkMoves(Mover& mover, const RunOptions& options, PerMark<bool> sides, Report& report,
                const std::function<void()>& onChange)
{
    CallCheck(mover, options, sides, report, onChange).checkMovesAndExplain();
    mover.addTo(report);
}

} // namespace ttt::check
