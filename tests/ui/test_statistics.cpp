// The picture of progress that Statistics opens on.

#include "games/vanishing/vanishing.h"
#include "tests/support/files.h"
#include "tests/ui/app.h"
#include "ui/statistics/progress_card.h"
#include "ui/statistics/statistics_window.h"

#include <QComboBox>
#include <QTreeWidget>

using namespace ttt;
using namespace ttt::testing;

class TestStatistics : public QObject {
    Q_OBJECT

    static QString card(const QWidget* statistics, int index)
    {
        const ProgressCard* found = statistics->findChildren<ProgressCard*>().value(index);
        return found ? found->accessibleName() : QString();
    }

    static void play(App& app, const Rules& rules, const Lineup& lineup, const QString& moves)
    {
        app.session().startGame(rules, {lineup});
        for (const QString& move : moves.split(' ')) {
            QTRY_VERIFY(app.session().state().isHumansTurn());
            app.click(move);
        }
        QTRY_VERIFY(app.session().state().game().isOver());
    }

private slots:
    static void eachPlayerHasTheirOwnProgress()
    {
        const Player mia{.name = "Mia"};
        App app;
        play(app, {}, {{mia, {PlayerKind::Computer, Level::Easy}}}, "a3 b3 c3");
        play(app, {}, {{mia, {PlayerKind::Computer, Level::Hard}}}, "a3 b3 a2");
        play(app, (Rules{4, 4, 4}), {{mia, {.name = "Ben"}}}, "a1 a2 b1 b2 c1 c2 d1");
        auto* statistics = app.open<StatisticsWindow>("statistics");
        QTRY_COMPARE(card(statistics, 4), "4×4, 4 in a row. 1 win · 0 draws · 0 losses");
        QCOMPARE(card(statistics, 0), "Classic 3×3. 1 win · 0 draws · 1 loss. A star for beating "
                                      "Easy. 0 puzzles. Difficulty 1 of 5");

        QTest::keyClick(find<QComboBox>(statistics, "person"), Qt::Key_Down);
        QVERIFY(card(statistics, 0).startsWith("Classic 3×3. Not played yet. 0 puzzles"));
        QCOMPARE(card(statistics, 4), "4×4, 4 in a row. 0 wins · 0 draws · 1 loss");
    }

    static void aCardLeadsToItsGames()
    {
        App app;
        play(app, {}, {{human, human}}, xWins);
        play(app, vanishing::usualRules, {{human, human}}, xWins);
        auto* statistics = app.open<StatisticsWindow>("statistics");
        QTRY_VERIFY(card(statistics, 3).contains("1 win"));
        QVERIFY(!isShown(statistics, "replay"));
        click(statistics->findChildren<ProgressCard*>().first());
        QVERIFY(isShown(statistics, "replay"));
    }

    static void puzzlesAndTheirDaysAreShown()
    {
        App app;
        putFile(app.path("practice.json"),
                R"({"format": "tictactoe-practice", "version": 2, "days": ["2027-01-01",
                    "2027-01-05"], "games": {"misere": {"solved": 7, "points": 5}}})");
        auto* statistics = app.open<StatisticsWindow>("statistics");
        QTRY_COMPARE(labelText(statistics, "daysSolved"), "Daily puzzle solved on 2 days");
        QVERIFY(card(statistics, 4).endsWith("7 puzzles. Difficulty 3 of 5"));
    }
};

TTT_SUITE("statistics", TestStatistics)
#include "test_statistics.moc"
