#include "tests/support/kinds.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

namespace {

struct TreeSize {
    int nodes = 0;
    int games = 0;
};

void countTree(const Position& position, TreeSize& size)
{
    ++size.nodes;
    size.games += position.isTerminal() ? 1 : 0;
    for (const Cell move : position.legalMoves())
        countTree(position.result(move), size);
}

} // namespace

class TestPosition : public QObject {
    Q_OBJECT

private slots:
    static void whoeverStartsTheGameIsTheSame()
    {
        for (const Position& position : allPositions()) {
            Marks swapped = position.marks();
            for (std::optional<Mark>& mark : swapped)
                mark = mark ? std::optional(opponent(*mark)) : std::nullopt;
            const Position twin = *Position::fromMarks({}, swapped, Mark::O);
            QCOMPARE(twin.sideToMove(), opponent(position.sideToMove()));
            QCOMPARE(twin.utility(), -position.utility());
            QCOMPARE(twin.legalMoves(), position.legalMoves());
        }
    }

    static void aDeadPositionIsDrawnHoweverItIsPlayed()
    {
        const std::function<bool(const Position&)> canBeWon = [&](const Position& position) {
            return position.winner() || std::ranges::any_of(position.legalMoves(), [&](Cell move) {
                       return canBeWon(position.result(move));
                   });
        };
        for (const Position& position : allUnfinishedPositions())
            QCOMPARE(position.isDead(), !canBeWon(position));
    }

    static void aGameIsStoppedOnlyForAFittingReason()
    {
        Game game = gameOf("a1");
        QVERIFY(!game.stop({Outcome::Draw, Ending::DeadPosition}));
        QVERIFY(!game.stop({Outcome::Draw, Ending::Crash}));
        QVERIFY(!game.stop({Outcome::XWon, Ending::OnTheBoard}));
        game.concede(Mark::O, Ending::TimeOut);
        QCOMPARE(game.result(), (Result{Outcome::XWon, Ending::TimeOut}));
        QCOMPARE(game.play({1, 1}), MoveError::GameOver);
    }

    static void classicGameHasItsKnownSize()
    {
        TreeSize size;
        countTree({}, size);
        QCOMPARE(size.nodes, 549'946);
        QCOMPARE(size.games, 255'168);
        QCOMPARE(allPositions().size(), 5'478U);
        QCOMPARE(allUnfinishedPositions().size(), 4'520U);
    }

    static void acceptsExactlyTheReachableArrangements_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("3x3") << Rules{};
        QTest::newRow("4x3, where two lines can lie apart") << Rules{4, 3, 3};
    }

    static void acceptsExactlyTheReachableArrangements()
    {
        QFETCH(Rules, rules);
        std::set<QString> reachable;
        for (const Position& position : allPositions(rules))
            reachable.insert(toText(position));

        std::set<QString> accepted;
        const auto arrangements = std::lround(std::pow(3, rules.cellCount()));
        for (long code = 0; code < arrangements; ++code) {
            Marks marks;
            for (long rest = code; std::ssize(marks) < rules.cellCount(); rest /= 3)
                marks.push_back(rest % 3 == 2 ? std::nullopt : std::optional(bothMarks[rest % 3]));
            if (const auto position = Position::fromMarks(rules, marks))
                accepted.insert(toText(*position));
        }
        QVERIFY(accepted == reachable);
    }

    static void ending_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<bool>("terminal");
        QTest::addColumn<int>("utility");
        QTest::addColumn<QString>("lines");
        QTest::newRow("empty cells are no line") << Position() << false << 0 << "";
        QTest::newRow("row") << positionOf("xxx/oo./...") << true << 1 << "a1 b1 c1;";
        QTest::newRow("column for O") << positionOf("xox/.o./xo.") << true << -1 << "b1 b2 b3;";
        QTest::newRow("draw") << positionOf("xox/xoo/oxx") << true << 0 << "";
        QTest::newRow("win on the last cell")
            << positionOf("xox/oxo/ox.").result(cellOf("c3")) << true << 1 << "a1 b2 c3;";
        QTest::newRow("two lines at once")
            << positionOf("xox/oxo/xox") << true << 1 << "a1 b2 c3;c1 b2 a3;";
        QTest::newRow("misere: the line loses")
            << positionOf("xxx/oo./...", {.misere = true}) << true << -1 << "a1 b1 c1;";
        QTest::newRow("a longer line counts")
            << positionOf("xxxxx/oo.oo/...../.....") << true << 1 << "a1 b1 c1 d1 e1;";
        QTest::newRow("lines do not wrap") << positionOf("..xx/xx../oo../o...") << false << 0 << "";
    }

    static void ending()
    {
        QFETCH(Position, position);
        QTEST(position.isTerminal(), "terminal");
        QTEST(position.utility(), "utility");
        QString lines;
        for (const Line& line : position.completedLines())
            lines += toText(line) + ';';
        QTEST(lines, "lines");
    }

    static void illegalMove_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Cell>("move");
        QTest::addColumn<MoveError>("error");
        QTest::newRow("taken") << "b2" << Cell{1, 1} << MoveError::Taken;
        QTest::newRow("past the edge") << "b2" << Cell{3, 0} << MoveError::OffBoard;
        QTest::newRow("before the edge") << "" << Cell{0, -1} << MoveError::OffBoard;
        QTest::newRow("game over") << "a1 a2 b1 b2 c1" << Cell{2, 2} << MoveError::GameOver;
    }

    static void illegalMove()
    {
        QFETCH(QString, moves);
        QFETCH(Cell, move);
        QFETCH(MoveError, error);
        Game game = gameOf(moves);
        QCOMPARE(game.play(move), error);
        QCOMPARE(game, gameOf(moves));
        QVERIFY_THROWS_EXCEPTION(IllegalMove, game.position().result(move));
    }

    static void takenBackMarksCountForNothing()
    {
        Game game = gameOf("a1 a2 b1 b2").firstMoves(2);
        QVERIFY(!game.play(cellOf("c1")));
        QCOMPARE(toText(game.position()), "x.x/o../...");
        QVERIFY(!game.position().isTerminal());
    }

    static void limitsOfTheRules()
    {
        for (const Rules& preset : offeredRules()) {
            QVERIFY(!preset.whyInvalid());
            QVERIFY(presetOf(preset));
        }
        QCOMPARE((Rules{2, 3, 3}.whyInvalid()), RulesError::SideOutOfRange);
        QCOMPARE((Rules{21, 20, 5}.whyInvalid()), RulesError::SideOutOfRange);
        QCOMPARE((Rules{9, 9, 7}.whyInvalid()), RulesError::LineOutOfRange);
        QCOMPARE((Rules{4, 4, 5}.whyInvalid()), RulesError::LineDoesNotFit);
        QVERIFY(!(Rules{5, 3, 5}.whyInvalid()));
        QCOMPARE(Rules::forBoard(9, 3).lineLength, 3);
        QCOMPARE(Rules::forBoard(4, 4).lineLength, 4);
        QCOMPARE(Rules::forBoard(6, 19).lineLength, 4);
        QCOMPARE(Rules::forBoard(7, 7).lineLength, 5);
    }
};

TTT_SUITE("position", TestPosition)
#include "test_position.moc"
