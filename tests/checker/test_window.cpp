// Check My Program and the choice of a program for a seat, through their widgets.

#include "classroom/checker/learner_player.h"
#include "tests/checker/learners.h"
#include "tests/support/drag.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"
#include "text/language.h"
#include "ui/classroom/checker/checker_window.h"
#include "ui/classroom/checker/program_chooser.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSaveFile>
#include <QScopeGuard>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace ttt;
using namespace ttt::testing;

namespace {

const Edits flagAtTheRoot{{"minimax(board, False)", "minimax(board, True)"}};

QMessageBox* questionOver(const QWidget& window)
{
    const auto boxes = window.findChildren<QMessageBox*>();
    const auto shown = std::ranges::find_if(boxes, &QWidget::isVisible);
    return shown == boxes.end() ? nullptr : *shown;
}

void answerWith(const QWidget& window, QMessageBox::ButtonRole role)
{
    const QMessageBox* box = questionOver(window);
    QVERIFY(box);
    for (QAbstractButton* button : box->buttons()) {
        if (box->buttonRole(button) == role)
            button->click();
    }
}

struct OpenChecker {
    explicit OpenChecker(const QString& python = {}) : window(nullptr, python)
    {
        window.setAttribute(Qt::WA_DeleteOnClose, false);
        window.show();
    }

    void run(const Homework& homework)
    {
        window.checkFile(homework.file());
        answerWith(window, QMessageBox::DestructiveRole);
    }
    bool finishes() const
    {
        const auto isIdle = [&] { return window.findChild<QWidget*>("progress")->isHidden(); };
        return QTest::qWaitFor(isIdle, patience);
    }
    QString text(const char* name) const { return window.findChild<QLabel*>(name)->text(); }
    void click(const char* name) const
    {
        QTest::mouseClick(window.findChild<QPushButton*>(name), Qt::LeftButton);
    }
    void choose(const char* name, int index) const
    {
        window.findChild<QComboBox*>(name)->setCurrentIndex(index);
    }

    CheckerWindow window;
};

} // namespace

class TestCheckerWindow : public QObject {
    Q_OBJECT

private slots:
    static void asksOnceAndRunsNothingUnasked()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat", {{"", "open('ran', 'w').close()"}}));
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
        QVERIFY(questionOver(checker.window)->text().contains("with your rights"));
        answerWith(checker.window, QMessageBox::RejectRole);
        QVERIFY(checker.text("verdict").startsWith("Choose your"));
        QVERIFY(!QFile::exists(homework.folder() + "/ran"));

        checker.run(homework);
        QVERIFY(checker.finishes());
        QCOMPARE(checker.text("verdict"), "Correct: it plays perfectly as O.");
        QVERIFY(checker.text("summary").contains("in every position"));
        QVERIFY(QFile::exists(homework.folder() + "/ran"));
        checker.window.checkFile(homework.file());
        QVERIFY(!questionOver(checker.window));
    }

    static void aFaultLeadsToTheExplorerAndToAGame()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat", flagAtTheRoot + Edits{{"", "print('<b>hi')"}}));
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
        QVERIFY(checker.text("verdict").startsWith("get_ai_move throws away"));
        QVERIFY(checker.text("cause").contains("same side is optimised twice"));
        QVERIFY(
            checker.window.findChild<QPlainTextEdit*>("output")->toPlainText().startsWith("<b>hi"));
        QVERIFY(checker.window.findChild<QTreeWidget*>("trace")->currentItem()->text(4).endsWith(
            "wrong"));
        checker.click("copy");
        QVERIFY(QApplication::clipboard()->text().endsWith("print(get_ai_move(board))"));
        checker.click("explore");
        checker.click("play");
        QCOMPARE(std::get<Position>(game), explored);
        QVERIFY(explored.markCount() > 0);

        // The game that is shown is the one that the seated program plays.
        checker.click("showGame");
        const Game lost = gameOf(checker.text("example").section(": ", 1));
        checker.click("previous");
        QVERIFY(checker.text("caption").contains("The program plays"));
        checker.click("explore");
        QCOMPARE(explored, lost.firstMoves(lost.moveCount() - 1).position());
        checker.click("play");
        const auto& [who, side, start] = game;
        QCOMPARE(who.name, "井字 game.py");
        QCOMPARE(side, Mark::O);
        QCOMPARE(start, Position());
        const auto player = makeComputerPlayer(who);
        for (int move = 1; move < lost.moveCount(); move += 2)
            QCOMPARE(*askForMove(*player, lost.firstMoves(move), 1, {}), lost.moves()[move]);
    }

    static void savingOrAnOptionChecksAgain()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat", flagAtTheRoot));
        OpenChecker checker;
        checker.run(homework);
        QVERIFY(checker.finishes());
        QSaveFile replacement(homework.file());
        QVERIFY(replacement.open(QIODevice::WriteOnly));
        replacement.write("def get_ai_move(");
        QVERIFY(replacement.commit());
        QTRY_VERIFY_WITH_TIMEOUT(checker.text("verdict").contains("SyntaxError"), patience);
        homework.save(edited("flat"));
        QTRY_VERIFY_WITH_TIMEOUT(checker.text("verdict").startsWith("Correct"), patience);
        QVERIFY(checker.text("status").contains("2,097 checked"));
        checker.choose("first", 1);
        QVERIFY(checker.finishes());
        QVERIFY(checker.text("status").contains("as O: 2,423 checked"));
    }

#ifdef Q_OS_LINUX
    static void aFaultShowsAtOnceAndCancelLeavesNothing()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited(
            "flat", flagAtTheRoot + flatBeginsWith("if board.count(BLANK) == 8: hang()") +
                        Edits{{"", "import os, subprocess\ndef hang():\n"
                                   "    child = subprocess.Popen(['sleep', '600'])\n"
                                   "    with open('new', 'w') as f: f.write(str(child.pid))\n"
                                   "    os.rename('new', 'id'); child.wait()"}}));
        const QString id = homework.folder() + "/id";
        OpenChecker checker;
        checker.run(homework);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(id), patience);
        QTRY_VERIFY_WITH_TIMEOUT(checker.text("verdict").startsWith("get_ai_move throws away"),
                                 patience);
        QVERIFY(isRunning(id));
        checker.click("run");
        QVERIFY(checker.text("status").contains("stopped early"));
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(id), patience);
    }
#endif

    static void theLearnerIsAskedWhereTrialFails()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited(
            "terminal", {{", get_ai_move", ""},
                         {"play(get_ai_move)",
                          "if input('Password? ') == 'sesame': play(lambda b: b.index(BLANK))"}}));
        putFile(homework.folder() + "/flat.py", edited("flat"));
        OpenChecker checker;
        checker.run(homework);
        QVERIFY(checker.finishes());
        auto* input = checker.window.findChild<QLineEdit*>("input");
        QVERIFY(input->isVisible());
        QTest::keyClicks(input, "sesame");
        QTest::keyClick(input, Qt::Key_Return);
        const auto* console = checker.window.findChild<QPlainTextEdit*>("output");
        QTRY_VERIFY_WITH_TIMEOUT(console->toPlainText().endsWith("Your move: "), patience);
        checker.click("typed");
        QVERIFY(checker.finishes());
        QVERIFY(checker.text("verdict").startsWith("The program throws away"));
        QVERIFY(checker.text("line").startsWith("sesame → "));
    }

    static void aFolderIsAskedAboutOnce()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat"));
        putFile(homework.folder() + "/&amp;.py", "1 / 0");
        OpenChecker checker;
        checker.window.checkFolder(homework.folder());
        const QString question = questionOver(checker.window)->text();
        QVERIFY2(question.startsWith("Run 2 file") && question.contains("no sandbox"),
                 qPrintable(question));
        answerWith(checker.window, QMessageBox::DestructiveRole);
        const auto* table = checker.window.findChild<QTreeWidget*>("submissions");
        const QWidget* window = table->window();
        QTRY_VERIFY_WITH_TIMEOUT(window->findChild<QWidget*>("progress")->isHidden(), patience);
        QCOMPARE(table->topLevelItem(0)->text(0), "&amp;.py");
        QCOMPARE(table->topLevelItem(0)->text(1), "Not checked");
        QCOMPARE(table->topLevelItem(1)->text(1), "Correct");

        window->findChild<QPushButton*>("open")->click();
        QVERIFY(!questionOver(checker.window));
        QTRY_VERIFY_WITH_TIMEOUT(checker.text("verdict").contains("ZeroDivisionError"), patience);
    }

    static void pythonCanBeNamed()
    {
        const Homework homework(edited("flat"));
        OpenChecker checker("no-such-python");
        const QSignalSpy named(&checker.window, &CheckerWindow::pythonChanged);
        checker.run(homework);
        QVERIFY(checker.finishes());
        QVERIFY(checker.text("verdict").contains("python.org"));
        auto* field = checker.window.findChild<QLineEdit*>("python");
        QVERIFY(field->isVisible());
        QTest::keyClicks(field, "3");
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(named.value(0).value(0), "no-such-python3");
        QVERIFY(checker.finishes());
        QVERIFY(checker.text("verdict").contains("no-such-python3"));
    }

    static void aCommandIsChosenForASeat()
    {
        QWidget parent;
        parent.show();
        Player chosen;
        ProgramChooser::choose(&parent, rulesOf(Preset::FourByFour), {},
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
        OpenChecker checker;
        checker.run(homework);
        QVERIFY(checker.finishes());
        QSet<QString> verdicts;
        for (const auto language : {QLocale::English, QLocale::Spanish, QLocale::Chinese}) {
            useLanguageOf(language);
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            verdicts << checker.text("verdict");
            const QSize least = checker.window.minimumSizeHint();
            QVERIFY2(least.width() <= 1024 && least.height() <= 570,
                     qPrintable(QDebug::toString(least)));
        }
        QCOMPARE(verdicts.size(), 3);
    }
};

TTT_SUITE("window", TestCheckerWindow)
#include "test_window.moc"
