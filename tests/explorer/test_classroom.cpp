// Presenting a search, and putting it on paper.

#include "classroom/minimax/quiz.h"
#include "tests/explorer/open_explorer.h"
#include "tests/support/suite.h"
#include "ui/classroom/explorer/paper/sheet.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QXmlStreamReader>

using namespace ttt;
using namespace ttt::testing;
using explorer::Content;
using explorer::Sheet;

namespace {

struct Page {
    QStringList texts;
    qreal smallestPoints = 100;
    bool isInside = true; ///< Whether every text starts on the page.
};

Page readPage(const textbook::Problem& problem, Content content)
{
    QXmlStreamReader xml(Sheet::of(textbook::record(problem), content).toSvg());
    xml.readNextStartElement();
    const QStringList box = xml.attributes().value("viewBox").toString().split(' ');
    const QRectF points(0, 0, box.at(2).toDouble(), box.at(3).toDouble());
    Page page;
    QTransform toPoints;
    QString lastRow;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QXmlStreamAttributes at = xml.attributes();
        if (at.hasAttribute("transform")) {
            const QStringList m = at.value("transform").toString().mid(7).chopped(1).split(',');
            toPoints = {m[0].toDouble(), 0, 0, m[3].toDouble(), m[4].toDouble(), m[5].toDouble()};
        }
        if (xml.name() != u"text") {
            lastRow.clear();
            continue;
        }
        // A line comes in pieces if some of its characters are from another font.
        if (at.value("y") != lastRow)
            page.texts << QString();
        lastRow = at.value("y").toString();
        page.texts.last() += xml.readElementText().replace(u'\u00a0', ' ');
        page.smallestPoints =
            std::min(page.smallestPoints, at.value("font-size").toDouble() * toPoints.m11());
        page.isInside &= points.contains(
            toPoints.map(QPointF(at.value("x").toDouble(), at.value("y").toDouble())));
    }
    if (xml.hasError())
        throw std::runtime_error("the SVG is not well formed");
    return page;
}

/// Chooses from the Export menu, and gives the dialog this path.
void exportAs(OpenExplorer& window, const QString& entry, const QString& path)
{
    window.findChild<QAction*>(entry)->trigger();
    auto* dialog = window.part<QFileDialog>({});
    emit dialog->fileSelected(path);
    dialog->close();
}

} // namespace

class TestClassroom : public QObject {
    Q_OBJECT

private slots:
    static void aRemoteDrivesThePresentation()
    {
        OpenExplorer window(positionOf("x.x/x../o.o"));
        const int usualSize = window.part<QLabel>("sentence")->fontMetrics().height();
        window.press(Qt::Key_F5);
        const QPointer<QWidget> screen = window.part<QWidget>("presentation");
        QVERIFY(QTest::qWaitForWindowActive(screen) && screen->isFullScreen());
        QVERIFY(screen->findChild<QLabel*>("sentence")->fontMetrics().height() > 1.3 * usualSize);
        for (const auto& [key, step] : {std::pair(Qt::Key_PageDown, 2), std::pair(Qt::Key_Right, 3),
                                        std::pair(Qt::Key_Down, 4), std::pair(Qt::Key_PageUp, 3),
                                        std::pair(Qt::Key_Left, 2), std::pair(Qt::Key_C, 41)}) {
            QTest::keyClick(screen->windowHandle(), key);
            QVERIFY(screen->findChild<QLabel*>("progress")
                        ->text()
                        .startsWith(QString("Step %1 ").arg(step)));
        }
        QTest::keyClick(screen->windowHandle(), Qt::Key_Escape);
        QTRY_VERIFY(!screen);
        QVERIFY(window.isVisible());
        QCOMPARE(window.step(), 40);
    }

    static void aPresentedLessonKeepsItsWords()
    {
        OpenExplorer window;
        window.choose("lesson", "5.");
        const QString words = window.text("lessonText");
        window.press(Qt::Key_F5);
        auto* screen = window.part<QWidget>("presentation");
        QVERIFY(QTest::qWaitForWindowActive(screen));
        QTest::keyClick(screen->windowHandle(), Qt::Key_C);
        QCOMPARE(window.text("lessonTitle"), "The first cut-off");
        QCOMPARE(window.text("lessonWords"), words);
        QCOMPARE(window.text("window"), "α = 3\nβ = 2");
        QVERIFY(window.part<QLabel>("window")->fontMetrics().height() > screen->height() / 16);
    }

    static void aSetHasAWorksheetAndAKeyForEachStudent()
    {
        const QTemporaryDir folder;
        OpenExplorer window;
        window.findChild<QAction*>("set")->trigger();
        window.part<QSpinBox>("count")->setValue(7);
        window.part<QComboBox>("difficulty")->setCurrentIndex(1);
        window.part<QDialog>("setDialog")->accept();
        auto* dialog = window.part<QFileDialog>({});
        emit dialog->fileSelected(folder.filePath("class"));
        dialog->close();
        QFile file(folder.filePath("class.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(file.exists(), 60'000);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 14);
    }

    static void theTreesOfASetDifferAndAreEquallyHard()
    {
        const textbook::Problem model{*textbook::NumberTree::parse("[[3,12,8],[2,4,6],[14,5,2]]")};
        QSet<QString> trees;
        for (const textbook::State& root : textbook::similarRoots(model, 30, 1)) {
            QCOMPARE(textbook::search({root}).nodes, 11U);
            trees << root.text();
        }
        QCOMPARE(trees.size(), 30);
        QVERIFY(textbook::similarRoots({*textbook::NumberTree::parse("[1]")}, 30, 1).size() < 10);
    }

    static void theKeyHasWhatTheWorksheetLeavesOut()
    {
        const textbook::Problem problem{
            *textbook::NumberTree::parse("[[3,12,8],[2,4,6],[14,5,2]]")};
        const QStringList worksheet = readPage(problem, Content::Worksheet).texts;
        const QStringList key = readPage(problem, Content::Key).texts;
        for (const char* answer : {"≤ 2", "α = 3", "β = 2", "α = −∞", "β = +∞", "pruned"})
            QVERIFY2(key.contains(answer) && !worksheet.contains(answer), answer);
        QCOMPARE(worksheet.count("3"), 1); // the leaf
        QCOMPARE(key.count("3"), 3);       // with B and A
        QCOMPARE(key.count("pruned"), 2);
        QCOMPARE(worksheet.count("α ______"), 4);
        QVERIFY(!worksheet.filter("Name: __").isEmpty() && key.filter("Name").isEmpty());
    }

    static void everyTreeIsLegibleOnOnePage_data()
    {
        QTest::addColumn<textbook::State>("root");
        QTest::addColumn<int>("cutAt");
        const auto row = [](const char* name, const textbook::State& root, int cutAt) {
            QTest::newRow(name) << root << cutAt;
        };
        row("a finished game", positionOf("xxx/oo./..."), 0);
        row("three moves left", positionOf("xox/o.x/.o."), 0);
        const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
        row("four moves left", positionOf("x.x/x../o.o"), usesLetter ? 3 : 2); // Letter is wider
        row("the whole game", Position(), 1);
        row("4x4", Position(Rules{4, 4, 4}), 1);
        row("19x19", Position(Rules::forBoard(19, 19)), 1);
        const QString tenLeaves = "[1,2,3,4,5,6,7,8,9,10],";
        const QString branch = '[' + tenLeaves.repeated(2) + "],";
        row("40 leaves under four nodes",
            *textbook::NumberTree::parse(('[' + branch.repeated(2) + ']')), 2);
        row("300 leaves", *textbook::NumberTree::parse(('[' + tenLeaves.repeated(30) + ']')), 1);
    }
    static void everyTreeIsLegibleOnOnePage()
    {
        QFETCH(textbook::State, root);
        QFETCH(int, cutAt);
        for (const Content content : {Content::Worksheet, Content::Key}) {
            const Page page = readPage({root}, content);
            QVERIFY2(page.isInside && page.smallestPoints >= 5.5,
                     QByteArray::number(page.smallestPoints));
            QCOMPARE(page.texts.filter("cut at depth").size(), cutAt > 0 ? 1 : 0);
            QCOMPARE(page.texts.filter(QString("cut at depth %1 ").arg(cutAt)).size(),
                     cutAt > 0 ? 1 : 0);
        }
    }

    static void theNameDecidesTheFormat_data()
    {
        QTest::addColumn<QString>("saved");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("key.svg") << "key.svg" << QByteArray("<?xml");
        QTest::newRow("key.PDF") << "key.PDF" << QByteArray("%PDF");
        QTest::newRow("week 3.1") << "week 3.1.pdf" << QByteArray("%PDF");
        QTest::newRow("key.png") << "key.png" << QByteArray("\x89PNG");
    }
    static void theNameDecidesTheFormat()
    {
        QFETCH(QString, saved);
        QFETCH(QByteArray, start);
        const QTemporaryDir folder;
        OpenExplorer window(positionOf("x.x/x../o.o"));
        exportAs(window, "key", folder.filePath(QTest::currentDataTag()));
        QFile file(folder.filePath(saved));
        QTRY_VERIFY_WITH_TIMEOUT(file.exists(), 60'000);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        QVERIFY(bytes.startsWith(start));
        if (start == "%PDF")
            QCOMPARE(bytes.count("/Type /Page\n"), 1);
        if (start == "\x89PNG")
            QVERIFY(QImage::fromData(bytes).isGrayscale() &&
                    QImage::fromData(bytes).width() < 2'400);
    }

    static void aFailedExportIsReported()
    {
        const QTemporaryDir folder;
        OpenExplorer window(positionOf("x.x/x../o.o"));
        exportAs(window, "key", folder.filePath("missing/key.svg"));
        QTRY_VERIFY(window.findChild<QMessageBox*>());
        QVERIFY(window.findChild<QMessageBox*>()->text().contains("could not be exported"));
    }

    static void closingTheWindowLosesNoExport()
    {
        const QTemporaryDir folder;
        {
            OpenExplorer window(emptyBoard);
            exportAs(window, "key", folder.filePath("key.pdf"));
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).join(' '), "key.pdf");
    }
};

TTT_SUITE("classroom", TestClassroom)
#include "test_classroom.moc"
