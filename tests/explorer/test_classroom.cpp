// Presenting a search, and putting it on paper.

#include "classroom/minimax/quiz.h"
#include "tests/explorer/open_explorer.h"
#include "tests/support/suite.h"
#include "ui/classroom/explorer/paper/export_menu.h"
#include "ui/classroom/explorer/paper/sheet.h"

#include <QBuffer>
#include <QFileDialog>
#include <QMessageBox>
#include <QPainter>
#include <QSignalSpy>
#include <QSpinBox>
#include <QSvgGenerator>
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
    const Sheet sheet(textbook::record(problem), content, 1);
    QBuffer file;
    QSvgGenerator svg; // its unit is the point
    svg.setOutputDevice(&file);
    svg.setSize(sheet.pageSize().toSize());
    svg.setViewBox(QRectF({}, sheet.pageSize()));
    QPainter painter(&svg);
    sheet.paint(painter);
    painter.end();
    QXmlStreamReader xml(file.data());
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
        window.press(Qt::Key_F5);
        QTRY_VERIFY(window.isFullScreen());
        QVERIFY(!window.shows("source") && !window.shows("export"));
        for (const auto& [key, step] : {std::pair(Qt::Key_PageDown, 1), std::pair(Qt::Key_Right, 2),
                                        std::pair(Qt::Key_Down, 3), std::pair(Qt::Key_PageUp, 2),
                                        std::pair(Qt::Key_Left, 1), std::pair(Qt::Key_C, 40)}) {
            window.press(key);
            QCOMPARE(window.step(), step);
        }
        const int onTheWall = window.part<QLabel>("sentence")->fontMetrics().height();
        window.press(Qt::Key_Escape);
        QVERIFY(window.isVisible() && !window.isFullScreen());
        QVERIFY(window.part<QLabel>("sentence")->fontMetrics().height() < onTheWall);
        QCOMPARE(window.step(), 40);
    }

    static void aRemoteReachesEveryQuestionAndLesson()
    {
        OpenExplorer window;
        const QSignalSpy done(&window, &ExplorerWindow::lessonDone);
        window.press(Qt::Key_F5);
        QSet<QString> questions;
        for (int presses = 0; window.shows("lesson") && presses < 1'000; ++presses) {
            if (window.shows("question"))
                questions << window.text("question");
            window.press(Qt::Key_PageDown);
        }
        QCOMPARE(questions.size(), 13);
        QVERIFY(!window.shows("lesson"));
        QCOMPARE(done.size(), 0); // nobody has answered
    }

    static void aSetHasAWorksheetAndAKeyForEachStudent()
    {
        const QTemporaryDir folder;
        OpenExplorer window;
        window.findChild<QAction*>("worksheets")->trigger();
        window.part<QSpinBox>("count")->setValue(7);
        window.part<QComboBox>("difficulty")->setCurrentIndex(1);
        window.part<QDialog>("worksheetsDialog")->accept();
        auto* dialog = window.part<QFileDialog>({});
        emit dialog->fileSelected(folder.filePath("class"));
        dialog->close();
        QFile file(folder.filePath("class.pdf"));
        QTRY_VERIFY_WITH_TIMEOUT(file.exists(), 60'000);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count("/Type /Page\n"), 14);
    }

    static void theSheetsOfASetDifferInTheirCuts()
    {
        for (const auto& [name, model] : explorer::ExportMenu::difficulties()) {
            for (Seed seed = 0; seed < 5; ++seed) {
                QSet<QString> trees;
                QList<QSet<QString>> patterns; // the nodes that were searched
                for (const textbook::State& root : textbook::similarRoots(model, 30, seed)) {
                    const auto trace = textbook::record({root, model.options});
                    QVERIFY(Sheet::fits(trace));
                    trees << root.text();
                    QSet<QString>& searched = patterns.emplace_back();
                    for (int node = 0; node < std::ssize(trace->nodes); ++node)
                        searched << textbook::TraceCursor(*trace, 0).node(node).name();
                }
                QCOMPARE(trees.size(), 30);
                for (int sheet = 1; sheet < 30 && model.options.prunes(); ++sheet) {
                    QVERIFY2(patterns.count(patterns[sheet]) <= 3, qPrintable(name));
                    QVERIFY2(patterns[sheet] != patterns[sheet - 1], qPrintable(name));
                }
            }
        }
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

    static void onlyALegibleTreeGoesOnPaper()
    {
        for (const char* small : {"xxx/oo./...", "xox/o.x/.o.", "x.x/x../o.o"}) {
            QVERIFY(Sheet::fits(textbook::record({positionOf(small)})));
            const Page page = readPage({positionOf(small)}, Content::Key);
            QVERIFY2(page.isInside && page.smallestPoints >= 4.5,
                     QByteArray::number(page.smallestPoints));
            QVERIFY(page.texts.filter("?").isEmpty());
        }
        QVERIFY(!Sheet::fits(textbook::record({positionOf("x.o/.o./..x")})));
    }

    static void theNameDecidesTheFormat_data()
    {
        QTest::addColumn<QString>("saved");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("key.svg") << "key.svg" << QByteArray("<?xml");
        QTest::newRow("week 3.1") << "week 3.1.png" << QByteArray("\x89PNG");
        QTest::newRow("key.png") << "key.png" << QByteArray("\x89PNG");
    }
    static void theNameDecidesTheFormat()
    {
        QFETCH(QString, saved);
        QFETCH(QByteArray, start);
        const QTemporaryDir folder;
        OpenExplorer window(positionOf("x.x/x../o.o"));
        exportAs(window, "picture", folder.filePath(QTest::currentDataTag()));
        QFile file(folder.filePath(saved));
        QTRY_VERIFY_WITH_TIMEOUT(file.exists(), 60'000);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray bytes = file.readAll();
        QVERIFY(bytes.startsWith(start));
        QVERIFY(bytes.size() > 20'000);
    }

    static void aFailedExportIsReported()
    {
        const QTemporaryDir folder;
        OpenExplorer window(positionOf("x.x/x../o.o"));
        exportAs(window, "picture", folder.filePath("missing/key.svg"));
        QTRY_VERIFY(window.findChild<QMessageBox*>());
        QVERIFY(window.findChild<QMessageBox*>()->text().contains("could not be exported"));
    }

    static void closingTheWindowLosesNoExport()
    {
        const QTemporaryDir folder;
        {
            OpenExplorer window(emptyBoard);
            exportAs(window, "picture", folder.filePath("key.png"));
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).join(' '), "key.png");
    }
};

TTT_SUITE("classroom", TestClassroom)
#include "test_classroom.moc"
