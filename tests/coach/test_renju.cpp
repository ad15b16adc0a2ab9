// Hints and reviews under renju, held to the plain rule in core/rules.

#include "coach/coach_text.h"
#include "tests/coach/reasons.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestRenjuCoach : public QObject {
    Q_OBJECT

    static inline const Limits limits{.time = {}, .nodes = 3'000};
    /// i9 is a double three, and O's diagonal runs through it.
    static inline const QString trap = "e5 f6 g9 g7 h9 h8 i7 a1 i8";

    static Explanation lastMoveOf(const QString& moves, const Rules& rules)
    {
        const Game game = gameOf(moves, rules);
        const Position before = game.firstMoves(game.moveCount() - 1).position();
        return explain(before, *game.lastMove(), analyse(before, limits));
    }

    /// Of the move that the words say could be played.
    static std::optional<MoveError> whyNamedMoveIsIllegal(const Explanation& said,
                                                          const Position& before)
    {
        switch (whyOf(said.reason)) {
        case Why::MissesWin: return before.whyIllegal(said.cells.at(0));
        case Why::AllowsWin:
        case Why::AllowsOpenFour:
        case Why::AllowsDoubleFour:
        case Why::AllowsFourThree:
        case Why::AllowsDoubleThree:
        case Why::AllowsForbiddenBlock:
            return before.result(said.move.cell).whyIllegal(said.cells.at(0));
        default: return before.whyIllegal(said.move.cell);
        }
    }

private slots:
    static void aHintForcesBlackOntoAForbiddenPoint()
    {
        const Position position = gameOf(trap, renjuRules).position();
        const Explanation hint = suggest(position, analyse(position, limits));
        QCOMPARE(CoachText::idea(hint),
                 "Make a four that X could block only on a forbidden point.");
        QCOMPARE(CoachText::reason(hint),
                 "j10 makes a four that X may not block: i9 is a forbidden point.");
    }

    static void blackIsNotBlamedForLeavingAForbiddenBlock()
    {
        const Explanation said = lastMoveOf(trap + " j10 o15", renjuRules);
        QCOMPARE(said.grade, Grade::Best);
        QCOMPARE(whyOf(said.reason), Why::BlockIsForbidden);
        QCOMPARE(whyOf(lastMoveOf(trap + " j10 o15", fiveInARowRules).reason), Why::AllowsWin);
    }

    static void aReviewSaysHowTheForbiddenPointWins()
    {
        const auto moves = review(gameOf(trap + " j10 o15 i9", renjuRules), limits);
        const ReviewedMove& mistake = moves.at(decisiveMove(moves).value());
        QCOMPARE(CoachText::reason(mistake.played),
                 "i8 allows O a four at j10, whose block is a forbidden point.");
        QVERIFY2(CoachText::continuation(mistake).endsWith("since i9 is then a forbidden point."),
                 qPrintable(CoachText::continuation(mistake)));
    }

    static void whiteIsNotBlamedForAllowingAForbiddenMove()
    {
        const auto reasonUnder = [](const Rules& rules) {
            const Position position = gameOf("g9 a1 h9 o1 i7 a15 i8", rules).position();
            Analysis analysis; // of a search that has proven nothing
            analysis.best = {cellOf("i9")};
            for (const Cell move : position.legalMoves())
                analysis.moves.push_back({move});
            return whyOf(explain(position, cellOf("o15"), analysis).reason);
        };
        QCOMPARE(reasonUnder(fiveInARowRules), Why::AllowsDoubleThree);
        QCOMPARE(reasonUnder(renjuRules), Why::LooksWeaker);
    }

    static void noForbiddenMoveIsSuggestedOrFeared()
    {
        Random random(2);
        int withForbiddenPoints = 0;
        for (int round = 0; round < 36; ++round) {
            Position position(renjuRules);
            while (!position.isTerminal() && position.markCount() < 60) {
                const Cell move = chooseMove(position, Level::Medium, random.nextSeed(), limits);
                const Position after = position.result(move);
                if (!position.features().forbidden.empty() || !after.features().forbidden.empty()) {
                    ++withForbiddenPoints;
                    const Analysis analysis = analyse(position, limits);
                    for (const Explanation& said :
                         {suggest(position, analysis), explain(position, move, analysis)}) {
                        const bool isDouble = whyOf(said.reason) == Why::MakesDoubleThree ||
                                              whyOf(said.reason) == Why::MakesDoubleFour;
                        QVERIFY2(!whyNamedMoveIsIllegal(said, position) &&
                                     (!isDouble || said.side == Mark::O),
                                 qPrintable(toText(position) + ": " + CoachText::reason(said)));
                    }
                }
                position = after;
            }
        }
        QVERIFY2(withForbiddenPoints > 20, qPrintable(QString::number(withForbiddenPoints)));
    }
};

TTT_SUITE("renju", TestRenjuCoach)
#include "test_renju.moc"
