#include "coach/puzzles/win_search.h"
#include "engine/engine.h"
#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestPuzzles : public QObject {
    Q_OBJECT

    static void addGameRows()
    {
        QTest::addColumn<Rules>("rules");
        for (const auto& [name, rules] : puzzleRules())
            QTest::newRow(name) << rules;
    }

    /// The reference takes seconds for the longest puzzles of five in a row: see bench_puzzles.
    static std::vector<Puzzle> sampleOf(const Rules& rules)
    {
        const Seed seeds = rules.hasNumberedCells() ? 8 : 2;
        const int hardest = rules.isFiveInARow() ? 3 : Puzzle::hardest;
        std::vector<Puzzle> puzzles;
        for (int difficulty = 1; difficulty <= hardest; ++difficulty) {
            for (Seed seed = 0; seed < seeds; ++seed)
                puzzles.push_back(generatePuzzle(Position(rules), difficulty, seed).value());
        }
        return puzzles;
    }

    static Position after(Position position, Cell move, const std::vector<Cell>& line)
    {
        position = position.result(move);
        for (const Cell next : line)
            position = position.result(next);
        return position;
    }

    static Puzzle mistakeOf(const QString& moves, Mark side, const Rules& rules = {})
    {
        return findMistake({{gameOf(moves, rules), side}}, {}).value();
    }

private slots:
    static void theSearchAgreesWithMinimaxEverywhere_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("classic") << Rules();
        QTest::newRow("misère") << misereRules;
    }
    static void theSearchAgreesWithMinimaxEverywhere()
    {
        QFETCH(Rules, rules);
        WinSearch search({});
        for (const Position& position : allUnfinishedPositions(rules)) {
            const Verdict verdict = minimax(position);
            const auto pliesIf = [&](Value value) {
                return verdict.value == value ? std::optional(verdict.plies) : std::nullopt;
            };
            const Mark side = position.sideToMove();
            QCOMPARE(search.pliesToWin(position, side, 9), pliesIf(Value::Win));
            QCOMPARE(search.pliesToWin(position, opponent(side), 9), pliesIf(Value::Loss));
        }
    }

    static void everyAnswerIsListedAndPlaysOut_data() { addGameRows(); }
    static void everyAnswerIsListedAndPlaysOut()
    {
        QFETCH(Rules, rules);
        const PuzzleReference reference(rules);
        Random random(1);
        for (Puzzle puzzle : sampleOf(rules)) {
            const Mark side = puzzle.side();
            const bool toWin = puzzle.goal == Puzzle::Goal::Win;
            QVERIFY(!toWin || !reference.wins(puzzle.position(), side, puzzle.plies - 1));
            while (true) {
                QCOMPARE(toText(puzzle.answers), toText(reference.answers(puzzle)));
                const Cell move = random.pick(puzzle.answers);
                const Response response = respond(puzzle, move);
                const Position reached = after(puzzle.position(), move, response.line);
                QVERIFY(!response.isWrong());
                if (!response.rest) {
                    QCOMPARE(reached.winner(), toWin ? std::optional(side) : std::nullopt);
                    break;
                }
                QCOMPARE(response.rest->position(), reached);
                QCOMPARE(response.rest->plies, puzzle.plies - 2);
                puzzle = *response.rest;
            }
        }
    }

    static void aWrongMoveIsShownFailing_data() { addGameRows(); }
    static void aWrongMoveIsShownFailing()
    {
        QFETCH(Rules, rules);
        const PuzzleReference reference(rules);
        Random random(1);
        for (const Puzzle& puzzle : sampleOf(rules)) {
            std::vector<Cell> wrong = puzzle.position().legalMoves();
            std::erase_if(wrong, [&](Cell move) { return puzzle.isAnswer(move); });
            QVERIFY(wrong.size() >= puzzle.answers.size());
            const Cell move = random.pick(wrong);
            const Response response = respond(puzzle, move);
            const Position reached = after(puzzle.position(), move, response.line);
            QVERIFY(response.isWrong());
            QCOMPARE(reached.winner() == opponent(puzzle.side()),
                     response.kind == Response::Kind::Loses);
            if (puzzle.goal == Puzzle::Goal::Save)
                QVERIFY(reached.isTerminal() && std::ssize(response.line) < puzzle.plies);
            else
                QVERIFY(!reference.wins(reached, puzzle.side(), puzzle.plies - 2));
        }
    }

    static void noAnswerThatSavesIsRefuted_data() { addGameRows(); }
    static void noAnswerThatSavesIsRefuted()
    {
        QFETCH(Rules, rules);
        for (Seed seed = 0, saves = 0; saves < 4; ++seed) {
            const Puzzle puzzle = generatePuzzle(Position(rules), difficultyOf(seed), seed).value();
            if (puzzle.goal != Puzzle::Goal::Save)
                continue;
            ++saves;
            for (const Cell answer : puzzle.answers) {
                const Position after = puzzle.position().result(answer);
                QVERIFY(solve(after, {.time = {}, .nodes = 200'000}).value != Value::Win);
            }
        }
    }

    static void theWeekGrowsHarder()
    {
        QString week;
        for (QDate day(2027, 1, 4); week.size() < 7; day = day.addDays(1))
            week += QString::number(difficultyOf(day));
        QCOMPARE(week, "1223345");
    }

    static void theDefenceHoldsOutLongest()
    {
        for (Seed seed = 0; seed < 20; ++seed) {
            const Puzzle puzzle = generatePuzzle({}, 4, seed).value();
            if (puzzle.goal != Puzzle::Goal::Win)
                continue;
            const Response response = respond(puzzle, puzzle.answers.front());
            QCOMPARE(minimax(response.rest.value().position()),
                     (Verdict{Value::Win, puzzle.plies - 2}));
        }
    }

    static void aSlowerWinIsCalledSo()
    {
        const Puzzle puzzle{gameOf("a1 b1 b2 c1"), Puzzle::Goal::Win, 1, {cellOf("c3")}};
        const Response response = respond(puzzle, cellOf("a3"));
        QCOMPARE(response.kind, Response::Kind::WinsLater);
        QVERIFY(QStringList({"a2", "c3"}).contains(toText(response.line)));
    }

    static void aForbiddenBlockIsNoDefence()
    {
        // O's four on the eighth row can be blocked only on h8, which gives X two open threes.
        const QString moves = "h6 e8 h7 f8 i9 g8 j10 a1 c8 a15 o1";
        WinSearch search({});
        const auto wins = [&](const Rules& rules) {
            return search
                .movesThatWinFor(gameOf(moves, rules).position(), {cellOf("d8")}, Mark::O, 3)
                .size();
        };
        QCOMPARE(wins(renjuRules), 1U);
        QCOMPARE(wins(fiveInARowRules), 0U);
    }

    static void anOverlineIsNoWinAtExactlyFive()
    {
        // X's only threat is d8, which makes six in a row.
        Rules rules = fiveInARowRules;
        const QString moves = "b8 a8 c8 h8 e8 a1 f8 o1 g8 a15";
        WinSearch search({});
        QVERIFY(search.wins(gameOf(moves, rules).position(), Mark::X, 3));
        rules.exact = true;
        QVERIFY(!search.wins(gameOf(moves, rules).position(), Mark::X, 3));
        QVERIFY(!search.wins(gameOf(moves + " d8 o15", rules).position(), Mark::X, 3));
    }

    static void aSeedKeepsItsPuzzle_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("difficulty");
        QTest::addColumn<QString>("answers");
        QTest::addColumn<int>("movesBefore");
        QTest::newRow("classic") << Rules() << 3 << "b2" << 3;
        QTest::newRow("misère") << misereRules << 4 << "a2" << 4;
        QTest::newRow("Vanishing") << vanishing::usualRules << 5 << "a1" << 5;
        QTest::newRow("Ultimate") << ultimate::usualRules << 5 << "g5" << 43;
        QTest::newRow("five in a row") << fiveInARowRules << 5 << "b8" << 56;
        QTest::newRow("renju") << renjuRules << 4 << "g4 f8" << 35;
    }
    /// If this fails, so does the promise that a date gives everyone the same puzzle.
    static void aSeedKeepsItsPuzzle()
    {
        QFETCH(Rules, rules);
        QFETCH(int, difficulty);
        const Puzzle puzzle = generatePuzzle(Position(rules), difficulty, 2027).value();
        QCOMPARE(puzzle.difficulty, difficulty);
        QTEST(toText(puzzle.answers), "answers");
        QTEST(puzzle.game.moveCount(), "movesBefore");
    }

    static void easySolvesFewerOfTheHarder()
    {
        Random random(1);
        std::vector<int> solved;
        for (int difficulty = 1; difficulty <= Puzzle::hardest; ++difficulty) {
            solved.push_back(0);
            for (const Rules& game : {classicRules, misereRules, vanishing::usualRules}) {
                for (Seed seed = 0; seed < 20; ++seed) {
                    const auto puzzle = generatePuzzle(Position(game), difficulty, seed);
                    for (int attempt = 0; attempt < 10; ++attempt)
                        solved.back() += solves(Level::Easy, puzzle.value(), random) ? 1 : 0;
                }
            }
        }
        QVERIFY(std::ranges::adjacent_find(solved, std::less_equal()) == solved.end());
    }

    static void aStoppedSearchGivesNothing()
    {
        const std::stop_source source;
        static_cast<void>(std::stop_source(source).request_stop());
        QVERIFY(!generatePuzzle(Position(renjuRules), Puzzle::hardest, 1, source.get_token()));
        QVERIFY(!findMistake({{gameOf("b2 b1 a1 c3 a3 a2 c1"), Mark::O}}, {}, source.get_token()));
    }

    static void findsOnlyThatSidesUnsolvedMistakes()
    {
        const Game game = gameOf("b2 b1 a1 c3 a3 a2 c1");
        QVERIFY(!findMistake({{game, Mark::X}}, {}));
        const Puzzle mistake = findMistake({{game, Mark::O}}, {}).value();
        QCOMPARE(puzzleKey(mistake.game), ".../.x./... 3"); // as the first release named it
        QCOMPARE(toText(mistake.answers), "a1 c1 a3 c3");
        QVERIFY(!findMistake({{game, Mark::O}}, {puzzleKey(mistake.game)}));
    }

    static void aSlowerWinIsNoMistake()
    {
        QVERIFY(!findMistake({{gameOf("a1 b1 b2 c1 a3 c3 a2"), Mark::X}}, {}));
    }

    static void mistakesAreFoundInTheOtherGames()
    {
        const Puzzle five = mistakeOf("h8 a1 i8 a3 j8 o1 o15 k8", Mark::X, fiveInARowRules);
        QCOMPARE(toText(five.answers), "g8 k8");
        QCOMPARE(five.plies, 3);
        const Puzzle misere = mistakeOf("b2 a1 c3 b1 a3 c1", Mark::O, misereRules);
        QVERIFY(!misere.isAnswer(gameOf("b2 a1 c3 b1 a3 c1").moves().at(misere.game.moveCount())));
        const Puzzle vanishing = mistakeOf("b2 a1 b1 c1 b3", Mark::O, vanishing::usualRules);
        QCOMPARE(toText(vanishing.answers), "b3");
    }
};

TTT_SUITE("puzzles", TestPuzzles)
#include "test_puzzles.moc"
