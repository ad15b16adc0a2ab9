#include "classroom/checker/playing/games.h"

#include "classroom/checker/playing/probes.h"

#include <QMutex>
#include <QThreadPool>

namespace ttt::check {

namespace {

class Games {
public:
    Games(const GameSetup& setup, const Controls& controls, GameFindings& findings,
          const std::function<bool()>& goOn)
        : m_setup(setup), m_controls(controls), m_findings(findings), m_goOn(goOn)
    {
    }

    bool run(Console& console)
    {
        // A command is started afresh for each game, and may spend most of it asleep.
        constexpr int gamesAlone = 12;
        const int others = console.canGoBack() ? std::min(QThread::idealThreadCount(), 4) - 1 : 7;
        QThreadPool pool;
        pool.setMaxThreadCount(std::max(others, 1));
        const QDeadlineTimer quickStarts(std::chrono::seconds(1));
        for (int games = 1; playOne(console, 0); ++games) {
            if (games == gamesAlone && !console.canGoBack() && quickStarts.hasExpired())
                m_coverage.mergeOrders();
            for (int other = 1; games == gamesAlone && other <= others; ++other) {
                pool.start([this, offset = other * 9 / (others + 1)] {
                    const auto own = m_setup.makeConsole();
                    while (playOne(*own, offset)) {
                    }
                });
            }
        }
        pool.waitForDone();
        // Another thread's last game may have opened new ones.
        while (playOne(console, 0)) {
        }
        return !m_isCutShort;
    }

private:
    /// False if there is none left to play.
    bool playOne(Console& console, std::size_t offset)
    {
        // Against chance that cannot be steered, a known position may never come again.
        constexpr int mostIdleGames = 150;
        QMutexLocker lock(&m_mutex);
        const std::size_t number = m_gamesBegun++;
        Coverage::Walk walk;
        const auto next = [&](std::size_t moves) -> std::optional<Choice> {
            if (m_controls.hasComputer)
                return m_coverage.choose(walk, offset);
            if (number >= gamesForTwo().size())
                return std::nullopt;
            // A change of luck starts the program afresh, which is slow.
            return moves == 0 ? Choice{.luck = static_cast<int>(2 * number / gamesForTwo().size())}
                              : Choice{gamesForTwo()[number][moves - 1]};
        };
        const auto start = next(0);
        if (!start || m_isCutShort || m_idleGames > mostIdleGames)
            return false;
        lock.unlock();
        GameRun run(console, m_controls, start->luck);
        Example example{m_controls, {*start}};
        lock.relock();
        bool isOn = run.hasBegun();
        if (isOn && m_controls.hasComputer)
            m_coverage.arrive(walk, run.position(), run.outcomes() > 2 ? 9 : run.outcomes());
        while (isOn && !run.position().isTerminal()) {
            const auto choice = next(example.choices.size());
            if (!choice)
                break;
            example.choices.push_back(*choice);
            lock.unlock();
            const Turn turn = run.play(choice->move, {.luck = choice->luck});
            lock.relock();
            example.position = turn.after;
            isOn = !m_setup.stop.stop_requested() && addTurn(run, turn, example);
            if (isOn && m_controls.hasComputer)
                m_coverage.arrive(walk, run.position(), turn.outcomes);
            if (isOn && run.position().isTerminal())
                addEnding(run, turn, example, lock);
        }
        const bool isNew = walk.isNew || !m_controls.hasComputer;
        m_idleGames = isNew ? 0 : m_idleGames + 1;
        m_findings.games += isNew ? 1 : 0;
        if (m_coverage.hasSeenChance() && m_findings.hasWrongMove())
            m_coverage.scatter();
        m_isCutShort =
            m_isCutShort || m_findings.hasTimedOut || m_setup.stop.stop_requested() || !m_goOn();
        return true;
    }

    /// Whether play can go on.
    bool addTurn(const GameRun& run, const Turn& turn, const Example& example)
    {
        const Position& after = turn.after;
        if (m_controls.hasComputer && turn.shown && !m_setup.sides[after.sideToMove()])
            return false;
        const auto failed = m_findings.rules.addTurn(run, m_controls, turn);
        if (failed)
            m_findings.examples[*failed].push_back(example);
        m_findings.hasTimedOut =
            m_findings.hasTimedOut || (turn.failure && turn.failure->kind == FaultKind::TimeOut);
        if (m_controls.hasComputer &&
            (turn.reply || (failed == Check::LegalMoves && turn.shown && !after.isTerminal()))) {
            ComputersMoves& moves =
                m_findings.moves[{after.sideToMove(), after.first() == after.sideToMove()}];
            if (after.markCount() == 2) // the computer started, and that move counts too
                moves.tally.record(Position({}, after.first()), firstMoveOf(after));
            if (moves.tally.record(after, turn.reply) && turn.reply &&
                !keepsValue(after, *turn.reply) && run.screen().unimitated.isEmpty()) {
                const Fault wrong = wrongMove(after, *turn.reply, m_controls.cellNames());
                Fault fault = faultOf(run, m_controls, wrong.kind, wrong.sentence);
                std::tie(fault.board, fault.choice, fault.move) =
                    std::tie(wrong.board, wrong.choice, wrong.move);
                fault.gave = m_controls.cellNames()[Rules().indexOf(*turn.reply)];
                moves.best.add(fault);
                moves.examples.push_back(example);
            }
            // A gap in the imitation may have caused a wrong move, so the turn counts as unread.
            if (turn.reply && !keepsValue(after, *turn.reply) && !run.screen().unimitated.isEmpty())
                m_findings.rules.addTurn(run, m_controls,
                                         {.kind = Turn::Kind::Unread, .after = after});
        }
        return turn.kind == Turn::Kind::Played;
    }

    static Cell firstMoveOf(const Position& position)
    {
        return std::ranges::max(Rules().cells(), {},
                                [&](Cell cell) { return position.at(cell) == position.first(); });
    }

    /// Endings that look alike are probed only once.
    void addEnding(GameRun& run, const Turn& turn, const Example& example,
                   QMutexLocker<QMutex>& lock)
    {
        const Position end = run.position();
        Fault ending = faultOf(run, m_controls, FaultKind::WrongAnnouncement, {});
        ending.board = end.marks();
        const auto look =
            std::tuple(end.winner(), end.completedLines(), end.markCount() == 9, run.prompt());
        if (run.screen().isWaiting && !m_realEnds.contains(look)) {
            lock.unlock();
            const bool isPlayingOn = goesOn(run, m_controls);
            lock.relock();
            if (isPlayingOn && run.screen().unimitated.isEmpty()) {
                m_findings.examples[m_findings.rules.addPlayingOn(run, m_controls, end)].push_back(
                    example);
                return;
            }
            m_realEnds.insert(look);
        }
        m_findings.rules.addEnding(ending, m_controls, turn);
    }

    const GameSetup& m_setup;
    const Controls& m_controls;
    QMutex m_mutex; ///< For all that follows.
    GameFindings& m_findings;
    const std::function<bool()>& m_goOn;
    Coverage m_coverage;
    std::set<std::tuple<std::optional<Mark>, std::vector<Line>, bool, QString>> m_realEnds;
    std::size_t m_gamesBegun = 0;
    int m_idleGames = 0; ///< In a row, that tried nothing new.
    bool m_isCutShort = false;
};

} // namespace

bool GameFindings::hasWrongMove() const
{
    return std::ranges::any_of(
        moves, [](const auto& each) { return each.second.best.status == Status::Fail; });
}

bool playGames(Console& console, const GameSetup& setup, const Controls& controls,
               GameFindings& findings, const std::function<bool()>& goOn)
{
    findings.moves.clear();
    return Games(setup, controls, findings, goOn).run(console);
}

} // namespace ttt::check
