// The checker and the explorer, as they are reached from the main window.

#include "classroom/checker/sandbox/kernel_rules.h"
#include "games/ultimate/ultimate.h"
#include "tests/checker/learners.h"
#include "tests/support/drag.h"
#include "tests/ui/app.h"
#include "ui/classroom/checker/checker_window.h"
#include "ui/classroom/checker/program_chooser.h"
#include "ui/classroom/explorer/explorer_window.h"
#include "ui/classroom/explorer/panels/course_panel.h"

#include <QApplication>
#include <QDropEvent>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTextEdit>

using namespace ttt;
using namespace ttt::testing;

class TestLearning : public QObject {
    Q_OBJECT

    static void agreeToRun(const QWidget* window)
    {
        if (check::landlockVersion() > 0) // then nobody is asked
            return;
        const auto* question = find<QMessageBox>(window);
        for (QAbstractButton* button : question->buttons()) {
            if (question->buttonRole(button) == QMessageBox::DestructiveRole)
                click(button);
        }
    }

    static void seatAsO(App& app, const Homework& homework)
    {
        app.choose("playProgram");
        auto* chooser = find<ProgramChooser>(app.window());
        find<QLineEdit>(chooser)->setText(homework.file());
        clickButton(chooser, "OK");
        agreeToRun(app.window());
        activate(app.window());
    }

    static bool showsTheCourse(const QWidget* window)
    {
        return window->findChild<explorer::CoursePanel*>()->isVisible();
    }

private slots:
    static void aDroppedProgramIsCheckedExploredAndPlayed()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat", flatBeginsWith("return board.index(BLANK)")));
        App app(quickSettings(), makeComputerPlayer);
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(homework.file())});
        QDragEnterEvent enter(DragPoint(5, 5), Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(app.window(), &enter);
        QApplication::sendEvent(app.window(), &drop);

        const auto* checker = find<CheckerWindow>(app.window());
        agreeToRun(checker);
        QTRY_VERIFY_WITH_TIMEOUT(!isShown(checker, "progress"), patience);
        QVERIFY(labelText(checker, "headline").contains("1 failed"));

        click(checker, "explore");
        QVERIFY(!showsTheCourse(find<ExplorerWindow>(app.window())));

        click(checker, "play");
        QVERIFY(!checker->isVisible());
        const GameState& state = app.session().game().state();
        QTRY_COMPARE_WITH_TIMEOUT(state.game().moveCount(), 1, patience);
        QCOMPARE(state.game().moves().front(), state.game().start().legalMoves().front());
        QCOMPARE(state.lineup()[state.game().sideOfMove(0)].name, "井字 game.py");
    }

    static void aSeatedProgramsExceptionIsShown()
    {
        TTT_NEED_PYTHON();
        const Homework homework(
            edited("flat", flatBeginsWith("assert board.count(BLANK) < 8, '<b>too early</b>'")));
        App app(quickSettings(), makeComputerPlayer);
        seatAsO(app, homework);
        app.click("b2");
        QVERIFY(!app.window()->findChild<QAction*>("moveNow")->isEnabled());
        QTRY_COMPARE_WITH_TIMEOUT(app.status(), "You win!", patience);
        QVERIFY2(app.label("note").contains("井字 game.py:"), qPrintable(app.label("note")));
        QVERIFY(app.label("note").contains("AssertionError: <b>too early</b>"));
    }

    static void onlyAFirstVisitStartsTheCourse()
    {
        App app;
        QVERIFY(showsTheCourse(app.open<ExplorerWindow>("explorer")));
        app.restart();
        QVERIFY(!showsTheCourse(app.open<ExplorerWindow>("explorer")));
    }

    static void theCourseLeadsToAnEmptyCardAfterARestart()
    {
        App app;
        const auto answerEach = [&](std::initializer_list<int> answers) {
            auto* course =
                app.open<ExplorerWindow>("explorer")->findChild<explorer::CoursePanel*>();
            auto* next = course->findChild<QAbstractButton*>("next");
            for (const int answer : answers) {
                if (!isShown(course, "question"))
                    course->findChild<QAbstractButton*>("skip")->click();
                course->findChild<QLineEdit*>("answer")->setText(QString::number(answer));
                next->click(); // checks it
                next->click();
            }
            return next;
        };
        answerEach({-1, 2, 6, -8});
        app.restart();
        QAbstractButton* next = answerEach({4, 7, 7, 8, 5});
        QVERIFY(next->isVisible());
        QCOMPARE(next->text(), "Check My Program");
        next->click();
        QVERIFY(find<QTextEdit>(find<CheckerWindow>(app.window()), "evidence")
                    ->toPlainText()
                    .startsWith("To write: new_board()"));
    }

    static void theExplorerSaysThatItCannotSearchUltimate()
    {
        Settings settings = quickSettings();
        settings.rules = ultimate::usualRules;
        settings.explorerVisited = true;
        App app(settings);
        const auto labels = app.open<ExplorerWindow>("explorer")->findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels, [](const QLabel* label) {
            return label->isVisible() && label->text().contains("cannot search this kind of game");
        }));
    }
};

TTT_SUITE("learning", TestLearning)
#include "test_learning.moc"
