#include "games/mnk/renju.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

namespace {

/// X is to move.
Position withStones(const QString& ofX, const QString& ofO = {})
{
    Marks marks(renjuRules.cellCount());
    for (const Mark mark : bothMarks) {
        for (const QString& cell : (mark == Mark::X ? ofX : ofO).split(' ', Qt::SkipEmptyParts))
            marks[renjuRules.indexOf(cellOf(cell))] = mark;
    }
    return Position::withAnyMarks(renjuRules, marks, Mark::X).value();
}

} // namespace

class TestRenju : public QObject {
    Q_OBJECT

private slots:
    static void judgesTheCentre_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<std::optional<MoveError>>("error");
        const auto row = [](const char* name, std::optional<MoveError> error, const char* ofX,
                            const char* ofO = "") {
            QTest::newRow(name) << withStones(ofX, ofO) << error;
        };
        row("six", MoveError::Overline, "e8 f8 g8 i8 j8");
        row("two fours", MoveError::DoubleFour, "e8 f8 g8 h5 h6 h7", "d8 h4");
        row("two fours in one line", MoveError::DoubleFour, "e8 g8 i8 k8");
        row("two fours in one line, far apart", MoveError::DoubleFour, "d8 e8 f8 j8 k8 l8");
        row("an open four is one", {}, "e8 f8 g8");
        row("a four that could only become six is none", {}, "c8 e8 f8 g8 h5 h6 h7", "i8 h4");
        row("a four and a three", {}, "e8 f8 g8 h6 h7", "d8");
        row("two threes", MoveError::DoubleThree, "f8 g8 h6 h7");
        row("two split threes", MoveError::DoubleThree, "e8 f8 h5 h7");
        row("a four and two threes", MoveError::DoubleThree, "e8 f8 g8 h6 h7 f6 g7", "d8");
        row("a blocked three is none", {}, "f8 g8 h6 h7", "e8");
        row("a three with no room is none", {}, "f8 g8 h6 h7", "d8 j8");
        row("a three that needs a forbidden point is none", {}, "e8 f8 h6 h7 g9 g10 g11", "g12");
        row("a three that needs a five is none", {}, "e8 f8 h6 h7 g9 g10 g11 g12", "g13");
        row("five overrides six", {}, "d8 e8 f8 g8 h5 h6 h7 h9 h10");
    }

    static void judgesTheCentre()
    {
        QFETCH(Position, position);
        QFETCH(std::optional<MoveError>, error);
        const Cell centre = cellOf("h8");
        QCOMPARE(position.whyIllegal(centre), error);
        QCOMPARE(std::ranges::count(position.legalMoves(), centre), error ? 0 : 1);
        const std::vector<ForbiddenPoint> marked = position.features().forbidden;
        const auto point = std::ranges::find(marked, centre, &ForbiddenPoint::cell);
        QCOMPARE(point == marked.end() ? std::nullopt : std::optional(point->reason), error);
    }

    static void nothingIsForbiddenToO()
    {
        const Position position =
            gameOf("f8 a1 g8 b1 h6 c1 h7 e1 o15 f1 o13", renjuRules).position();
        QVERIFY(position.features().forbidden.empty());
        QCOMPARE(renju::whyForbidden(position.state(), cellOf("h8")), MoveError::DoubleThree);
        QVERIFY(!position.whyIllegal(cellOf("h8")));
        const Position won = position.result(cellOf("d1"));
        QCOMPARE(won.winner(), Mark::O);
        QCOMPARE(won.completedLines().at(0).size(), 6U);
    }

    static void withNoLegalMoveItIsADraw()
    {
        Marks marks;
        for (const auto [column, row] : renjuRules.cells())
            marks.emplace_back((column + 2 * row) % 4 < 2 ? Mark::X : Mark::O);
        std::fill_n(marks.begin(), 6, Mark::X);
        marks[2].reset(); // xx.xxx
        marks.back().reset();
        const Position last = Position::withAnyMarks(renjuRules, marks, Mark::O).value();
        QCOMPARE(last.result(cellOf("o15")).outcome(), Outcome::Draw);
    }

    static void itHasOneBoardAndNoOptions()
    {
        QVERIFY(!renjuRules.whyInvalid());
        Rules larger = renjuRules;
        larger.width = 19;
        QCOMPARE(larger.whyInvalid(), RulesError::NotRenju);
        Rules exact = renjuRules;
        exact.exact = true;
        QCOMPARE(exact.whyInvalid(), RulesError::NotRenju);
    }
};

TTT_SUITE("renju", TestRenju)
#include "test_renju.moc"
