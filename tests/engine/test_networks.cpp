// An evaluator corrects its sums from one position to the next. These tests hold it to a new one,
// and each set of instructions to the other.

#include "games/mnk/search/heuristic/evaluator.h"
#include "games/ultimate/search/evaluator.h"
#include "games/ultimate/ultimate.h"
#include "tests/engine/play.h"
#include "tests/support/kinds.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestNetworks : public QObject {
    Q_OBJECT

    static int scoreOf(const Position& position)
    {
        const heuristic::Board board(position);
        return heuristic::Evaluator(board).evaluate();
    }

    /// What the policy adds for each cell, in reading order. A taken cell gets 0.
    static std::vector<int> policyOf(const heuristic::Board& board, heuristic::Evaluator& evaluator)
    {
        std::vector<heuristic::ScoredMove> moves;
        for (const heuristic::Index cell : board.emptyCells())
            moves.push_back({cell});
        evaluator.refine(moves);
        std::vector<int> scores(board.rules().cellCount());
        for (const auto [cell, score] : moves)
            scores[cell] = score;
        return scores;
    }

    /// Visits positions as a search does, down and back again, with now and then a pass.
    static void wander(heuristic::Board& board, int depth, Random& random,
                       const std::function<void()>& visit)
    {
        if (random.chance(70))
            visit();
        for (int branch = 0; depth > 0 && branch < 2; ++branch) {
            const heuristic::Index cell = random.below(board.rules().cellCount());
            const bool isPlayable =
                board.emptyCells().contains(cell) &&
                board.prospect(cell, board.sideToMove()).threat != heuristic::Threat::Five;
            const heuristic::Board::ScopedMove played(board, isPlayable ? std::optional(cell)
                                                                        : std::nullopt);
            wander(board, depth - 1, random, visit);
        }
    }

private slots:
    static void weightsAreWithinTheirBudget()
    {
        QVERIFY(network::ultimateFile().size() < 500'000);
        QVERIFY(network::fiveFile().size() < 500'000);
    }

    static void ultimateAgreesWithAFreshStart_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("no line is a draw") << ultimate::usualRules;
        QTest::newRow("most boards") << mostBoardsRules;
    }
    static void ultimateAgreesWithAFreshStart()
    {
        QFETCH(Rules, rules);
        Random random(1);
        ultimate::Evaluator kept;
        std::set<int> scores;
        for (int round = 0; round < 40; ++round) {
            Position position(rules);
            Position swapped(rules, Mark::O);
            while (!position.isTerminal()) {
                const int score = kept.evaluate(ultimate::FastBoard(position));
                ultimate::Evaluator fresh(network::Instructions::Baseline);
                QCOMPARE(fresh.evaluate(ultimate::FastBoard(swapped)), score);
                scores.insert(score);
                const Cell move = random.pick(position.legalMoves());
                position = position.result(move);
                swapped = swapped.result(move);
            }
        }
        QVERIFY(scores.size() > 300);
    }

    static void fiveAgreesWithAFreshStart_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("marks");
        QTest::newRow("freestyle") << fiveInARowRules << 20;
        QTest::newRow("renju") << renjuRules << 30;
        QTest::newRow("the largest board, crowded") << Rules{20, 20, 5} << 200;
        QTest::newRow("narrow") << Rules{3, 20, 5} << 10;
        QTest::newRow("flat") << Rules{20, 3, 5} << 10;
    }
    static void fiveAgreesWithAFreshStart()
    {
        QFETCH(Rules, rules);
        QFETCH(int, marks);
        Random random(2);
        heuristic::Board board(randomPosition(rules, marks, random));
        heuristic::Evaluator kept(board);
        std::set<int> scores;
        wander(board, 7, random, [&] {
            const int score = kept.evaluate();
            heuristic::Evaluator fresh(board, network::Instructions::Baseline);
            QCOMPARE(fresh.evaluate(), score);
            QCOMPARE(policyOf(board, fresh), policyOf(board, kept));
            scores.insert(score);
        });
        QVERIFY(scores.size() > 30);
    }

    static void fiveDependsOnlyOnWhatTheMarksMake_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("side");
        QTest::newRow("mirrored") << "j10 k11 i10 k10 i9" << 20;
        QTest::newRow("turned about the diagonal") << "j10 k9 j11 j9 i11" << 20;
        QTest::newRow("moved, on a smaller board") << "j10 i11 k10 i10 k9" << 19;
    }
    static void fiveDependsOnlyOnWhatTheMarksMake()
    {
        QFETCH(QString, moves);
        QFETCH(int, side);
        QCOMPARE(scoreOf(gameOf(moves, {side, side, 5}).position()),
                 scoreOf(gameOf("k11 j12 l11 j11 l10", {20, 20, 5}).position()));
    }

    static void fivesPolicyIsTheSameForEitherMark()
    {
        Position position(fiveInARowRules);
        Position swapped(fiveInARowRules, Mark::O);
        const Game game = gameOf("h8 i9 j8 i8 i7", fiveInARowRules);
        for (const Cell move : game.moves()) {
            position = position.result(move);
            swapped = swapped.result(move);
        }
        const heuristic::Board board(position);
        const heuristic::Board other(swapped);
        heuristic::Evaluator ofBoard(board);
        heuristic::Evaluator ofOther(other);
        const std::vector<int> policy = policyOf(board, ofBoard);
        QCOMPARE(policyOf(other, ofOther), policy);
        QVERIFY(std::set(policy.begin(), policy.end()).size() > 5);
    }

    static void fiveKnowsWhoIsAhead()
    {
        const Rules rules = fiveInARowRules;
        QVERIFY(scoreOf(gameOf("h8 a1 i8 o1 h9 a15", rules).position()) > scoreScale);
        QVERIFY(scoreOf(gameOf("a1 h8 o1 i8 a15 h9", rules).position()) < -scoreScale);
    }
};

TTT_SUITE("networks", TestNetworks)
#include "test_networks.moc"
