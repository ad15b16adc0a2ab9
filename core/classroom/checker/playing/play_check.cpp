#include "classroom/checker/playing/play_check.h"

#include "classroom/checker/blame.h"
#include "classroom/checker/card_text.h"
#include "classroom/checker/playing/menus.h"
#include "classroom/checker/playing/opening_search.h"
#include "classroom/checker/playing/probes.h"
#include "rules/game_text.h"

#include <QElapsedTimer>

namespace ttt::check {

namespace {

using namespace std::chrono_literals;

constexpr auto mostTimeForGames = 10min;
// The limits for playing on against a level that has made a wrong move.
constexpr auto timeToPlayOn = 10s;
constexpr int gamesToPlayOn = 1'000;

/// The best that any opening has made the computer play in one order.
struct Level {
    ComputersMoves moves{};
    Controls controls{};
    bool isComplete = false;
    int openings = 0; ///< How many have led to this order.
    int games = 0;    ///< Up to its first wrong move.

    bool isPerfect() const { return isComplete && moves.best.status != Status::Fail; }
};

/// Plays an example again, with `last` as the way to give its last move.
std::optional<Turn> replay(GameRun& run, const Example& example, Input last)
{
    for (std::size_t index = 1; index + 1 < example.choices.size(); ++index) {
        const Choice& choice = example.choices[index];
        if (run.position().whyIllegal(choice.move) ||
            run.play(choice.move, {.luck = choice.luck}).kind != Turn::Kind::Played)
            return std::nullopt;
    }
    last.luck = example.choices.back().luck;
    if (run.position().whyIllegal(example.choices.back().move))
        return std::nullopt;
    return run.play(example.choices.back().move, last);
}

class PlayCheck {
public:
    PlayCheck(const PlayRequest& request, const std::stop_token& stop, Report& report,
              const std::function<void()>& onChange)
        : m_request(request),
          m_setup{[&request] { return request.makeConsole({}); }, request.sides, stop},
          m_console(m_setup.makeConsole()), m_report(report), m_onChange(onChange)
    {
    }

    bool run()
    {
        // 1. Search its menus, and play each game that is found up to its first wrong move.
        OpeningSearch search(
            *m_console, m_setup.stop, [this] { passStart(); },
            [this](const Controls& controls) { return play(controls); });
        const OpeningSearch::Facts facts = search.run(m_request.typed);
        m_console->addTo(m_report);
        const bool isAGame = facts.breakdown || facts.sideCrash || facts.obstacle ||
                             (facts.hasWaited && !m_request.mayBeUnfinished) || m_controls;
        if (!isAGame && (facts.brokenGames.empty() || !takesASecondMove(facts.brokenGames.front())))
            return false;
        m_isForTwo = m_controls && !m_controls->hasComputer && m_levels.empty() &&
                     std::ranges::none_of(facts.brokenGames, &Controls::hasComputer);

        // 2. A game that goes wrong at once counts, unless the same kind of game works another way.
        for (const Controls& broken : facts.brokenGames) {
            if ((m_levels.empty() && (broken.hasComputer || !m_controls)) || crashes(broken)) {
                play(broken);
                break;
            }
        }

        // 3. Judge. A wrong move is shown at once, while more games are played.
        m_report.isPlayed = true;
        if (facts.breakdown)
            addBreakdown(*facts.breakdown);
        if (m_controls) {
            if (const Row best = bestMoves(facts); best.status == Status::Fail)
                set(best);
            playOn();
            settle(facts);
        } else {
            explainWhyNot(facts);
        }
        m_onChange();

        // 4. Look for the lines at fault.
        for (const Check check : {Check::BestMoves, Check::LegalMoves, Check::Win, Check::Draw})
            blame(check);
        m_console->addTo(m_report);
        return true;
    }

private:
    void passStart()
    {
        m_report.set(Row::of(Check::Starts, Status::Pass, dutyOf(keyOf(Check::Starts))));
        m_onChange();
    }

    bool takesASecondMove(const Controls& controls)
    {
        return Run(*m_console, controls.opening + QStringList(controls.keys[4])).screen().isWaiting;
    }

    bool crashes(const Controls& controls)
    {
        const auto failure =
            Run(*m_console, controls.opening + QStringList(controls.keys[5])).failure();
        return failure && failure->isInSearch;
    }

    Order orderOf(const Controls& controls)
    {
        GameRun run(*m_console, controls);
        const Position after = run.play(run.position().legalMoves()[5]).after;
        return Order{after.sideToMove(), after.first() == after.sideToMove()};
    }

    /// False if no more games should be played.
    bool play(const Controls& controls)
    {
        const auto order = controls.hasComputer && !m_findings.hasTimedOut
                               ? std::optional(orderOf(controls))
                               : std::nullopt;
        const Level* known = order && m_levels.contains(*order) ? &m_levels[*order] : nullptr;
        if ((known && known->isPerfect()) || (!controls.hasComputer && m_hasPlayedTwo))
            return true;
        m_hasPlayedTwo = m_hasPlayedTwo || !controls.hasComputer;
        if (!m_controls || m_controls->hasComputer != controls.hasComputer)
            probeInput(*m_console, controls, m_findings.rules);
        m_controls = controls;

        const int gamesBefore = m_findings.games;
        const bool isComplete = playGames(*m_console, m_setup, controls, m_findings, [this] {
            showSoFar();
            return !m_deadline.hasExpired() && !m_findings.hasWrongMove();
        });
        for (const auto& [itsOrder, moves] : m_findings.moves) {
            Level& level = m_levels[itsOrder];
            const Level played{moves, controls, isComplete, level.openings + 1,
                               m_findings.games - gamesBefore};
            const bool isBetter = level.openings == 0 || played.isPerfect() ||
                                  std::pair(controls.strength, played.games) >
                                      std::pair(level.controls.strength, level.games);
            ++level.openings;
            if (isBetter && !level.isPerfect())
                level = played;
        }
        return !m_findings.hasTimedOut && !m_deadline.hasExpired();
    }

    /// Each level was left at its first wrong move. Those that no better one replaced are played
    /// on for a while, for a simpler example and for the endings that only a weak computer allows.
    void playOn()
    {
        QList<QStringList> played;
        for (const auto& [order, level] : m_levels) {
            if (level.isComplete || m_findings.hasTimedOut ||
                played.contains(level.controls.opening))
                continue;
            played << level.controls.opening;
            const QDeadlineTimer allowance = std::min(m_deadline, QDeadlineTimer(timeToPlayOn));
            const int lastGame = m_findings.games + gamesToPlayOn;
            const bool isComplete =
                playGames(*m_console, m_setup, Controls(level.controls), m_findings, [&] {
                    showSoFar();
                    return !allowance.hasExpired() && m_findings.games < lastGame;
                });
            for (const auto& [itsOrder, moves] : m_findings.moves) {
                Level& known = m_levels[itsOrder];
                if (known.openings == 0)
                    known = {{}, level.controls, false, 1};
                if (known.controls.opening == level.controls.opening &&
                    (moves.best.status == Status::Fail || known.moves.best.status != Status::Fail))
                    std::tie(known.moves, known.isComplete) = std::tie(moves, isComplete);
            }
        }
    }

    void showSoFar()
    {
        for (const Row& row : m_findings.rules.settled())
            set(row);
        m_report.progress = CheckText::tr("Games so far: %L1").arg(m_findings.games);
        m_onChange();
    }

    void set(Row row)
    {
        if (m_controls)
            row.cellNames = m_controls->cellNames();
        m_report.set(row);
    }

    void addBreakdown(const OpeningSearch::Breakdown& breakdown)
    {
        const Failure& failure = breakdown.failure;
        // If a game was played, a crash in another branch of a menu is no fault of that game's.
        if (m_controls && !failure.isInSearch && (!m_levels.empty() || !breakdown.isAfterAMove))
            return;
        if (m_controls && breakdown.isAfterAMove && !breakdown.isAtABoard)
            return;
        Check check = breakdown.isAfterAMove ? Check::Moves : Check::Starts;
        if (failure.isInSearch)
            check = Check::LegalMoves;
        Row row = Row::of(check);
        row.add(breakdown.fault);
        set(row);
        if (check != Check::Starts)
            m_findings.rules.addFault(check, breakdown.fault);
        m_isForTwo = m_isForTwo && !failure.isInSearch;
    }

    void explainWhyNot(const OpeningSearch::Facts& facts)
    {
        QString reason = facts.hasShownABoard
                             ? CheckText::tr("No way was found to make a move.")
                             : CheckText::tr("It showed no board that could be read.");
        if (facts.obstacle)
            reason = sentenceFor(*facts.obstacle);
        if (!facts.breakdown) {
            Row row = Row::of(facts.hasShownABoard ? Check::Moves : Check::Starts, Status::NotTried,
                              reason);
            row.printed = facts.transcript;
            if (facts.sideCrash)
                row.notes << facts.sideCrash->sentence;
            if (!facts.obstacle)
                row.notes << CheckText::tr(
                    "If it stops at a question, give your answers with --type, or under Options.");
            m_report.set(row);
        }
        leaveRest(CheckText::tr("The game could not be played this far."));
    }

    void leaveRest(const QString& reason)
    {
        for (const Check check : allChecks) {
            if (m_report.row(keyOf(check))->status == Status::Waiting)
                m_report.set(Row::of(check, Status::NotTried, reason));
        }
    }

    /// Whether a game for two people may have a computer player too, which was not reached.
    bool mayHideAComputer(const OpeningSearch::Facts& facts) const
    {
        const Console::Source& source = m_console->source;
        return facts.isCutShort || facts.hasDeadEnd || facts.obstacle ||
               (facts.breakdown && !facts.breakdown->isAtABoard) || facts.mentionsAComputer ||
               source.usesASearch || mentionsAComputer(source.functions.join(' '));
    }

    void settle(const OpeningSearch::Facts& facts)
    {
        const bool isCutShort = m_findings.hasTimedOut || m_deadline.hasExpired();
        const Row best = bestMoves(facts);
        m_report.set(Row::of(Check::BestMoves));
        bool isBestBarred = false;
        for (const Row& row : m_findings.rules.finalRows(m_findings.games, !m_isForTwo,
                                                         m_console->source.usesPictures)) {
            if (!isCutShort || row.status == Status::Fail || row.check() == Check::TakenCell ||
                row.check() == Check::BadInput)
                set(row);
            if (row.check() == Check::Moves)
                isBestBarred =
                    row.status == Status::Fail && row.faults.back().kind >= FaultKind::WrongBoard;
        }
        if (m_isForTwo && mayHideAComputer(facts)) {
            for (const Check check : {Check::LegalMoves, Check::BestMoves})
                set(Row::of(check, Status::NotTried,
                            CheckText::tr("Only a game for two people was found.")));
        }
        const bool isOpen = m_report.row(best.name)->status == Status::Waiting;
        if ((isOpen && (!isCutShort || best.status == Status::Fail)) ||
            (best.status == Status::Fail && !isBestBarred))
            set(best);
        if (m_findings.hasTimedOut)
            leaveRest(CheckText::tr("The check ended at the time-out."));
        leaveRest(isCutShort ? CheckText::tr("It is too slow for all its games to be played.")
                             : CheckText::tr("No game got that far."));

        MoveTally tally;
        for (const auto& [order, level] : m_levels) {
            tally.merge(level.moves.tally);
            std::ranges::copy(level.moves.examples,
                              std::back_inserter(m_findings.examples[Check::BestMoves]));
        }
        tally.addTo(m_report, best.name);
        m_report.isComplete = !isCutShort && std::ranges::all_of(m_levels, [](const auto& each) {
            return each.second.isComplete;
        });
    }

    Row bestMoves(const OpeningSearch::Facts& facts)
    {
        Row row = Row::of(Check::BestMoves);
        QStringList orders;
        const bool hasPerfectHardLevel = std::ranges::any_of(m_levels, [](const auto& each) {
            return each.second.isPerfect() && each.second.controls.strength >= hardLevel;
        });
        bool mayHideALevel = true;
        for (const auto& [order, level] : m_levels) {
            orders << (order.starts ? CheckText::tr("first as %1") : CheckText::tr("second as %1"))
                          .arg(GameText::mark(order.side));
            for (const Fault& fault : level.moves.best.faults) {
                row.add(fault);
                mayHideALevel =
                    mayHideALevel && level.controls.strength < hardLevel &&
                    m_request.typed.isEmpty() &&
                    (facts.isCutShort || (m_console->source.speaksOfLevels &&
                                          (level.openings == 1 || hasPerfectHardLevel)));
            }
        }
        if (row.status == Status::Fail && mayHideALevel) {
            Row unsure = Row::of(
                Check::BestMoves, Status::NotTried,
                CheckText::tr(
                    "It makes mistakes, but it may have a harder level that could not be chosen."));
            unsure.notes << row.detail;
            return unsure;
        }
        if (row.status == Status::Fail) {
            if (std::ranges::any_of(m_levels,
                                    [](const auto& each) { return each.second.openings > 1; }))
                row.notes << CheckText::tr("No other answers to its menus made it play perfectly.");
            return row;
        }
        if (m_levels.empty())
            return Row::of(
                Check::BestMoves, Status::NotTried,
                CheckText::tr("The computer was not seen to make a move that could be judged."));
        if (!std::ranges::all_of(m_levels, [](const auto& each) { return each.second.isComplete; }))
            return Row::of(Check::BestMoves, Status::NotTried,
                           CheckText::tr("It is too slow for all its games to be played."));
        return Row::of(Check::BestMoves, Status::Pass,
                       CheckText::tr("The computer never threw away a win or a draw, playing %1.")
                           .arg(orders.join(", ")));
    }

    void blame(Check check)
    {
        Row row = *m_report.row(keyOf(check));
        std::vector<Example>& examples = m_findings.examples[check];
        if (row.status != Status::Fail || row.faults.front().kind <= FaultKind::TimeOut ||
            examples.empty() || !m_console->canGoBack() || m_setup.stop.stop_requested())
            return;
        m_report.progress = CheckText::tr("Looking for the line at fault…");
        m_onChange();
        // The example that is shown comes first, and then those with the shortest searches.
        std::ranges::stable_sort(examples, std::greater(), [&](const Example& each) {
            return std::pair(each.position == row.faults.front().choice, each.position.markCount());
        });
        examples.resize(std::min<std::size_t>(examples.size(), mostExamples));

        const Example& first = examples.front();
        // The console remembers this run, so in the next only the traced move takes any time.
        GameRun untraced(*m_console, first.controls, first.choices[0].luck);
        replay(untraced, first, {});
        GameRun run(*m_console, first.controls, first.choices[0].luck);
        QElapsedTimer timer;
        timer.start();
        replay(run, first, {.extra = {{"trace", traceOf(first.position)}}});
        Trace trace;
        for (const Screen& screen : run.screens()) {
            if (screen.trace.edits.size() > trace.edits.size())
                trace = screen.trace;
        }
        const EditTests tests{[&](const Edit& edit, int number, std::chrono::milliseconds time) {
                                  return isMended(check, examples[number], edit, time);
                              },
                              static_cast<int>(examples.size()),
                              std::chrono::milliseconds(timer.elapsed()),
                              [&](const Edit& edit) { return passesWith(check, examples, edit); }};
        row.faults.front().blame = findBlame(trace, tests, m_setup.stop);
        if (check != Check::BestMoves)
            row.faults.front().blame.calls.clear();
        m_report.set(row);
    }

    /// The edit is made just before the last move, so that the searches before it are not repeated.
    bool isMended(Check check, const Example& example, const Edit& edit,
                  std::chrono::milliseconds time)
    {
        GameRun run(*m_console, example.controls, example.choices[0].luck);
        const auto turn = replay(run, example, {.extra = {{"edit", edit.id}}, .time = time});
        if (!turn || turn->kind != Turn::Kind::Played)
            return false;
        if (check == Check::BestMoves)
            return turn->reply && keepsValue(turn->after, *turn->reply);
        return !run.position().isTerminal() || !goesOn(run, example.controls);
    }

    /// Whether the check passes in every game of the examples' openings, and nothing else breaks.
    bool passesWith(Check check, const std::vector<Example>& examples, const Edit& edit)
    {
        GameSetup setup = m_setup;
        setup.makeConsole = [&] { return m_request.makeConsole(edit.id); };
        const auto console = setup.makeConsole();
        const bool mayErr = check != Check::BestMoves &&
                            m_report.row(keyOf(Check::BestMoves))->status == Status::Fail;
        GameFindings findings;
        const auto isRight = [&] {
            const auto isNew = [&](const auto& each) {
                return each.first == check ||
                       m_report.row(keyOf(each.first))->status != Status::Fail;
            };
            return std::ranges::none_of(findings.examples, isNew) &&
                   (mayErr || !findings.hasWrongMove());
        };
        QList<QStringList> played;
        for (const Example& example : examples) {
            if (played.contains(example.controls.opening))
                continue;
            played << example.controls.opening;
            const int games = findings.games;
            if (!playGames(*console, setup, example.controls, findings, isRight) || !isRight() ||
                findings.games < games + 9)
                return false;
        }
        // An edit that only hides the board, or keeps games from their end, mends nothing.
        const std::vector<Row> rows =
            findings.rules.finalRows(findings.games, examples.front().controls.hasComputer, true);
        return std::ranges::none_of(rows, [&](const Row& row) {
            const Check own = *row.check();
            const bool mustPass =
                own == check || own == Check::Moves ||
                (own >= Check::LegalMoves && m_report.row(row.name)->status == Status::Pass);
            return mustPass && row.status != Status::Pass;
        });
    }

    const PlayRequest& m_request;
    GameSetup m_setup;
    std::unique_ptr<Console> m_console;
    Report& m_report;
    const std::function<void()>& m_onChange;
    const QDeadlineTimer m_deadline{mostTimeForGames};
    GameFindings m_findings;
    std::map<Order, Level> m_levels;
    std::optional<Controls> m_controls; ///< Of the latest game that was played.
    bool m_hasPlayedTwo = false;
    bool m_isForTwo = false; ///< Two people can play it, and there was no sign of a computer.
};

} // namespace

bool checkByPlay(const PlayRequest& request, const std::stop_token& stop, Report& report,
                 const std::function<void()>& onChange)
{
    return PlayCheck(request, stop, report, onChange).run();
}

} // namespace ttt::check
