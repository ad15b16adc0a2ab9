// FileExchange on a bare window: the clipboard, drops and files.

#include "tests/support/drag.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/ui/app.h"
#include "ui/window/file_exchange.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QSignalSpy>

using namespace ttt;
using namespace ttt::testing;

namespace {

struct ExchangeWindow : QWidget {
    ExchangeWindow()
    {
        connect(files, &FileExchange::gameOpened, this,
                [this](const GameRecord& record) { opened.push_back(record.game); });
        connect(files, &FileExchange::noted, this, [this](const QString& note) { notes << note; });
        show();
    }

    void paste(const QString& text) const
    {
        QApplication::clipboard()->setText(text);
        files->paste();
    }

    void drop(const QMimeData& dragged)
    {
        const DragPoint point(5, 5);
        QDragEnterEvent enter(point, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QDropEvent dropped(point, Qt::CopyAction, &dragged, Qt::LeftButton, {});
        QApplication::sendEvent(this, &enter);
        QApplication::sendEvent(this, &dropped);
    }

    void nameTheFile(const QString& path) const
    {
        auto* name = testing::find<QLineEdit>(testing::find<QFileDialog>(this), "fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }

    QMessageBox* message() const { return testing::find<QMessageBox>(this); }

    FileExchange* files = new FileExchange(this);
    std::vector<Game> opened;
    QStringList notes;
};

} // namespace

class TestPasting : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    static void whatWasInferredIsNoted()
    {
        ExchangeWindow window;
        window.paste("b2 a1");
        QVERIFY(window.notes.isEmpty());
        window.paste("H8_I9");
        QCOMPARE(window.opened.at(1), gameOf("h8 i9", fiveInARowRules));
        QVERIFY(window.notes.value(0).contains("15×15"));
    }

    static void twoReadingsAreOffered()
    {
        ExchangeWindow window;
        window.paste("(1,1) (2,2)");
        QVERIFY(window.message()->text().contains("From 0: b2 c3\nFrom 1: a1 b2"));
        clickButton(window.message(), "Cancel");
        QVERIFY(window.opened.empty());

        window.files->paste();
        clickButton(window.message(), "From 1");
        QCOMPARE(window.opened.at(0), gameOf("a1 b2"));

        window.paste("O...............");
        clickButton(window.message(), "O started");
        QCOMPARE(window.opened.at(1).position(),
                 positionOf("o.../..../..../....", {.first = Mark::O}));
    }

    static void copyGivesEachForm()
    {
        ExchangeWindow window;
        window.files->setShown({.record = {gameOf("b2 a1")}});
        window.files->copyDrawing();
        QCOMPARE(QApplication::clipboard()->text(),
                 " O | . | . \n---+---+---\n . | X | . \n---+---+---\n . | . | . ");
        window.files->copyPythonList();
        QCOMPARE(QApplication::clipboard()->text(),
                 "[['O', None, None],\n [None, 'X', None],\n [None, None, None]]");
    }

    static void droppedTextOpensAndAProgramIsHandedOn()
    {
        ExchangeWindow window;
        const QSignalSpy programs(window.files, &FileExchange::programOpened);
        QMimeData data;
        data.setText("[5, 1]");
        window.drop(data);
        QCOMPARE(window.opened.at(0), gameOf("b2 a1"));
        data.setUrls({QUrl::fromLocalFile("/course/Minimax.PY")});
        window.drop(data);
        QCOMPARE(programs.value(0).value(0).toString(), "/course/Minimax.PY");
    }

    static void aNameWithADotGetsTheSuffix()
    {
        const QTemporaryDir folder;
        {
            const ExchangeWindow window;
            window.files->askToSave();
            window.nameTheFile(folder.filePath("Mr. Smith"));
            window.files->askToExportPicture();
            window.nameTheFile(folder.filePath("key.svg"));
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files),
                 (QStringList{"key.svg.png", "Mr. Smith.tictactoe"}));
    }

    static void anAddedSuffixNeverOverwritesUnasked()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("final.tictactoe");
        putFile(path, "old");
        for (const QString answer : {"Cancel", "Replace"}) {
            ExchangeWindow window;
            window.files->askToSave();
            window.nameTheFile(folder.filePath("final"));
            clickButton(window.message(), answer);
            QVERIFY(window.close());
            QCOMPARE(contentOf(path) == "old", answer == "Cancel");
        }
    }

    static void aSaveThatFailsIsReported()
    {
        const QTemporaryDir folder;
        ExchangeWindow window;
        window.files->askToSave();
        emit window.findChild<QFileDialog*>()->fileSelected(
            folder.filePath("missing/game.tictactoe"));
        QVERIFY(window.message()->text().startsWith("“game.tictactoe” could not be saved."));
    }
};

TTT_SUITE("pasting", TestPasting)
#include "test_pasting.moc"
