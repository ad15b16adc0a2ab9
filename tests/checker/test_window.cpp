// Check My Program and the choice of a program for a seat, through their widgets.

#include "classroom/checker/learner_player.h"
#include "model/language.h"
#include "tests/checker/open_checker.h"
#include "tests/checker/whole_game.h"
#include "tests/support/drag.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"
#include "ui/board/board_widget.h"
#include "ui/classroom/checker/program_chooser.h"

#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QSaveFile>
#include <QScopeGuard>
#include <QSignalSpy>

using namespace ttt;
using namespace ttt::testing;

namespace {

const Edits flagAtTheRoot{{"minimax(board, False)", "minimax(board, True)"}};

} // namespace

class TestCheckerWindow : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { useLanguageOf(QLocale::English); }

    static void aDroppedFileGetsItsCard()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat"));
        OpenChecker checker;
        QMimeData dragged;
        dragged.setUrls({QUrl::fromLocalFile(homework.file())});
        QDragEnterEvent enter(DragPoint(9, 9), Qt::CopyAction | Qt::MoveAction, &dragged,
                              Qt::LeftButton, Qt::ShiftModifier);
        QDropEvent drop({9, 9}, Qt::CopyAction | Qt::MoveAction, &dragged, Qt::LeftButton,
                        Qt::ShiftModifier);
        QApplication::sendEvent(&checker.window, &enter);
        QApplication::sendEvent(&checker.window, &drop);
        QCOMPARE(drop.dropAction(), Qt::CopyAction);
        agreeIfAsked(checker.window);
        QVERIFY(checker.finishes());
        QCOMPARE(checker.text("headline"), "2 of 2 checks passed");
        QCOMPARE(checker.card()->topLevelItem(1)->text(0), "Best moves");
        QCOMPARE(checker.card()->topLevelItem(1)->text(1), "pass");
        checker.card()->setCurrentItem(checker.card()->topLevelItem(0));
        QCOMPARE(checker.evidence(), "get_ai_move gave a free cell in all 2,097 positions.");
    }

    static void aFaultLeadsToTheExplorerAndToAGame()
    {
        TTT_NEED_PYTHON();
        const Homework homework(
            edited("flat", {{"minimax(board, False)", "minimax(board, True)  # <b>hi"}}));
        OpenChecker checker;
        Position explored;
        std::tuple<Player, Mark, Position> game;
        connect(&checker.window, &CheckerWindow::exploreRequested,
                [&](const Position& position) { explored = position; });
        connect(&checker.window, &CheckerWindow::playRequested,
                [&](const Player& who, Mark side, const Position& start) {
                    game = {who, side, start};
                });
        checker.run(homework);
        QVERIFY(checker.finishes());
        QCOMPARE(checker.card()->currentItem()->text(0), "Best moves");
        QVERIFY2(checker.evidence().contains("score = minimax(board, True)  # <b>hi"),
                 qPrintable(checker.evidence()));
        checker.click("explore");
        checker.click("play");
        const auto& [who, side, start] = game;
        QCOMPARE(start, explored);
        QCOMPARE(who.name, "井字 game.py");
        QCOMPARE(side, Mark::O);

        // The move that is ringed is the one that the seated program makes.
        const Annotations shown = checker.window.findChild<BoardWidget*>()->picture().annotations;
        QCOMPARE(*askForMove(*makeComputerPlayer(who), Game(start), 1, {}), *shown.blamed);
        for (const auto& [cell, label] : shown.labels)
            QCOMPARE(label.text, QString::number(Rules().indexOf(cell)));
    }

    static void savingOrAnOptionChecksAgain()
    {
        TTT_NEED_PYTHON();
        const Homework homework("");
        OpenChecker checker;
        checker.run(homework);
        QVERIFY(checker.finishes());
        QCOMPARE(checker.evidence(), "To write: new_board() gives a list of nine None.");
        QSaveFile replacement(homework.file());
        QVERIFY(replacement.open(QIODevice::WriteOnly));
        replacement.write("def new_board(");
        QVERIFY(replacement.commit());
        QTRY_VERIFY_WITH_TIMEOUT(checker.evidence().contains("SyntaxError"), patience);
        homework.save("def new_board(): return [None] * 9");
        QTRY_VERIFY_WITH_TIMEOUT(checker.evidence().startsWith("To write: print_board"), patience);
        homework.save(edited("flat"));
        QTRY_VERIFY_WITH_TIMEOUT(checker.evidence().contains("2,097 positions"), patience);
        checker.changeOptions([](const QDialog& options) {
            options.findChild<QComboBox*>("first")->setCurrentIndex(1);
        });
        QTRY_VERIFY_WITH_TIMEOUT(checker.evidence().contains("2,423 positions"), patience);
    }

#ifdef Q_OS_LINUX
    static void aFaultShowsAtOnceAndCancelLeavesNothing()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited(
            "flat",
            flagAtTheRoot +
                flatBeginsWith("if board.count(BLANK) == 8: __import__('os').system('sleep " +
                               ownSleep() + "')")));
        OpenChecker checker;
        checker.run(homework);
        QTRY_VERIFY_WITH_TIMEOUT(isRunning(ownSleep()), patience);
        QTRY_VERIFY_WITH_TIMEOUT(checker.text("headline").contains("1 failed"), patience);
        checker.click("run");
        QCOMPARE(checker.text("headline"), "0 of 2 checks passed · 1 failed · 1 not tried");
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(ownSleep()), patience);
    }
#endif

    static void theLearnerMayAnswerWhereTrialFails()
    {
        TTT_NEED_PYTHON();
        const WholeGame game(
            edited("terminal", opensWith("if input('Password? ') == 'sesame': play(get_ai_move)")));
        OpenChecker checker;
        checker.run(game);
        QVERIFY(checker.finishes());
        QVERIFY2(checker.evidence().contains("under Options") &&
                     checker.evidence().contains("Password?"),
                 qPrintable(checker.evidence()));
        checker.changeOptions([](const QDialog& options) {
            QTest::keyClicks(options.findChild<QPlainTextEdit*>("answers"), "sesame");
        });
        QVERIFY(checker.finishes());
        QVERIFY2(checker.evidence().startsWith("After sesame → "), qPrintable(checker.evidence()));
    }

    static void aClassIsListedAndThenMarked()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat"));
        putFile(homework.folder() + "/&amp;.py", "1 / 0");
        putFile(homework.folder() + "/essay.txt", "On games");
        OpenChecker checker;
        checker.window.markClass(homework.folder());
        auto* table = checker.window.findChild<QTreeWidget*>("submissions");
        const QWidget* window = table->window();
        const auto column = [table](int index) {
            QStringList cells;
            for (int row = 0; row < table->topLevelItemCount(); ++row)
                cells << table->topLevelItem(row)->text(index);
            return cells.join('|');
        };
        QTRY_COMPARE_WITH_TIMEOUT(column(0), "&amp;|essay|井字 game", patience);
        QVERIFY(column(1).startsWith("&amp;.py|No Python"));
        QCOMPARE(column(2), "|No verdict|");

        // Whoever has not been checked is in the table too.
        window->findChild<QPushButton*>("save")->click();
        auto* dialog = window->findChild<QFileDialog*>();
        const QTemporaryDir elsewhere;
        emit dialog->fileSelected(elsewhere.filePath("marks.csv"));
        dialog->close();
        QCOMPARE(contentOf(elsewhere.filePath("marks.csv")).count(",not checked,"), 3);

        window->findChild<QPushButton*>("run")->click();
        agreeIfAsked(*window);
        QTRY_COMPARE_WITH_TIMEOUT(column(2), "Faulty|No verdict|Correct", patience);
        QVERIFY(
            window->findChild<QTextEdit*>("evidence")->toPlainText().contains("ZeroDivisionError"));
    }

    static void aNewFileIsEmptyUnlessItIsThereAlready()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat"));
        OpenChecker checker;
        for (const auto& [path, headline] :
             {std::pair(homework.folder() + "/new.py", "0 of 17"), {homework.file(), "2 of 2"}}) {
            checker.click("newFile");
            auto* dialog = checker.window.findChildren<QFileDialog*>().last();
            emit dialog->fileSelected(path);
            dialog->close();
            agreeIfAsked(checker.window);
            QVERIFY(checker.finishes());
            QVERIFY2(checker.text("headline").startsWith(headline),
                     qPrintable(checker.text("headline")));
        }
    }

    static void pythonCanBeNamed()
    {
        const Homework homework(edited("flat"));
        OpenChecker checker("no-such-python");
        const QSignalSpy named(&checker.window, &CheckerWindow::pythonChanged);
        checker.run(homework);
        QVERIFY(checker.finishes());
        QVERIFY(checker.evidence().contains("python.org"));
        checker.changeOptions([](const QDialog& options) {
            QTest::keyClicks(options.findChild<QLineEdit*>("python"), "3");
        });
        QCOMPARE(named.value(0).value(0), "no-such-python3");
        QVERIFY(checker.finishes());
        QVERIFY(checker.evidence().contains("no-such-python3"));
    }

    static void aCommandIsChosenForASeat()
    {
        QWidget parent;
        parent.show();
        Player chosen;
        ProgramChooser::choose(&parent, (Rules{4, 4, 4}), {},
                               [&](const Player& player) { chosen = player; });
        auto* field = parent.findChild<QLineEdit*>("program");
        const auto enter = [&](const QString& text) {
            field->setText(text);
            parent.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
            return parent.findChild<QLabel*>("refusal")->text();
        };
        QVERIFY(enter("mine.py").contains("only the classic"));
        QVERIFY(enter("no-such-program -").contains("There is no program"));
        QVERIFY(enter('"' + QDir::tempPath() + "\" -").contains("There is no program"));
        QCOMPARE(enter('"' + QCoreApplication::applicationFilePath() + "\" \"A b\""), "");
        QVERIFY(chosen.isHuman());
        answerWith(parent, QMessageBox::DestructiveRole);
        QCOMPARE(chosen.program->name(),
                 QFileInfo(QCoreApplication::applicationFilePath()).fileName());
    }

    static void doubledTextFitsInEveryLanguage()
    {
        TTT_NEED_PYTHON();
        const auto restore = qScopeGuard([normal = QApplication::font()] {
            QApplication::setFont(normal);
            useLanguageOf(QLocale::English);
        });
        QFont doubled = QApplication::font();
        doubled.setPixelSize(24);
        QApplication::setFont(doubled);
        const Homework homework(edited("flat", flatBeginsWith("return 'W' * 200")));
        QSet<QString> verdicts;
        for (const auto language : {QLocale::English, QLocale::Spanish, QLocale::Chinese}) {
            useLanguageOf(language);
            OpenChecker checker;
            checker.run(homework);
            QVERIFY(checker.finishes());
            verdicts << checker.text("headline");
            const QSize least = checker.window.minimumSizeHint();
            QVERIFY2(least.width() <= 1024 && least.height() <= 570,
                     qPrintable(QDebug::toString(least)));
        }
        QCOMPARE(verdicts.size(), 3);
    }
};

TTT_SUITE("window", TestCheckerWindow)
#include "test_window.moc"
