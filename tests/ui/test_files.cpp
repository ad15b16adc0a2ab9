#include "tests/support/drag.h"
#include "tests/support/files.h"
#include "tests/ui/app.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QScopeGuard>
#include <QTableView>
#include <QTreeWidget>

using namespace ttt;
using namespace ttt::testing;

class TestFiles : public QObject {
    Q_OBJECT

    static QTableView* openHistory(App& app)
    {
        settle(app.session());
        app.choose("history");
        return app.window()->findChildren<QTableView*>().last();
    }

    static void answerFileDialog(App& app, const QString& action, const QString& path)
    {
        auto* dialog = app.open<QFileDialog>(action);
        auto* name = find<QLineEdit>(dialog, "fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }

private slots:
    static void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    static void aRecordOpensAndIsSavedAsSgf()
    {
        App app;
        putFile(app.path("renju.psq"),
                "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,0\r\na\r\nb\r\n-1\r\n1,Renju");
        answerFileDialog(app, "open", app.path("renju.psq"));
        QTRY_COMPARE(toText(app.session().game().state().game().moves()), "h8 i9");
        QCOMPARE(app.session().state().game().rules(), renjuRules);

        auto* dialog = app.open<QFileDialog>("save");
        dialog->selectNameFilter("SGF records (*.sgf)");
        find<QLineEdit>(dialog, "fileNameEdit")->setText(app.path("copy"));
        QTest::keyClick(find<QLineEdit>(dialog, "fileNameEdit"), Qt::Key_Return);
        QTRY_VERIFY(QFile::exists(app.path("copy.sgf")));
        QVERIFY(contentOf(app.path("copy.sgf")).contains(";B[hh];W[ii])"));
    }

    static void saveOpenReviewAndExport()
    {
        App app(quickSettings(human, {.name = "小明"}));
        app.click("b2 a1");
        answerFileDialog(app, "save", app.path("对局"));
        QTRY_VERIFY(QFile::exists(app.path("对局.tictactoe")));
        app.choose("newGame");
        playUnder(app.session(), quickSettings());

        answerFileDialog(app, "reviewFile", app.path("对局.tictactoe"));
        QTRY_VERIFY(isShown(app.window(), "backToGame"));
        QCOMPARE(find<QTreeWidget>(app.window())->topLevelItemCount(), 3);
        app.click("backToGame");
        QCOMPARE(app.board(), ".../.../...");

        answerFileDialog(app, "open", app.path("对局.tictactoe"));
        QTRY_COMPARE(app.board(), "o../.x./...");
        QCOMPARE(labelText(app.window(), "nameO"), "小明");

        answerFileDialog(app, "exportPicture", app.path("board"));
        QTRY_VERIFY(QFile::exists(app.path("board.png")));
        const QImage picture(app.path("board.png"));
        QCOMPARE(picture.pixelColor(picture.rect().center()), Theme::current().x);
        answerFileDialog(app, "exportPicture", app.path("board.BMP"));
        QTRY_VERIFY(QFile::exists(app.path("board.BMP")));
        QVERIFY(contentOf(app.path("board.BMP")).startsWith("BM"));
    }

    static void aDroppedFileOpens()
    {
        App app(quickSettings(human, human));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(fixture("v1/plain.tictactoe"))});
        const DragPoint point(50, 50);
        QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({50, 50}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(app.window(), &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(app.window(), &drop);
        QTRY_VERIFY(app.board().endsWith("/.x./..x")); // the file's computer may have replied
    }

    static void copyAndPaste()
    {
        App app(quickSettings(human, human));
        app.click("b2 a1");
        press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "o../.x./...");
        press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "b2 a1");
        QApplication::clipboard()->setText("1. Ｃ３，b1");
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app.board(), ".o./.../..x");
    }

    static void badInputIsExplainedAndTheGameStays()
    {
        App app(quickSettings(human, human));
        app.click("b2");
        putFile(app.path("bad"), "a1 <b>");
        app.window()->openFile(app.path("bad"));
        QTRY_VERIFY(app.window()->findChild<QMessageBox*>());
        auto* message = find<QMessageBox>(app.window());
        QVERIFY(message->text().contains("Move 2: “<b>” is not a cell"));
        QCOMPARE(message->textFormat(), Qt::PlainText);
        clickButton(message, "OK");

        QApplication::clipboard()->setText("xxx/.../...");
        app.choose("paste");
        QVERIFY(find<QMessageBox>(app.window())->text().contains("X has too many"));
        QCOMPARE(app.board(), ".../.x./...");
    }

    static void troubleIsToldOnce()
    {
        App app;
        app.quit();
        putFile(app.path("settings.json"), "{");
        app.restart();
        QVERIFY(labelText(app.window(), "notice").contains("settings.json.damaged"));
        app.click("dismiss b2");
        QVERIFY(!isShown(app.window(), "notice"));
        app.restart();
        QVERIFY(!isShown(app.window(), "notice"));
    }

#ifdef Q_OS_UNIX
    static void gamesThatCannotBeSavedCanGoElsewhereAndComeBack()
    {
        const QTemporaryDir elsewhere;
        QFile::setPermissions(elsewhere.path(), QFile::Permissions(0x7777));
        App app(quickSettings(human, human));
        {
            const ReadOnlyFolder readOnly(app.path(""));
            app.click(QString(xWins) + " playAgain " + drawn);
            QTRY_VERIFY(isShown(app.window(), "notice"));
            QVERIFY(!app.window()->close());
            QTRY_VERIFY(app.window()->findChild<QMessageBox*>());
            auto* question = find<QMessageBox>(app.window());
            QVERIFY(question->text().startsWith("2 game"));
            clickButton(question, "Save Elsewhere");
            auto* name = find<QLineEdit>(find<QFileDialog>(app.window()), "fileNameEdit");
            name->setText(elsewhere.filePath("kept.jsonl"));
            QTest::keyClick(name, Qt::Key_Return);
            QTRY_VERIFY(!app.window()->isVisible());
            app.quit();
        }
        app.restart();
        QCOMPARE(app.score(), "0 0 0");
        openHistory(app);
        app.click("addGames");
        auto* name = find<QLineEdit>(find<QFileDialog>(app.window()), "fileNameEdit");
        name->setText(elsewhere.filePath("kept.jsonl"));
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_COMPARE(app.score(), "1 1 0");
    }
#endif

    static void replayWorksFromRightToLeftAndNeedsASelection()
    {
        const auto restore = qScopeGuard([] { QApplication::setLayoutDirection(Qt::LeftToRight); });
        QApplication::setLayoutDirection(Qt::RightToLeft);
        App app(quickSettings(human, human));
        app.click(xWins);
        auto* games = openHistory(app);
        QTRY_COMPARE(games->currentIndex().row(), 0);
        games->setCurrentIndex({});
        app.click("replay");
        QVERIFY(games->isVisible());
        games->setCurrentIndex(games->model()->index(0, 0));
        app.click("replay");
        QCOMPARE(app.label("panelTitle"), "Review");
    }

    static void anyUnfinishedGameCanBeContinuedFromTheHistory()
    {
        App app(quickSettings(human, human));
        for (const char* moves : {"b2 a1", "c3"}) {
            app.click(moves);
            app.choose("newGame");
        }
        auto* games = openHistory(app);
        QTRY_COMPARE(games->model()->rowCount(), 2);
        QCOMPARE(games->model()->index(1, 3).data(), "Unfinished");
        games->selectRow(1);
        app.click("continue");
        QCOMPARE(app.board(), "o../.x./...");
        games = openHistory(app);
        QTRY_COMPARE(games->model()->rowCount(), 1);
        QCOMPARE(app.score(), "0 0 0");
    }

    static void aVariationOutlastsItsReviewAndARestart()
    {
        App app(quickSettings(human, human));
        app.click("b2");
        app.choose("review");
        press(Qt::Key_Home);
        app.click("c3");
        press(Qt::Key_Escape);
        app.restart();
        QCOMPARE(app.board(), ".../.x./...");
        app.choose("review");
        const auto rows = find<QTreeWidget>(app.window(), "moves")
                              ->findItems("c3", Qt::MatchContains | Qt::MatchRecursive);
        QCOMPARE(rows.size(), 1);
    }

    static void theHistoryReplaysReviewsAndClears()
    {
        App app(quickSettings({.name = "<b>R&D"}, {.name = "Zoë"}));
        app.click(QString(xWins) + " playAgain b2");
        app.choose("undo");
        app.click(drawn);
        auto* games = openHistory(app);
        QTRY_COMPARE(games->model()->rowCount(), 2);
        QCOMPARE(games->model()->index(0, 2).data(), "<b>R&D – Zoë");
        QCOMPARE(games->model()->index(0, 5).data(), "undo");
        QCOMPARE(games->model()->index(1, 3).data(), "<b>R&D wins.");

        games->selectRow(1);
        app.click("replay");
        QTRY_COMPARE(app.board(), "xxx/oo./...");
        QCOMPARE(app.label("panelTitle"), "Review");
        QCOMPARE(app.score(), "1 1 0");

        games = openHistory(app);
        QTRY_COMPARE(games->model()->rowCount(), 2);
        app.click("review");
        QCOMPARE(app.label("panelTitle"), "Review");

        games = openHistory(app);
        QTRY_COMPARE(games->model()->rowCount(), 2);
        app.click("clearHistory");
        clickButton(find<QMessageBox>(app.window()), "Cancel");
        QCOMPARE(app.score(), "1 1 0");
        app.click("clearHistory");
        clickButton(find<QMessageBox>(app.window()), "Clear");
        QCOMPARE(app.score(), "0 0 0");
        QTRY_VERIFY(isShown(app.window(), "message"));
    }
};

TTT_SUITE("files", TestFiles)
#include "test_files.moc"
