// The review, the analysis and the hints share what they know, and so have one opinion.

#include "coach/kind_text.h"
#include "coach/review.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestKnowledge : public QObject {
    Q_OBJECT

    /// An analysis that proves nothing, and likes `favourite` best.
    static Analysis estimateOf(const Position& position, Cell favourite, std::uint64_t nodes)
    {
        Analysis analysis{.value = {}, .moves = {}, .best = {favourite}, .nodes = nodes};
        for (const Cell move : position.legalMoves())
            analysis.moves.push_back({.cell = move, .estimate = move == favourite ? 20 : 0});
        return analysis;
    }

private slots:
    static void aLongerSearchsEstimateStays()
    {
        Knowledge knowledge;
        knowledge.learn({}, estimateOf({}, cellOf("b2"), 1'000));
        QCOMPARE(toText(knowledge.learn({}, estimateOf({}, cellOf("a1"), 10)).best), "b2");
    }

    static void aProofBeatsAnyEstimateAndReachesThePositionBefore()
    {
        const Position before = gameOf("b2").position();
        const Position after = gameOf("b2 b1").position();
        Knowledge knowledge;
        knowledge.learn(after, analyse(after, {.time = {}}));
        const Analysis known = knowledge.learn(before, estimateOf(before, cellOf("b1"), 1'000'000));
        QCOMPARE(analysisOf(cellOf("b1"), known).value, Value::Loss);
        QVERIFY(!known.isBest(cellOf("b1")));
    }

    static void aWinningMoveLeadsToALostPosition()
    {
        const Position won = gameOf("b2 b1").position();
        const Position lost = gameOf("b2 b1 a1").position();
        Knowledge knowledge;
        knowledge.learn(won, analyse(won, {.time = {}}));
        QCOMPARE(knowledge.learn(lost, estimateOf(lost, cellOf("c3"), 10)).value, Value::Loss);
    }

    static void aLostPositionListsNoFiller()
    {
        const Position lost = gameOf("h8 a1 i8 a3 j8 a5 k8", fiveInARowRules).position();
        QVERIFY(movesWorthShowing(analyse(lost, {.time = {}, .nodes = 1'000})).empty());
    }

    static void noPanelCallsBestWhatAnotherHasProvenWorse_data()
    {
        QTest::addColumn<Rules>("rules");
        for (const Preset& game : allPresets()) {
            if (game.hasPuzzles)
                QTest::newRow(qPrintable(game.key)) << game.rules;
        }
    }
    static void noPanelCallsBestWhatAnotherHasProvenWorse()
    {
        QFETCH(Rules, rules);
        Random random(1);
        for (int round = 0; round < 50; ++round) {
            Game game{Position(rules)};
            while (!game.isOver() && game.moveCount() < 60) {
                const Level level = game.moveCount() % 2 == 0 ? Level::Medium : Level::Easy;
                QVERIFY(!game.play(chooseMove(game.position(), level, random.nextSeed())));
            }
            const auto knowledge = std::make_shared<Knowledge>();
            const Limits brief{.time = {}, .nodes = 100};
            std::vector<ReviewedMove> moves = review(game, brief, {}, knowledge);

            // The analysis board, opened near the end, may know less than the review or more.
            const int index = std::max(0, game.moveCount() - 1 - random.below(8));
            const Position position = game.firstMoves(index).position();
            const Analysis shown =
                knowledge->learn(position, analyse(position, {.time = {}, .nodes = 1'000}));
            const MoveAnalysis& played = moves.at(index).played.move;
            if (played.value)
                QCOMPARE(analysisOf(played.cell, shown).value, played.value);
            if (isOutdated(moves.at(index), shown))
                moves = review(game, brief, {}, knowledge);
            for (const Cell best : moves.at(index).best) {
                const auto value = analysisOf(best, shown).value;
                QVERIFY2(shown.value ? value == shown.value : value != Value::Loss,
                         qPrintable(toText(game.firstMoves(index).moves()) + ": " + toText(best)));
            }
        }
    }
};

TTT_SUITE("knowledge", TestKnowledge)
#include "test_knowledge.moc"
