#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"
#include "storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/players.h"
#include "tests/support/suite.h"

#include <QSignalSpy>
#include <QTemporaryDir>

using namespace ttt;
using namespace ttt::testing;

namespace {

/// Does what an aimless player might, and keeps its own list of the games that should count.
class Monkey {
public:
    explicit Monkey(QString folder) : m_folder(std::move(folder)) { restart(); }

    Session& session() { return *m_session; }
    const std::vector<GameRecord>& counted() const { return m_counted; }

    Score expectedScore()
    {
        const GameState& state = m_session->game().state();
        const Pairing present = Pairing::of(state.game().rules(), state.lineup());
        Score score;
        for (const GameRecord& record : m_counted) {
            const Pairing pairing = Pairing::of(record.game.rules(), record.lineup);
            const auto winner = record.game.result()->winner();
            if (pairing.key != present.key)
                continue;
            if (winner)
                ++score.wins[winner == pairing.first ? present.first : opponent(present.first)];
            else
                ++score.draws;
        }
        return score;
    }

    void act()
    {
        GameModel& game = m_session->game();
        const int action = m_random.below(100);
        if (action < 10 || (action < 50 && game.state().isOver()))
            game.play({m_random.below(4), m_random.below(4)}); // often taken or off the board
        else if (action < 50)
            game.play(m_random.pick(game.state().position().legalMoves()));
        else if (action < 55)
            game.undo();
        else if (action < 62)
            game.redo();
        else if (action < 68)
            m_session->newGame();
        else if (action < 73)
            m_session->setPlayer(bothMarks.at(m_random.below(2)), anyPlayer());
        else if (action < 75)
            loadAFile();
        else if (action < 79)
            game.setPaused(m_random.chance(50));
        else if (action < 81)
            game.step();
        else if (action < 82)
            restart();
        else if (action < 83)
            game.resign();
        else if (action < 84)
            game.agreeToDraw();
        else if (action < 85)
            m_session->bringBack();
        else if (action < 86)
            m_session->setLineup(m_session->state().lineup().withSidesSwapped());
        else if (action < 87)
            m_session->startGame(
                m_random.pick(std::vector{classicRules, misereRules, ultimate::usualRules,
                                          vanishing::usualRules}),
                {{{anyPlayer(), anyPlayer()}},
                 static_cast<Starter>(m_random.below(3)),
                 m_random.chance(50)});
        else
            awaitTheComputer();
    }

private:
    Player anyPlayer()
    {
        return {m_random.chance(55) ? PlayerKind::Human : PlayerKind::Computer,
                m_random.chance(50) ? Level::Random : Level::Perfect,
                m_random.chance(20) ? "Ann" : ""};
    }

    void restart()
    {
        m_session.reset();
        m_session.emplace(Folders{m_folder, m_folder}, m_random.nextSeed());
        m_session->start();
        m_session->changeSettings([this](Settings& settings) {
            settings.timeControl = {.pause = {}, .thinkingTime = Settings::minThinkingTime};
            settings.matchup.starter = static_cast<Starter>(m_random.below(4));
        });
        m_session->game().moveNow(); // its pause began before the setting changed

        GameModel* game = &m_session->game();
        m_wasOver = game->state().isOver();
        QObject::connect(game, &GameModel::began,
                         [this, game] { m_wasOver = game->state().isOver(); });
        QObject::connect(game, &GameModel::changed, [this](const GameState& state) {
            if (std::exchange(m_wasOver, state.isOver()) == state.isOver() || !state.scored)
                return;
            if (state.isOver())
                m_counted.push_back(state.record);
            else
                m_counted.pop_back();
        });
    }

    void loadAFile()
    {
        Game game(Position(Rules{m_random.chance(80) ? 3 : 4, 3, 3, m_random.chance(20)}));
        for (int moves = m_random.below(10); moves > 0 && !game.position().isTerminal(); --moves)
            QVERIFY(!game.play(m_random.pick(game.position().legalMoves())));
        const QString path = m_folder + "/saved.tictactoe";
        QVERIFY(!writeGameFile(path, {game, {{anyPlayer(), anyPlayer()}}}));
        m_session->open(*readGameFile(path));
    }

    /// Replies arrive only here, so the other actions all land in the middle of a search.
    void awaitTheComputer()
    {
        const GameState& state = m_session->game().state();
        const int moves = state.game().moveCount();
        while (state.thinking && state.game().moveCount() == moves)
            QVERIFY(QSignalSpy(&m_session->game(), &GameModel::changed).wait(60'000));
    }

    QString m_folder;
    Random m_random{7};
    std::optional<Session> m_session;
    std::vector<GameRecord> m_counted;
    bool m_wasOver = false;
};

} // namespace

class TestRandomActions : public QObject {
    Q_OBJECT

private slots:
    static void boardStaysLegalAndScoreEqualsHistory()
    {
        const QTemporaryDir folder;
        Monkey monkey(folder.path());
        for (int step = 1; step <= 10'000; ++step) {
            monkey.act();
            const GameState& state = monkey.session().game().state();
            const Rules& rules = state.game().rules();
            if (state.position().tools().setUp)
                QCOMPARE(
                    *Position::fromMarks(rules, state.position().marks(), state.position().first()),
                    state.position());
            QCOMPARE(state.thinking || state.paused || !state.isComputersTurn(), true);

            if (step % 50 != 0)
                continue;
            monkey.session().game().setOnHold(true); // or it would move while the history is read
            QVERIFY(std::ranges::equal(gamesOf(monkey.session()), monkey.counted(), {},
                                       &GameRecord::game, &GameRecord::game));
            QCOMPARE(monkey.session().score(), monkey.expectedScore());
            monkey.session().game().setOnHold(false);
        }
        QVERIFY2(monkey.counted().size() > 50, "too few games ended for the test to mean much");
    }
};

TTT_SUITE("random_actions", TestRandomActions)
#include "test_random_actions.moc"
