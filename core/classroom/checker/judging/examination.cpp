#include "classroom/checker/judging/examination.h"

#include "classroom/checker/judging/causes.h"
#include "classroom/checker/judging/judgement.h"

#include <queue>
#include <tuple>

namespace ttt::check {

namespace {

using namespace std::chrono_literals;

/// A move that depends on chance is asked for again, so often and for so long.
constexpr int mostThrows = 20;
constexpr auto timeForThrows = 5ms;

bool isCostly(FaultKind kind)
{
    return kind == FaultKind::EndlessRecursion || kind == FaultKind::OutOfMemory ||
           kind == FaultKind::Crash || kind == FaultKind::TimeOut;
}

bool reaches(const CallGraph& calls, Function caller, Function callee)
{
    const auto found = calls.find(caller);
    return caller != callee &&
           (caller == Function::Move || (found != calls.end() && found->second.contains(callee)));
}

/// Each function after those that it calls, so that the first fault found is a root cause.
std::vector<Function> calleesFirst(const CallGraph& calls)
{
    std::vector<Function> waiting;
    for (const auto& [function, callees] : calls)
        waiting.push_back(function);
    std::vector<Function> order;
    while (!waiting.empty()) {
        auto next = std::ranges::find_if(waiting, [&](Function one) {
            return std::ranges::none_of(waiting, [&](Function other) {
                return reaches(calls, one, other) && !reaches(calls, other, one);
            });
        });
        if (next == waiting.end())
            next = waiting.begin();
        order.push_back(*next);
        waiting.erase(next);
    }
    order.push_back(Function::Move);
    return order;
}

/// A program's legal move in each position, by SolvedGame::codeOf().
using MovesByCode = std::map<int, Cell>;

/// Breadth-first search.
std::optional<Game> shortestLossAs(Mark side, const Position& start, const MovesByCode& moves)
{
    std::queue<Game> waiting({Game(start)});
    std::set<int> seen;
    for (; !waiting.empty(); waiting.pop()) {
        const Position position = waiting.front().position();
        if (position.winner() == opponent(side))
            return waiting.front();
        const int code = SolvedGame::codeOf(position);
        if (!seen.insert(code).second)
            continue;
        for (const Cell move : position.legalMoves()) {
            Game next = waiting.front();
            const bool isPlayed =
                position.sideToMove() != side || (moves.contains(code) && moves.at(code) == move);
            if (isPlayed && !next.play(move))
                waiting.push(next);
        }
    }
    return std::nullopt;
}

/// The shortest game in which the program makes `moves` as one of `sides`, and the other side
/// completes a line.
std::optional<Game> shortestLoss(const Position& start, PerMark<bool> sides,
                                 const MovesByCode& moves)
{
    std::optional<Game> shortest;
    for (const Mark side : bothMarks) {
        const auto game = sides[side] ? shortestLossAs(side, start, moves) : std::nullopt;
        if (game && (!shortest || game->moveCount() < shortest->moveCount()))
            shortest = game;
    }
    return shortest;
}

class Examination {
public:
    Examination(Examinee& program, const Plan& plan)
        : m_program(program), m_plan(plan), m_game(plan.first), m_order(calleesFirst(plan.calls))
    {
        for (const Function function : m_order) {
            m_questions[function] = questionsFor(function, m_game, plan.sides, !plan.calls.empty());
            m_report.questions += static_cast<int>(m_questions[function].size());
        }
        for (const Mark side : bothMarks) {
            if (plan.sides[side])
                m_report.moves[side].emplace();
        }
    }

    Report run(const std::function<void(const Report&)>& onAnswer)
    {
        for (const Function function : m_order) {
            const std::vector<Question>& questions = m_questions[function];
            m_exchanges.clear();
            m_program.ask(questions, [&](const Question& question, const Answer& answer) {
                if (answer.usedChance && !spoilsPlay(question, answer))
                    m_lucky.emplace_back(&question, answer);
                else
                    record(question, answer);
                if (onAnswer)
                    onAnswer(m_report);
                return m_timeOuts < mostTimeOuts && m_timeLost < mostTimeLost;
            });
            for (const auto& [question, answer] : std::exchange(m_lucky, {}))
                record(*question, worstThrow(*question, answer));
            if (m_exchanges.size() < questions.size())
                return m_report;
            findCauses(function);
        }
        m_report.lostGame = shortestLoss(Position({}, m_plan.first), m_plan.sides, m_moves);
        repeatExample();
        traceExamples();
        return m_report;
    }

private:
    bool spoilsPlay(const Question& question, const Answer& answer) const
    {
        return harmsPlay(faultIn(question, answer, m_game));
    }

    std::optional<Answer> askAgain(const Question& question)
    {
        std::optional<Answer> again;
        m_program.ask({&question, 1}, [&](const Question&, const Answer& answer) {
            again = answer;
            return true;
        });
        return again;
    }

    Answer worstThrow(const Question& question, Answer answer)
    {
        auto spent = answer.time;
        for (int throws = 1; throws < mostThrows && spent < timeForThrows; ++throws) {
            answer = askAgain(question).value_or(answer);
            spent += answer.time;
            if (spoilsPlay(question, answer))
                break;
        }
        answer.time = spent;
        return answer;
    }

    void record(const Question& question, const Answer& answer)
    {
        const auto fault = faultIn(question, answer, m_game);
        m_exchanges.push_back({&question, answer.value, fault});
        ++m_report.answered;
        m_report.programsTime += answer.time;
        m_timeOuts += fault == FaultKind::TimeOut ? 1 : 0;
        m_timeLost += fault && isCostly(*fault) ? answer.time : 0us;

        if (answer.changedBoard && fault != FaultKind::AcceptsIllegalMove)
            note(FaultKind::ChangesBoard, question, answer);
        if (fault)
            note(*fault, question, answer);
        if (question.function != Function::Move || question.position.isTerminal())
            return;
        Tally& tally = *m_report.moves[question.position.sideToMove()];
        ++tally.checked;
        if (fault)
            ++(fault == FaultKind::Slower ? tally.slower : tally.wrong);
        if (const auto move = legalMoveIn(answer, question.position))
            m_moves[SolvedGame::codeOf(question.position)] = *move;
    }

    /// The first example of each kind is kept, since the simplest are asked first.
    void note(FaultKind kind, const Question& question, const Answer& answer)
    {
        if (kind == FaultKind::Slower) {
            if (!m_report.slowness)
                m_report.slowness = {kind, 0, question, answer};
            ++m_report.slowness->count;
            return;
        }
        std::vector<Finding>& faults = m_report.faults;
        const auto known = std::ranges::find_if(faults, [&](const Finding& fault) {
            return fault.kind == kind && fault.question.function == question.function;
        });
        if (known != faults.end()) {
            ++known->count;
            return;
        }
        faults.push_back({kind, 1, question, answer, {}, faultyCallee(question.function, kind)});
        std::ranges::stable_sort(faults, {}, [&](const Finding& fault) {
            return std::tuple(!harmsPlay(fault.kind), fault.follows.has_value(),
                              std::ranges::find(m_order, fault.question.function), fault.kind);
        });
    }

    std::optional<Function> faultyCallee(Function caller, FaultKind kind) const
    {
        for (const Finding& fault : m_report.faults) {
            if (harmsPlay(fault.kind) && kind != FaultKind::NotASet &&
                reaches(m_plan.calls, caller, fault.question.function))
                return fault.question.function;
        }
        return std::nullopt;
    }

    void findCauses(Function function)
    {
        for (Finding& fault : m_report.faults) {
            if (fault.question.function == function && !fault.follows)
                fault.cause = likelyCause(fault, m_exchanges, m_game);
        }
        if (m_report.slowness && m_report.faults.empty())
            m_report.slowness->cause = likelyCause(*m_report.slowness, m_exchanges, m_game);
    }

    /// Chance, or what a program keeps between calls, can hide a fault from whoever tries it alone.
    void repeatExample()
    {
        if (m_report.faults.empty() || m_report.faults.front().answer.failure)
            return;
        Finding& fault = m_report.faults.front();
        m_program.forget();
        const auto again = askAgain(fault.question);
        fault.varies = fault.answer.usedChance || (again && again->value != fault.answer.value);
    }

    void traceExamples()
    {
        for (Finding& fault : m_report.faults) {
            const Cell* move = std::get_if<Cell>(&fault.answer.value);
            if (fault.isTraceable())
                fault.setTrace(
                    m_program.trace(fault.question.position, move ? *move : Cell{-1, -1}));
        }
    }

    Examinee& m_program;
    const Plan& m_plan;
    SolvedGame m_game;
    std::vector<Function> m_order;
    std::map<Function, std::vector<Question>> m_questions;
    std::vector<Exchange> m_exchanges;                       ///< Of the function being asked.
    std::vector<std::pair<const Question*, Answer>> m_lucky; ///< Right, but perhaps by chance.
    MovesByCode m_moves;
    int m_timeOuts = 0;
    std::chrono::microseconds m_timeLost{};
    Report m_report;
};

} // namespace

Report examine(Examinee& program, const Plan& plan,
               const std::function<void(const Report&)>& onAnswer)
{
    return Examination(program, plan).run(onAnswer);
}

} // namespace ttt::check
