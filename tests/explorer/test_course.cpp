// The course and "You Try", by keyboard alone. The answers here were worked out from the trees.

#include "model/language.h"
#include "tests/explorer/open_explorer.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QSignalSpy>

using namespace ttt;
using namespace ttt::testing;

class TestCourse : public QObject {
    Q_OBJECT

    /// For each lesson, the answers to its questions.
    static QList<QList<int>> answers()
    {
        return {{-1}, {2}, {6}, {-8}, {4}, {7}, {7, 8, 5}, {}, {3}, {2}, {1}, {1}};
    }

private slots:
    static void init() { useLanguageOf(QLocale::English); }

    static void wholeCourseByKeyboard_data()
    {
        QTest::addColumn<QLocale>("language");
        QTest::addColumn<QString>("right");
        QTest::newRow("English") << QLocale(QLocale::English) << "Right! ";
        QTest::newRow("Spanish") << QLocale(QLocale::Spanish) << "¡";
    }
    static void wholeCourseByKeyboard()
    {
        QFETCH(QLocale, language);
        QFETCH(QString, right);
        useLanguageOf(language);
        OpenExplorer window;
        const QSignalSpy done(&window, &ExplorerWindow::lessonDone);
        const QSignalSpy checker(&window, &ExplorerWindow::checkerRequested);
        for (int lesson = 0; const QList<int>& ofLesson : answers()) {
            QCOMPARE(window.part<QComboBox>("lesson")->currentIndex(), lesson++);
            for (int presses = 0; !ofLesson.isEmpty() && !window.shows("question") && presses < 100;
                 ++presses)
                window.press(Qt::Key_Return);
            for (const int answer : ofLesson) {
                QVERIFY(window.showsWholeTree() && !window.shows("sentence"));
                window.answer("what?");
                const QString unreadable = window.text("verdict");
                window.answer(QString::number(answer + 1));
                const QString wrong = window.text("verdict");
                QVERIFY(!unreadable.isEmpty() && wrong != unreadable && !wrong.startsWith(right));
                window.answer(QString::number(answer));
                QVERIFY2(window.text("verdict").startsWith(right),
                         qPrintable(window.text("question")));
                QCOMPARE(window.text("verdict").right(30),
                         wrong.right(30)); // both give the working
                window.press(Qt::Key_Return);
            }
            if (ofLesson.isEmpty()) {
                window.press(Qt::Key_Return);
                QCOMPARE(checker.size(), 1);
                window.press(Qt::Key_PageDown);
            }
            QCOMPARE(done.size(), lesson);
        }
        QVERIFY(window.shows("source") && !window.shows("lesson"));
    }

    static void theLessonsOfAnEarlierReleaseStayDone()
    {
        QStringList done;
        for (const char* key : {"leaves", "max-min", "backing-up", "depth", "cut-off", "order",
                                "table", "evaluation"})
            done << QString("minimax/") + key;
        const OpenExplorer window(done);
        QCOMPARE(window.part<QComboBox>("lesson")->currentText(), "5. The recursion");
        QCOMPARE(window.part<QComboBox>("lesson")->itemText(8), "9. Alpha-beta  ✓");
        QCOMPARE(window.text("lessonsDone"), "Lessons done: 8 of 12");
        done << "minimax/recursion" << "minimax/move" << "minimax/slips" << "minimax/own-program";
        QVERIFY(!OpenExplorer(done).shows("lesson"));
    }

    static void theCallStackFollowsTheTree_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<int>("step");
        QTest::addColumn<QStringList>("stack");
        QTest::addColumn<QString>("code");
        QTest::newRow("a leaf") << "5." << 3
                                << QStringList{"minimax(board, 'X')  []",
                                               " minimax(board, 'O')  []",
                                               "  minimax(board, 'X')  []",
                                               "   minimax(board, 'O')"}
                                << "if is_over(board):\nreturn score(board)";
        QTest::newRow("the last return")
            << "5." << 1'000 << QStringList{"minimax(board, 'X')  [1, -1, 1]"}
            << "return max(values)";
        QTest::newRow("a call from get_ai_move")
            << "6." << 1 << QStringList{"get_ai_move(board)  {}", " minimax(board, 'X')  []"}
            << "values[move] = minimax(board, 'X')";
        QTest::newRow("the move") << "6." << 1'000
                                  << QStringList{"get_ai_move(board)  {3: 0, 5: -1, 7: 1}"}
                                  << "return min(values, key=values.get)";
    }
    static void theCallStackFollowsTheTree()
    {
        QFETCH(QString, lesson);
        QFETCH(int, step);
        const OpenExplorer window;
        window.choose("lesson", lesson);
        window.goTo(step);
        QTEST(window.text("callStack").split('\n').mid(1), "stack");
        QTEST(window.part<QWidget>("listing")->accessibleDescription(), "code");
    }

    static void theLessonOnOrderCountsThePositions()
    {
        const OpenExplorer window;
        window.choose("lesson", "10.");
        QTRY_VERIFY_WITH_TIMEOUT(window.text("counts").contains("549,946"), 120'000);
        QVERIFY(window.text("counts").contains("18,297<td align=right>7,275"));
    }

    static void eachPanelKeepsItsPlace()
    {
        OpenExplorer window;
        window.choose("lesson", "3.");
        window.goTo(5);
        window.click("showTree");
        window.goTo(9);
        window.click("showCourse");
        QCOMPARE(window.root(), "[[3,12,8],[2,4,6],[14,5,2]]");
        QCOMPARE(window.step(), 5);
        window.click("showTree");
        QCOMPARE(window.step(), 9);
    }

    static void wordsNameOnlyWhatIsOnShow()
    {
        OpenExplorer window;
        const QRegularExpression cellOrNode(R"(\b([a-c][1-3]|(?<=at )[A-D]|(?<=the )\d+)\b)");
        int named = 0;
        const auto check = [&](const QString& words) {
            QStringList shown;
            for (const auto& node : window.tree()->picture().nodes()) {
                shown << node.view.name() << node.view.state.text();
            }
            for (const QRegularExpressionMatch& match : cellOrNode.globalMatch(words)) {
                QVERIFY2(shown.contains(match.captured()), qPrintable(words));
                ++named;
            }
        };
        for (const int lesson : {1, 2, 3, 4, 5, 6, 9, 10, 11, 12}) {
            window.choose("lesson", QString::number(lesson) + '.');
            check(window.text("lessonText"));
            window.click("skip");
            check(window.text("question"));
            QVERIFY(!window.text("lessonText").contains(cellOrNode));
            QVERIFY(
                !window.text("lessonText").contains(QRegularExpression("Watch|This is|centre")));
        }
        QCOMPARE(named, 4);
    }

    static void youTryStartsSmall()
    {
        OpenExplorer window(emptyBoard);
        const QSignalSpy shown(&window, &ExplorerWindow::positionShown);
        window.command(Qt::Key_3);
        window.finishSearching();
        QCOMPARE(window.root(), "[[4,7],[2,9]]");
        QCOMPARE(shown.size(), 0);
        window.choose("source", "Your game");
        window.finishSearching();
        QCOMPARE(window.root(), ".../.../...");
        QCOMPARE(shown.size(), 1);
    }

    static void lessonsShowWhatTheirTextsSay_data()
    {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("backing up") << "3." << "The root is worth 3, and MAX chooses B.";
        QTest::newRow("depth") << "4." << "The root is worth +9, and X chooses c3.";
        QTest::newRow("cut-off") << "9." << "α ≥ β, so 2 moves can be pruned. Earlier, B set α = 3";
        QTest::newRow("order") << "10."
                               << "can be pruned. Earlier, B set α = 3, so MAX gains "
                                  "nothing by going to D.";
        QTest::newRow("table") << "11." << "led to the same position, so the table answers: +1.";
        QTest::newRow("evaluation") << "12." << "The root is worth +4, and X chooses b2.";
    }
    static void lessonsShowWhatTheirTextsSay()
    {
        QFETCH(QString, lesson);
        QFETCH(QString, sentence);
        OpenExplorer window;
        window.choose("lesson", lesson);
        QStringList sentences;
        for (; !window.shows("question"); window.press(Qt::Key_PageDown))
            sentences << window.text("sentence");
        QVERIFY2(sentences.join('\n').contains(sentence), qPrintable(sentences.join('\n')));
    }

    static void onlyAFirstVisitStartsTheCourse()
    {
        for (const bool wasVisited : {false, true}) {
            ExplorerWindow window(nullptr, wasVisited);
            const QSignalSpy visits(&window, &ExplorerWindow::courseVisited);
            window.show();
            QCOMPARE(window.findChild<QWidget*>("lesson")->isVisible(), !wasVisited);
            QCOMPARE(visits.size(), wasVisited ? 0 : 1);
        }
        const OpenExplorer window;
        window.click("showTree");
        QCOMPARE(window.root(), ".../.../...");
    }

    static void youTryATreeOfNumbers()
    {
        OpenExplorer window(emptyBoard);
        window.command(Qt::Key_3);
        window.enter("[[3,12],[2,4]]");
        const auto bounds = [&](const char* alpha, const char* beta) {
            window.answer(alpha);
            window.answer(beta);
        };
        QCOMPARE(window.text("prompt"), "The search enters B. What are α and β there?");
        bounds("-inf", "+inf");
        bounds("3", "inf");
        QVERIFY(window.text("verdict").endsWith("better for them?"));
        bounds("3", "inf");
        QCOMPARE(window.text("verdict"), "Not quite. Only MAX changes α, and only MIN changes β. "
                                         "At a MIN node β = min(+∞, 3) = 3, and α stays −∞.");
        bounds("-inf", "3");
        window.press(Qt::Key_Return); // go on
        bounds("-INF", " 3 ");
        window.answer("12");
        QVERIFY(!window.text("verdict").contains('3'));
        window.answer("12");
        QCOMPARE(window.text("verdict"),
                 "Not quite. MIN returns the lowest of the moves searched: min(3, 12) = 3.");
        window.answer("3");
        bounds("3", "infinity");
        window.press(Qt::Key_Return);
        bounds("-inf", "inf");
        QVERIFY(window.text("verdict").contains("do not start afresh"));
        bounds("3", "inf");
        bounds("3", "2");
        QCOMPARE(window.text("prompt"), "Some moves are left at C. Prune them, or go on?");
        window.press(Qt::Key_Return);
        QCOMPARE(window.text("verdict"), "Not quite. Compare α with β at this node.");
        window.press(Qt::Key_Tab);
        window.press(Qt::Key_Return);
        window.answer("two");
        QVERIFY(window.text("verdict").startsWith("Type a whole number"));
        window.answer("2");
        bounds("3", "inf");
        window.answer("3");
        QCOMPARE(window.text("prompt"), "The root is worth 3, and MAX chooses B.");
        QCOMPARE(window.text("tally"), "Right at the first try: 9 of 13");

        window.press(Qt::Key_Return); // another
        window.finishSearching();
        QVERIFY(window.root() != "[[3,12],[2,4]]");
        QCOMPARE(window.tree()->picture().nodes().size(), 7U);
        QCOMPARE(window.text("tally"), "Right at the first try: 0 of 0");
    }

    static void youTryAPosition()
    {
        OpenExplorer window(positionOf("xox/xoo/..x"));
        window.choose("algorithm", "Plain");
        window.command(Qt::Key_3);
        QCOMPARE(window.text("prompt"), "a3→b3 is a leaf. What is it worth?");
        for (const char* value : {"0", "0", "1"})
            window.answer(value);
        QVERIFY(window.text("verdict").startsWith("Not quite. Values are always for X."));
        window.answer("-1");
        window.click("showMe");
        QCOMPARE(window.text("verdict"),
                 "MIN returns the lowest of the moves searched: min(0, −1) = −1.");
        QCOMPARE(window.text("tally"), "Right at the first try: 2 of 4");
    }

    static void everyAlgorithmCanBeTriedToTheEnd()
    {
        OpenExplorer window(positionOf("..x/xx./.oo"));
        window.command(Qt::Key_3);
        for (const char* algorithm : {"Plain", "Alpha", "With a table", "With symmetry"}) {
            window.choose("algorithm", algorithm);
            while (window.shows("showMe")) {
                QVERIFY(window.tree()->chosen().view.status != textbook::Status::Done);
                window.click("showMe");
            }
            QVERIFY(window.text("prompt").startsWith("The root is worth −1, and O chooses a3."));
        }
    }
};

TTT_SUITE("course", TestCourse)
#include "test_course.moc"
