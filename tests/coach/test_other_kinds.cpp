// The coach in Ultimate and Vanishing. The benchmark "coach" checks far more positions.

#include "coach/ideas.h"
#include "coach/kind_text.h"
#include "tests/coach/meanings.h"
#include "tests/coach/reasons.h"
#include "tests/support/kinds.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestOtherKinds : public QObject {
    Q_OBJECT

private slots:
    static void everyHintAndReasonIsTrue_data()
    {
        using enum Why;
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("games");
        QTest::addColumn<std::set<Why>>("expected");
        QTest::newRow("Ultimate") << ultimateRules << 8
                                  << std::set{WinsTheGame,          OnlyMove,
                                              TakesBoard,           LinesUpBoards,
                                              SavesBoard,           KeepsOutOfBoard,
                                              GuardsBoard,          KeepsOutOfCentre,
                                              SendsToQuietBoard,    SendsToHarmlessBoard,
                                              SendsToUselessBoard,  ThreatensBoard,
                                              DeniesFreeMove,       GainsFromEveryReply,
                                              PlaysInCentreBoard,   MissesWinningMove,
                                              MissesBoard,          SendsToWin,
                                              SendsToCapture,       SendsToBlock,
                                              SendsToCentre,        GivesFreeMove,
                                              SendsToUnmarkedBoard, SendsToEdgeBoard,
                                              KeepsOutOfKeyBoard,   SpoilsLine};
        QTest::newRow("Vanishing")
            << vanishingRules << 100
            << std::set{CompletesLine,    BlocksLine,         LosesItsBlock,     AimsAtFadingMark,
                        PreparesAim,      ForcesReply,        ForcesIdleReply,   PreventsAim,
                        LeavesNoThreat,   KeepsInitiative,    HindersNewestMark, TakesEdge,
                        TakesCentre,      IgnoresFadingLine,  MissesWin,         AllowsWin,
                        BlocksFadingLine, CountsOnFadingMark, AllowsAim,         AllowsPreparedAim};
    }
    static void everyHintAndReasonIsTrue()
    {
        QFETCH(Rules, rules);
        QFETCH(int, games);
        QFETCH(std::set<Why>, expected);
        Random random(1);
        std::set<Why> heard;
        for (int round = 0; round < games; ++round) {
            const Game game = randomGame(rules, random);
            for (int played = 0; played < game.moveCount(); ++played) {
                const Game sofar = game.firstMoves(played);
                const Analysis analysis = analyse(sofar.position(), {.time = {}, .nodes = 300});
                const QStringList untruths =
                    meanings::untruthsIn(sofar.position(), analysis, heard);
                QVERIFY2(untruths.isEmpty(),
                         qPrintable(toText(sofar.moves()) + ": " + untruths.join('\n')));
            }
        }
        for (const Why reason : expected)
            QVERIFY2(heard.contains(reason), QByteArray::number(static_cast<int>(reason)));
    }

    static void everyHintIsShortAndNamesNoCell_data()
    {
        QTest::addColumn<Rules>("rules");
        for (const Preset& game : allPresets())
            QTest::newRow(qPrintable(game.key)) << game.rules;
    }
    static void everyHintIsShortAndNamesNoCell()
    {
        QFETCH(Rules, rules);
        static const QRegularExpression cellOrNegative(
            R"(\{(move|cells?|fading)\}|\bnot?\b.*\bnot?\b)");
        const IdeaTable table = rules.kind->ideas(Position(rules));
        for (const auto& rows : {table.tactics, table.plans}) {
            for (const IdeaRow& row : rows) {
                const QString hint =
                    QString(row.reason.hint).replace("{board}", "the bottom middle board");
                QVERIFY2(hint.count(' ') < 14 && !hint.contains(cellOrNegative), qPrintable(hint));
            }
        }
    }

    static void aFarOffWinIsAFootnote()
    {
        const auto moves = review(gameOf("a1 b2 b1 a3 c1", vanishingRules), {.time = {}});
        const Explanation& corner = moves.front().played;
        QCOMPARE(corner.grade, Grade::Mistake);
        QCOMPARE(CoachText::grade(corner), "Footnote");
        QCOMPARE(CoachText::reason(corner), "a1 looks fine a few moves ahead. A footnote: with "
                                            "perfect play, b1 would have won in 7 moves.");
        QCOMPARE(CoachText::better(moves.front()) + CoachText::continuation(moves.front()), "");
        QCOMPARE(decisiveMove(moves), 3);
    }

    static void aMissedBlockIsTheMistakeInAGameThatWasLostInTheory()
    {
        const auto moves = review(gameOf("b1 b2 a1 a3 c1", vanishingRules), {.time = {}});
        const ReviewedMove& missedBlock = moves.at(3);
        QCOMPARE(missedBlock.played.grade, Grade::Slower);
        QCOMPARE(turningPoint(moves), std::nullopt);
        QCOMPARE(CoachText::grade(missedBlock.played), "Mistake");
        QCOMPARE(CoachText::turningPoint(moves), "The turning point was move 4, when O played a3.");
        QCOMPARE(CoachText::continuation(missedBlock), u"Best play now goes: X\u00a0c1.");
    }

    static void givingAwayTheCentreBoardIsGradedByEstimate()
    {
        const auto moves =
            review(gameOf("e5 d4 b2 e4 e2", ultimateRules), {.time = {}, .nodes = 20'000});
        const ReviewedMove& gift = moves.back();
        QCOMPARE(gift.played.grade, Grade::Unclear);
        QVERIFY(gift.played.lapse == Lapse::Small || gift.played.lapse == Lapse::Serious);
        QVERIFY2(CoachText::reason(gift.played)
                     .startsWith("e2 lets O win the centre board, at f4. By the coach’s estimate"),
                 qPrintable(CoachText::reason(gift.played)));
        QVERIFY(CoachText::better(gift).startsWith("Probably better"));
    }
};

TTT_SUITE("other_kinds", TestOtherKinds)
#include "test_other_kinds.moc"
