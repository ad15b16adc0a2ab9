// A session driven at random, against a plain model of what a player expects: preferences change
// only when they are changed, each game waits in its place, and one that is replaced goes to the
// history.

#include "games/vanishing/vanishing.h"
#include "tests/support/kinds.h"
#include "tests/support/players.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace ttt;
using namespace ttt::testing;

namespace {

const std::vector<Rules> someGames{{}, {4, 4, 4}, vanishing::usualRules};

/// All that a player would recognise a game by.
QString describe(const GameState& state)
{
    QStringList parts{keyOf(state.game().rules()), toText(state.game().moves())};
    for (const std::vector<Cell>& line : state.tree.withMainLine(state.game()).lines())
        parts << toText(line);
    if (const auto wins = state.match())
        parts << QString("%1-%2").arg(wins->x).arg(wins->o);
    if (state.clock)
        parts << QString("%1 s").arg(state.clock->limit.time.count());
    return parts.join(" | ");
}

struct Remembered {
    GameState state{};
    bool hasMyMoves = false; ///< That no finished game of the history has.
};

class Driver {
public:
    Driver()
    {
        restart();
        for (const Rules& rules : someGames)
            startGame(rules);
    }

    void act()
    {
        const int action = m_random.below(100);
        if (action < 50)
            move();
        else if (action < 54)
            vary();
        else if (action < 62)
            newGame();
        else if (action < 68)
            open();
        else if (action < 72)
            startGame(m_random.pick(someGames));
        else if (action < 80)
            returnTo(m_random.pick(someGames));
        else if (action < 84)
            swapSides();
        else if (action < 87)
            undo();
        else if (action < 92)
            bringBack();
        else if (action < 97)
            continueAny();
        else
            restart();
        m_board->state = state();
        check();
    }

    int continued() const { return m_continued; }

private:
    const GameState& state() { return m_session->state(); }
    bool isVisit() const { return m_board == &m_visit; }

    void check()
    {
        QCOMPARE(state().isVisit, isVisit());
        for (const Rules& rules : someGames) {
            QCOMPARE(m_session->settings().matchupFor(rules).lineup, m_lineups[keyOf(rules)]);
            QCOMPARE(describe(*m_session->ownGame(rules)), describe(m_places[keyOf(rules)].state));
        }
        QStringList stored;
        for (const HistoryEntry& entry : entriesOf(*m_session, HistoryEntry::Kind::Unfinished))
            stored << describe(stateOf(entry));
        QStringList expected;
        for (const Remembered& game : m_history)
            expected << describe(game.state);
        QCOMPARE(stored, expected);
    }

    /// The session has put `next` on the board. An own game takes the place of the one there.
    void noteChange(const Remembered& next, bool isVisitNext, bool replaces, bool carriesMatchOn)
    {
        Remembered& place = isVisitNext ? m_visit : m_places[keyOf(next.state.game().rules())];
        const auto wins = place.state.match().value_or(PerMark<int>());
        const bool isMidMatch = wins != PerMark<int>() && std::max(wins.x, wins.o) < 3;
        if (!isVisitNext && replaces && (place.hasMyMoves || (isMidMatch && !carriesMatchOn)))
            m_history.push_back(place);
        if (isVisit() && m_visit.hasMyMoves)
            m_history.push_back(m_visit);
        if (replaces)
            place = next;
        m_board = &place;
        if (!isVisitNext)
            m_lastOwn = &place;
    }

    void move()
    {
        if (state().isOver())
            return;
        m_session->game().play(m_random.pick(state().position().legalMoves()));
        m_board->hasMyMoves = !state().isOver() || !state().scored;
    }

    void vary()
    {
        const Game game = state().game().firstMoves(m_random.below(state().game().moveCount() + 1));
        if (game.isOver())
            return;
        const GameTree before = state().tree;
        m_session->game().addVariation(
            game.after(m_random.pick(game.position().legalMoves())).moves());
        m_board->hasMyMoves |= state().tree != before;
    }

    void undo()
    {
        m_board->hasMyMoves |= state().isOver() && state().scored;
        m_session->game().undo();
    }

    void newGame()
    {
        const GameState before = m_lastOwn->state;
        m_session->newGame();
        noteChange({state()}, false, true, true);
        QVERIFY(state().game().moves().empty());
        QCOMPARE(state().game().rules(), before.game().rules());
        QCOMPARE(state().lineup(), before.lineup());
        QVERIFY(!before.matchBefore || before.endsMatch() || state().match() == before.match());
    }

    void startGame(const Rules& rules)
    {
        Matchup matchup{{{{.name = m_random.pick<QString>({"Ann", "Li", ""})}, human}},
                        Starter::X,
                        m_random.chance(40)};
        if (m_random.chance(30))
            matchup.timeLimit = {std::chrono::hours(1 + m_random.below(9))};
        m_session->startGame(rules, matchup);
        m_lineups[keyOf(rules)] = matchup.lineup;
        noteChange({state()}, false, true, false);
    }

    void returnTo(const Rules& rules)
    {
        const GameState waiting = m_places[keyOf(rules)].state;
        m_session->play(rules);
        QVERIFY(waiting.isOver() || describe(state()) == describe(waiting));
        noteChange({state()}, false, waiting.isOver(), true);
    }

    void open()
    {
        m_session->open({gameOf(m_random.chance(70) ? "b2 a1" : xWins), {{{.name = "Wu"}, human}}});
        noteChange({state()}, true, true, false);
    }

    void swapSides()
    {
        if (state().isOver())
            return;
        m_session->setLineup(m_session->state().lineup().withSidesSwapped());
        if (!isVisit())
            m_lineups[keyOf(state().game().rules())] = state().lineup();
    }

    void noteContinued(std::size_t index)
    {
        const GameState game = m_history.at(index).state;
        m_history.erase(m_history.begin() + static_cast<std::ptrdiff_t>(index));
        QCOMPARE(describe(state()), describe(game));
        const GameState& replaced = m_places[keyOf(game.game().rules())].state;
        noteChange({game, true}, game.isVisit, true, game.matchBefore == replaced.match());
        ++m_continued;
    }

    void bringBack()
    {
        if (isVisit() || m_history.empty())
            return;
        m_session->bringBack();
        settle(*m_session);
        noteContinued(m_history.size() - 1);
    }

    void continueAny()
    {
        if (m_history.empty())
            return;
        const int index = m_random.below(static_cast<int>(m_history.size()));
        m_session->continueGame(entriesOf(*m_session, HistoryEntry::Kind::Unfinished).at(index));
        noteContinued(index);
    }

    void restart()
    {
        m_session.reset();
        m_session.emplace(Folders{m_folder.path(), m_folder.path()}, m_random.nextSeed());
        m_session->start();
        QCOMPARE(describe(state()), describe(m_board->state));
    }

    QTemporaryDir m_folder;
    Random m_random{22};
    std::optional<Session> m_session;
    QMap<QString, Lineup> m_lineups;        ///< By keyOf(Rules).
    std::map<QString, Remembered> m_places; ///< The same.
    Remembered m_visit;
    Remembered* m_board = &m_places[keyOf(classicRules)];
    Remembered* m_lastOwn = m_board;
    std::vector<Remembered> m_history; ///< Its unfinished games, oldest first.
    int m_continued = 0;
};

} // namespace

class TestExpectations : public QObject {
    Q_OBJECT

private slots:
    static void noGameIsLostAndNoPreferenceDrifts()
    {
        Driver driver;
        for (int step = 0; step < 2'000 && !QTest::currentTestFailed(); ++step)
            driver.act();
        QVERIFY2(driver.continued() > 100, "too few slips to mean much");
    }
};

TTT_SUITE("expectations", TestExpectations)
#include "test_expectations.moc"
