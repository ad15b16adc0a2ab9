// The stream of puzzles, and the progress that is kept.

#include "games/vanishing/vanishing.h"
#include "model/trainer.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestTrainer : public QObject {
    Q_OBJECT

    static void await(const std::function<bool()>& condition)
    {
        if (!QTest::qWaitFor(condition, 120'000))
            throw std::runtime_error("the trainer did not answer");
    }

    static const Attempt& awaitPuzzle(const Trainer& trainer)
    {
        await([&] { return trainer.attempt().has_value(); });
        return *trainer.attempt();
    }

    static void play(Trainer& trainer, Cell move)
    {
        trainer.answer(move);
        await([&] { return trainer.attempt()->response.has_value(); });
    }

    static void solve(Trainer& trainer)
    {
        while (!awaitPuzzle(trainer).isSolved())
            play(trainer, trainer.attempt()->step.answers.back());
    }

    static void miss(Trainer& trainer)
    {
        const Puzzle puzzle = awaitPuzzle(trainer).step;
        const std::vector<Cell> moves = puzzle.position().legalMoves();
        play(trainer,
             *std::ranges::find_if(moves, [&](Cell move) { return !puzzle.isAnswer(move); }));
    }

    static PuzzleProgress storedIn(Home& home)
    {
        settle(*home);
        std::optional<PuzzleProgress> stored;
        home->storage().ask(&*home, &PuzzleProgress::load,
                            [&](const PuzzleProgress& progress) { stored = progress; });
        await([&] { return stored.has_value(); });
        return *stored;
    }

private slots:
    static void theStreamRisesAndFallsAndIsKept()
    {
        Home home;
        Trainer trainer(home->storage(), {}, 1);
        trainer.chooseGame(vanishing::usualRules);
        QString difficulties;
        for (const char step : std::string_view("ssssssssssmmsr.")) {
            difficulties += QString::number(awaitPuzzle(trainer).puzzle.difficulty);
            if (step == 'm') { // a second try neither counts nor costs more
                miss(trainer);
                trainer.retry();
                miss(trainer);
                trainer.retry();
            } else if (step == 'r') {
                trainer.reveal();
            }
            if (step != '.')
                solve(trainer);
            trainer.next();
        }
        QCOMPARE(difficulties, "112233445554343");
        QCOMPARE(storedIn(home).games.value("vanishing"),
                 (PuzzleStanding{.solved = 11, .points = 4}));
        QCOMPARE(storedIn(home).games.value("classic"), PuzzleStanding());
    }

    static void everyThirdPuzzleIsAMistakeOfThatPlayer_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Rules>("game");
        QTest::addColumn<bool>("isSet");
        QTest::newRow("who lost") << "Ben" << classicRules << true;
        QTest::newRow("who won") << "Mia" << classicRules << false;
        QTest::newRow("another game") << "Ben" << misereRules << false;
    }
    static void everyThirdPuzzleIsAMistakeOfThatPlayer()
    {
        QFETCH(QString, name);
        QFETCH(Rules, game);
        QFETCH(bool, isSet);
        Home home;
        home->setLineup({{{.name = "Mia"}, {.name = "Ben"}}});
        home.play("b2 b1 a1 c3 a3 a2 c1");
        for (const bool isUnsolved : {true, false}) {
            Trainer trainer(home->storage(), {name}, 1);
            trainer.chooseGame(game);
            for (int number = 1; number <= 3; ++number) {
                const bool isMistake = awaitPuzzle(trainer).source == Attempt::Source::OwnMistake;
                QCOMPARE(isMistake, isSet && isUnsolved && number == 3);
                solve(trainer);
                trainer.next();
            }
            QCOMPARE(storedIn(home).solvedMistakes.contains(".../.x./... 3"), isSet);
        }
    }

    static void aDayCountsUnlessItsAnswerWasShown()
    {
        Home home;
        Trainer trainer(home->storage(), {}, 1);
        const QDate first(2027, 1, 1);
        QSet<QString> games;
        for (int day = 0; day < 5; ++day) {
            trainer.chooseDay(first.addDays(day));
            games.insert(puzzleGameOf(awaitPuzzle(trainer).puzzle.game.rules()).key);
            if (day == 1)
                trainer.reveal();
            if (day == 2) {
                miss(trainer);
                trainer.retry();
            }
            if (day < 3)
                solve(trainer);
        }
        QCOMPARE(games.size(), std::ssize(puzzleGames()));
        QCOMPARE(storedIn(home).days, (std::set{first, first.addDays(2)}));
    }

    static void theLatestChoiceWins()
    {
        Home home;
        Trainer trainer(home->storage(), {}, 1);
        trainer.chooseGame(renjuRules);
        trainer.chooseDay({2027, 1, 1});
        settle(*home);
        QCOMPARE(awaitPuzzle(trainer).source, Attempt::Source::Day);
        trainer.chooseGame(renjuRules);
        QCOMPARE(awaitPuzzle(trainer).puzzle.game.rules(), renjuRules);
    }

    static void earlierProgressCarriesOver_data()
    {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("classic");
        QTest::addColumn<QString>("five");
        QTest::addColumn<int>("mistakes");
        QTest::addColumn<bool>("isDamaged");
        const auto with = [](const QByteArray& fields) {
            return R"({"format": "tictactoe-practice", )" + fields + '}';
        };
        QTest::newRow("the first release")
            << contentOf(fixture("v1/home/practice.json")) << "5 at 2" << "0 at 1" << 1 << false;
        QTest::newRow("the second release")
            << contentOf(fixture("v2/played/practice.json")) << "5 at 2" << "0 at 1" << 0 << false;
        QTest::newRow("every topic done")
            << with(R"("version": 1, "mistakes": [], "solved": {"win_in_one": 3, "block": 3,
                       "make_fork": 3, "stop_fork": 4, "win_in_three": 3, "find_the_win": 4})")
            << "16 at 5" << "4 at 3" << 0 << false;
        QTest::newRow("one easy topic over and over")
            << with(R"("version": 1, "solved": {"win_in_one": 50})") << "50 at 2" << "0 at 1" << 0
            << false;
        QTest::newRow("a bad count")
            << with(R"("version": 1, "mistakes": ["a"], "solved": {"win_in_one": 3, "block": "?"})")
            << "3 at 2" << "0 at 1" << 1 << true;
        QTest::newRow("bad points and a bad day") << with(R"("version": 2, "days": ["soon"],
                       "games": {"classic": {"solved": 7, "points": 99}, "five_in_a_row": 3})")
                                                  << "7 at 5" << "0 at 1" << 0 << true;
    }
    static void earlierProgressCarriesOver()
    {
        QFETCH(QByteArray, file);
        Home home;
        putFile(home.file("practice.json"), file);
        Trainer trainer(home->storage(), {}, 1);
        trainer.chooseGame(misereRules);
        solve(trainer); // which writes the file anew

        const PuzzleProgress progress = storedIn(home);
        const auto standing = [&](const char* game) {
            return QString("%1 at %2")
                .arg(progress.games.value(game).solved)
                .arg(progress.games.value(game).difficulty());
        };
        QCOMPARE(standing("misere"), "1 at 1");
        QTEST(standing("classic"), "classic");
        QTEST(standing("five_in_a_row"), "five");
        QTEST(static_cast<int>(progress.solvedMistakes.size()), "mistakes");
        const QString copy = home.file("practice.json.damaged");
        QTEST(QFile::exists(copy) && contentOf(copy) == file, "isDamaged");
    }
};

TTT_SUITE("trainer", TestTrainer)
#include "test_trainer.moc"
