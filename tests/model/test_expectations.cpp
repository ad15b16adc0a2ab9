// Two windows on one home folder, driven at random, against a plain model of what a player expects:
// preferences change only when they are changed, and a slip or two loses no game.

#include "tests/support/players.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace ttt;
using namespace ttt::testing;

namespace {

const std::vector<Rules> someGames{{}, {4, 4, 4}, rulesOf(Preset::Vanishing)};

/// What the player has asked for, kept with no help from the session.
struct Preferences {
    ThemeChoice theme = ThemeChoice::System;
    QMap<QString, Lineup> lineups{}; ///< By keyOf(Rules).

    bool areIn(const Settings& settings) const
    {
        return theme == settings.theme && std::ranges::all_of(someGames, [&](const Rules& rules) {
                   return lineups[keyOf(rules)] == settings.matchupFor(rules).lineup;
               });
    }
};

/// A game as a player would recognise it.
struct Remembered {
    Game game;
    std::optional<PerMark<int>> match;

    explicit Remembered(const GameState& state) : game(state.game()), match(state.match()) {}
    bool isIn(const GameState& state) const
    {
        return game == state.game() && match == state.match();
    }
};

class Window {
public:
    Window(QString folder, Preferences& stored, Random& random)
        : m_folder(std::move(folder)), m_stored(stored), m_random(random)
    {
        restart();
    }

    void chooseGame(const Rules& rules)
    {
        const Lineup lineup{{anyHuman(), m_random.chance(50) ? anyHuman() : anyComputer()}};
        slip([&] { m_session->startGame(rules, {lineup, Starter::X, m_random.chance(40)}); });
        prefer(rules, lineup);
        m_isVisit = false;
    }

    void act()
    {
        const int action = m_random.below(100);
        if (action < 55)
            move();
        else if (action < 65)
            newGame();
        else if (action < 73)
            open();
        else if (action < 77)
            chooseGame(m_random.pick(someGames));
        else if (action < 83)
            changePlayers();
        else if (action < 86)
            changeTheme();
        else if (action < 97)
            bringBack();
        else
            restart();
        QVERIFY(m_shown.areIn(m_session->settings()));
    }

    void settleDown() { settle(*m_session); }
    int recovered() const { return m_recovered; }

private:
    const GameState& state() { return m_session->state(); }
    Player anyHuman() { return {.name = m_random.pick<QString>({"Ann", "Li", ""})}; }
    Player anyComputer() { return {PlayerKind::Computer, allLevels.at(m_random.below(5))}; }

    void prefer(const Rules& rules, const Lineup& lineup)
    {
        if (m_shown.lineups[keyOf(rules)] != lineup)
            m_stored.lineups[keyOf(rules)] = lineup;
        m_shown.lineups[keyOf(rules)] = lineup;
    }

    /// Does something that replaces the game, perhaps by mistake.
    void slip(const std::function<void()>& replace)
    {
        if (m_hasMoved && !state().isOver())
            m_missed.emplace_back(state());
        if (m_missed.size() > 2)
            m_missed.erase(m_missed.begin());
        m_hasMoved = false;
        replace();
    }

    void move()
    {
        if (state().isHumansTurn()) {
            m_session->game().play(m_random.pick(state().position().legalMoves()));
            m_hasMoved = true;
        } else if (state().isComputersTurn()) {
            m_session->game().setPaused(false);
            while (state().thinking)
                QVERIFY(QSignalSpy(&m_session->game(), &GameModel::changed).wait(60'000));
        }
        // A match has moved on once one of its games is played out.
        if (state().isOver() && state().matchBefore)
            std::erase_if(m_missed, [](const Remembered& game) { return game.match.has_value(); });
    }

    void newGame()
    {
        const GameState before = state();
        slip([&] { m_session->newGame(); });
        QVERIFY(state().game().moves().empty());
        if (!m_isVisit) {
            QCOMPARE(state().game().rules(), before.game().rules());
            QCOMPARE(state().lineup(), before.lineup());
            QVERIFY(!before.matchBefore || before.endsMatch() || state().match() == before.match());
        }
        QVERIFY(state().lineup()[Mark::X].name != "Wu" && state().lineup()[Mark::O].name != "Wu");
        m_isVisit = false;
    }

    void open()
    {
        const GameState before = state();
        const bool wasOwn = !m_isVisit;
        const Game game = gameOf(m_random.chance(70) ? "b2 a1" : xWins);
        slip([&] { m_session->open({game, {{{.name = "Wu"}, anyComputer()}}}); });
        m_isVisit = true;
        if (wasOwn && before.game().moveCount() > 0 && m_random.chance(30)) {
            bringBackOnce();
            QVERIFY(Remembered(before).isIn(state()));
        }
    }

    void changePlayers()
    {
        const GameState before = state();
        const bool swaps = m_random.chance(50);
        if (swaps)
            m_session->swapSides();
        else
            m_session->setPlayer(Mark::O, anyComputer());
        if (state().lineup() != before.lineup() && !m_isVisit)
            prefer(state().game().rules(), state().lineup());
        if (before.isOver() && !state().isOver())
            m_hasMoved = false;
        if (const auto wins = before.match(); swaps && wins && !before.endsMatch())
            QCOMPARE(state().match(), (PerMark<int>{wins->o, wins->x}));
    }

    void changeTheme()
    {
        const auto theme = static_cast<ThemeChoice>(m_random.below(4));
        m_session->changeSettings([theme](Settings& settings) { settings.theme = theme; });
        if (theme != m_shown.theme)
            m_stored.theme = theme;
        m_shown.theme = theme;
    }

    void bringBackOnce()
    {
        m_session->bringBack();
        m_isVisit = state().isVisit;
        m_hasMoved = state().humanHasMoved;
        std::erase_if(m_missed, [this](const Remembered& game) { return game.isIn(state()); });
    }

    /// Presses Bring Back until the games that were replaced last have come back.
    void bringBack()
    {
        constexpr int patience = 10;
        m_recovered += static_cast<int>(m_missed.size());
        for (int presses = 0; presses < patience && !m_missed.empty(); ++presses)
            bringBackOnce();
        if (!m_missed.empty())
            QFAIL(qPrintable("lost: " + textOf(m_missed.front().game.moves())));
    }

    void restart()
    {
        const std::optional<GameState> before = m_session ? std::optional(state()) : std::nullopt;
        m_session.reset();
        m_session.emplace(Folders{m_folder, m_folder}, m_random.nextSeed(), firstFreeCell);
        m_session->changeSettings([](Settings& settings) { settings.timeControl.pause = {}; });
        m_session->start();
        m_shown = m_stored;
        QVERIFY(!before || Remembered(*before).isIn(state()));
    }

    QString m_folder;
    Preferences& m_stored;
    Preferences m_shown; ///< Those that this window started with, and its own changes.
    Random& m_random;
    std::optional<Session> m_session;
    bool m_isVisit = false;
    bool m_hasMoved = false;
    std::vector<Remembered> m_missed; ///< The last two games that were replaced.
    int m_recovered = 0;
};

} // namespace

class TestExpectations : public QObject {
    Q_OBJECT

private slots:
    static void noGameIsLostAndNoPreferenceDrifts()
    {
        const QTemporaryDir folder;
        Random random(22);
        Preferences stored;
        Window first(folder.path(), stored, random);
        for (const Rules& rules : someGames)
            first.chooseGame(rules);
        first.settleDown();
        Window second(folder.path(), stored, random);

        Window* active = &first;
        for (int step = 0; step < 6'000 && !QTest::currentTestFailed(); ++step) {
            if (random.chance(5)) {
                active->settleDown();
                active = active == &first ? &second : &first;
            }
            active->act();
        }
        QVERIFY2(first.recovered() + second.recovered() > 200, "too few slips to mean much");
    }
};

TTT_SUITE("expectations", TestExpectations)
#include "test_expectations.moc"
