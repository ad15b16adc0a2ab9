// Checks the explainer's claims by playing moves out, with none of its own pattern finding.

#include "coach/coach_text.h"
#include "tests/coach/reasons.h"
#include "tests/coach/scratch.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <algorithm>

using namespace ttt;
using namespace ttt::testing;

namespace {

using Verdicts = std::map<Cell, Verdict>;

bool isTrue(const Explanation& claim, const Position& position, const Verdicts& verdicts)
{
    const Mark me = position.sideToMove();
    const Mark them = opponent(me);
    const Cell move = claim.move.cell;
    const Scratch before(position);
    const Scratch after = before.with(move, me);
    const Verdict mine = verdicts.at(move);
    const Verdict best =
        std::ranges::max_element(verdicts, {}, &Verdicts::value_type::second)->second;
    const auto count = [&](Value value) {
        return std::ranges::count_if(verdicts,
                                     [&](const auto& each) { return each.second.value == value; });
    };
    const bool misere = position.rules().misere;
    const auto& cells = claim.cells;

    switch (whyOf(claim.reason)) {
    case Why::CompletesLine: return !misere && after.hasLine(me);
    case Why::BlocksLine: return !misere && before.with(move, them).hasLine(them);
    case Why::MakesFork:
        return !misere && cells.size() >= 2 && after.completing(me) == cells &&
               mine == Verdict{Value::Win, 3};
    case Why::PreventsFork:
        return !misere && among(before.forking(them), cells.at(0)) && after.forking(them).empty();
    case Why::ForcesReply:
    case Why::ForcesHarmlessReply:
        return !misere && cells.size() == 1 && after.completing(me) == cells &&
               after.completing(them).empty();
    case Why::CannotBlockAll:
        return !misere && cells.size() >= 2 && before.completing(them) == cells;
    case Why::MissesWin:
        return !misere && !after.hasLine(me) && before.with(cells.at(0), me).hasLine(me);
    case Why::AllowsWin: return !misere && after.with(cells.at(0), them).hasLine(them);
    case Why::AllowsFork:
        return !misere && among(after.forking(them), cells.at(0)) &&
               minimaxAfter(position.result(move), cells.at(0)) == Verdict{Value::Win, 3};
    case Why::MakesOwnLine:
        return misere && after.hasLine(me) && before.completing(me) != before.emptyCells();
    case Why::NoSafeMove: return misere && before.completing(me) == before.emptyCells();
    case Why::LeavesNoSafeMove:
        return misere && mine.value == Value::Win && after.completing(them) == after.emptyCells();
    case Why::AvoidsOwnLine:
        return misere && !after.hasLine(me) && before.with(cells.at(0), me).hasLine(me);
    case Why::KeepsWin: return mine.value == Value::Win;
    case Why::WinsSoonest: return mine == best && mine.value == Value::Win;
    case Why::LastCell: return after.emptyCells().empty();
    case Why::OnlyDraw:
        return mine.value == Value::Draw && count(Value::Draw) == 1 && count(Value::Win) == 0;
    case Why::EqualMoves:
        return mine == best && mine.value == Value::Draw && count(Value::Draw) > 1;
    case Why::HoldsOut: return mine == best && mine.value == Value::Loss;
    case Why::AllowsForcedWin: return mine.value == Value::Loss && best.value != Value::Loss;
    case Why::MissesForcedWin: return mine.value == Value::Draw && best.value == Value::Win;
    case Why::WinsLater: return mine.value == Value::Win && mine.plies > best.plies;
    case Why::LosesSooner: return best.value == Value::Loss && mine.plies < best.plies;
    case Why::PassesUpWin:
    case Why::LooksBest:
    case Why::LooksWeaker: // nothing on this board is an estimate
    default: break;        // nor from another kind of game
    }
    return false;
}

Grade gradeByReference(Cell move, const Verdicts& verdicts)
{
    const Verdict best =
        std::ranges::max_element(verdicts, {}, &Verdicts::value_type::second)->second;
    if (verdicts.at(move) == best)
        return Grade::Best;
    return verdicts.at(move).value == best.value ? Grade::Slower : Grade::Mistake;
}

bool linesAreOpenToTheirOwner(const Explanation& claim, const Position& position)
{
    return std::ranges::all_of(claim.lines, [&](const Line& line) {
        return std::ranges::none_of(
            line, [&](Cell c) { return position.at(c) == opponent(claim.linesOwner); });
    });
}

/// The games that `follower` loses by following hints, over every line of play.
int lossesFollowingHints(const Position& position, Mark follower)
{
    if (position.isTerminal())
        return position.winner() == opponent(follower) ? 1 : 0;
    std::vector<Cell> moves = position.legalMoves();
    if (position.sideToMove() == follower)
        moves = {suggest(position, analyse(position, {.time = {}})).move.cell};
    int losses = 0;
    for (const Cell move : moves)
        losses += lossesFollowingHints(position.result(move), follower);
    return losses;
}

} // namespace

class TestExplain : public QObject {
    Q_OBJECT

private slots:
    static void everyGradeAndReasonIsTrue_data() { addClassicAndMisereRows(); }
    static void everyGradeAndReasonIsTrue()
    {
        QFETCH(Rules, rules);
        const std::vector<Position> positions = allUnfinishedPositions(rules);
        QCOMPARE(positions.size(), 4'520U);
        for (const Position& position : positions) {
            const Analysis analysis = analyse(position, {.time = {}});
            Verdicts verdicts;
            for (const Cell move : position.legalMoves())
                verdicts[move] = minimaxAfter(position, move);
            for (const Cell move : position.legalMoves()) {
                const Explanation claim = explain(position, move, analysis);
                const QByteArray where =
                    (toText(position) + ": " + CoachText::reason(claim)).toUtf8();
                QVERIFY2(claim.proven && claim.grade == gradeByReference(move, verdicts), where);
                QVERIFY2(isTrue(claim, position, verdicts), where);
                QVERIFY2(linesAreOpenToTheirOwner(claim, position), where);
                QVERIFY2(CoachText::reason(claim).startsWith(toText(move)), where);
            }
        }
    }

    static void followingHintsNeverLoses_data() { addClassicAndMisereRows(); }
    static void followingHintsNeverLoses()
    {
        QFETCH(Rules, rules);
        for (const Mark side : bothMarks)
            QCOMPARE(lossesFollowingHints(Position(rules), side), 0);
    }

    static void wording_data()
    {
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("reason");
        QTest::newRow("win") << "xx./oo./..."
                             << "c1"
                             << "Win in 1"
                             << "c1 completes a line.";
        QTest::newRow("block") << "xx./.o./..."
                               << "c1"
                               << "Draw"
                               << "c1 blocks X’s line.";
        QTest::newRow("fork")
            << "xo./.x./..o"
            << "a3"
            << "Win in 2"
            << "a3 makes a fork: it threatens c1 and a2, and O can block only one.";
        QTest::newRow("block and fork") << "x.o/.o./..x"
                                        << "a3"
                                        << "Win in 2"
                                        << "a3 blocks O’s line.";
        QTest::newRow("only draw") << "x../.../..."
                                   << "b2"
                                   << "Draw"
                                   << "b2 is the only move that draws.";
        QTest::newRow("no block") << "xx./.o./..."
                                  << "a3"
                                  << "Loss in 1"
                                  << "a3 allows X to win at c1.";
        QTest::newRow("opposite corners") << "x../.o./..x"
                                          << "c1"
                                          << "Loss in 2"
                                          << "c1 allows X a fork at a3: two threats at once.";
    }
    static void wording()
    {
        QFETCH(QString, position);
        QFETCH(QString, move);
        const Explanation claim = explain(positionOf(position), cellOf(move),
                                          analyse(positionOf(position), {.time = {}}));
        QTEST(CoachText::moveValue(claim.move), "value");
        QTEST(CoachText::reason(claim), "reason");
    }

    static void anEstimateIsCalledOne()
    {
        const Position position = gameOf("h8 h9 i9", fiveInARowRules).position();
        const Explanation hint =
            suggest(position, analyse(position, {.time = {}, .nodes = 20'000}));
        QVERIFY(!hint.proven);
        QCOMPARE(CoachText::grade(hint), "Looks best");
        QVERIFY(CoachText::moveValue(hint.move).startsWith("about"));
    }
};

TTT_SUITE("explain", TestExplain)
#include "test_explain.moc"
