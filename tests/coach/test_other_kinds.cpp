// The coach's reasons in Ultimate and Vanishing.

#include "coach/review.h"
#include "rules/ultimate.h"
#include "tests/support/kinds.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"
#include "text/coach_text.h"

using namespace ttt;
using namespace ttt::testing;

class TestOtherKinds : public QObject {
    Q_OBJECT

    static bool ownsRegionOf(const Position& position, Cell cell, Mark side)
    {
        return position.features().regions.at(ultimate::boardOf(cell)).outcome == winFor(side);
    }

    static bool takesABoard(const Position& position, Cell move)
    {
        return ownsRegionOf(position.result(move), move, position.sideToMove());
    }

    static bool winsAt(const Position& position, Cell move)
    {
        return !position.whyIllegal(move) &&
               position.result(move).winner() == position.sideToMove();
    }

    /// Whether what the reason says is so, found by playing moves.
    static bool isTrue(const Position& before, const Explanation& said)
    {
        const Cell move = said.move.cell;
        const Position after = before.result(move);
        const std::vector<Cell> replies = after.legalMoves();
        const auto anyReply = [&](bool (*does)(const Position&, Cell)) {
            return std::ranges::any_of(replies, [&](Cell reply) { return does(after, reply); });
        };
        const auto goesWithEveryReply = [&](Cell mark) {
            return after.at(mark) && std::ranges::none_of(replies, [&](Cell reply) {
                       return after.result(reply).at(mark).has_value();
                   });
        };
        switch (said.reason) {
        case Reason::CompletesLine:
        case Reason::WinsTheGame: return winsAt(before, move);
        case Reason::MissesWin:
        case Reason::MissesWinningMove: return winsAt(before, said.cells.at(0)) && !after.winner();
        case Reason::AllowsWin:
        case Reason::SendsToWin: return winsAt(after, said.cells.at(0));
        case Reason::LosesItsBlock:
            return winsAt(after, said.cells.at(0)) && before.at(said.cells.at(0)) == said.side;
        case Reason::BlocksLine:
            return !anyReply(winsAt) && std::ranges::all_of(before.legalMoves(), [&](Cell other) {
                return other == move || winsAt(before.result(other), move);
            });
        case Reason::ForcesReply:
            return std::ranges::all_of(replies, [&](Cell reply) {
                return reply == said.cells.at(0) || winsAt(after.result(reply), said.cells.at(0));
            });
        case Reason::IgnoresFadingLine:
            return !winsAt(after, said.cells.at(0)) && goesWithEveryReply(said.cells.at(1));
        case Reason::BlocksFadingLine: return goesWithEveryReply(said.cells.at(1));
        case Reason::CountsOnFadingMark:
            return !after.winner() && before.at(said.cells.at(1)) && !after.at(said.cells.at(1));
        case Reason::TakesBoard: return takesABoard(before, move);
        case Reason::SendsToCapture: return takesABoard(after, said.cells.at(0));
        case Reason::SendsToQuietBoard: return !anyReply(takesABoard) && replies.size() <= 9;
        case Reason::GivesFreeMove:
            return after.features().regions.at(ultimate::placeOf(move)).outcome.has_value();
        case Reason::OnlyMove: return before.legalMoves().size() == 1;
        default: return !CoachText::reason(said).isEmpty();
        }
    }

private slots:
    static void everyReasonIsTrue_data()
    {
        using enum Reason;
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("games");
        QTest::addColumn<std::set<Reason>>("expected");
        QTest::newRow("Ultimate") << ultimateRules << 12
                                  << std::set{WinsTheGame,    MissesWinningMove, SendsToWin,
                                              SendsToCapture, GivesFreeMove,     TakesBoard,
                                              SavesBoard,     SendsToQuietBoard, OnlyMove};
        QTest::newRow("Vanishing")
            << vanishingRules << 300
            << std::set{CompletesLine,     BlocksLine,       ForcesReply,
                        MissesWin,         AllowsWin,        LosesItsBlock,
                        IgnoresFadingLine, BlocksFadingLine, CountsOnFadingMark};
    }
    static void everyReasonIsTrue()
    {
        QFETCH(Rules, rules);
        QFETCH(int, games);
        QFETCH(std::set<Reason>, expected);
        Random random(1);
        for (int round = 0; round < games; ++round) {
            const Game game = randomGame(rules, random);
            for (int played = 0; played < game.moveCount(); ++played) {
                const Position position = game.firstMoves(played).position();
                const Analysis analysis = analyse(position, {.time = {}, .nodes = 300});
                for (const Cell move : position.legalMoves()) {
                    const Explanation said = explain(position, move, analysis);
                    QVERIFY2(isTrue(position, said),
                             qPrintable(textOf(game.firstMoves(played).moves()) + ": " +
                                        CoachText::reason(said)));
                    expected.erase(said.reason);
                }
                const Explanation hint = suggest(position, analysis);
                QVERIFY(analysis.isBest(hint.move.cell) && isTrue(position, hint));
            }
        }
        QCOMPARE(expected.size(), 0U);
    }
};

TTT_SUITE("other_kinds", TestOtherKinds)
#include "test_other_kinds.moc"
