#include "tests/support/positions.h"
#include "tests/support/suite.h"
#include "ui/explorer/explorer_window.h"
#include "ui/explorer/stepper.h"
#include "ui/explorer/tree_view.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QTemporaryDir>
#include <QTranslator>

using namespace ttt;
using namespace ttt::testing;

namespace {

const char* const prunable = "x.x/x../o.o";

/// An open explorer, worked as a learner would.
class OpenExplorer : public ExplorerWindow {
public:
    explicit OpenExplorer(const Position& position)
    {
        setPosition(position);
        show();
        if (!QTest::qWaitForWindowActive(this) || !comesToShow(position))
            throw std::runtime_error("the explorer did not open");
    }

    template <typename Widget = QAbstractButton>
    Widget* part(const char* name) const
    {
        return findChild<Widget*>(name);
    }
    explorer::TreeView* tree() const { return part<explorer::TreeView>("tree"); }
    QString text(const char* name) const
    {
        return part<QLabel>(name)->text().replace(u'\u00a0', ' ');
    }
    QString chosenPath() const { return textOf(tree()->chosen().view.path); }

    bool comesToShow(const Position& position, Algorithm algorithm = Algorithm::AlphaBeta) const
    {
        return QTest::qWaitFor([&] {
            const auto moment = findChild<explorer::Stepper*>()->moment();
            return moment && moment->trace().root == position &&
                   moment->trace().algorithm == algorithm;
        });
    }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(windowHandle(), key, modifiers);
    }
    void command(Qt::Key key) { press(key, Qt::ControlModifier); }
    void click(const char* name) const { QTest::mouseClick(part(name), Qt::LeftButton); }
    void goTo(int step) const { part<QSlider>("timeline")->setValue(step); }
    int step() const { return part<QSlider>("timeline")->value(); }
    QImage picture()
    {
        for (int pass = 0; pass < 8; ++pass) // each settles one level of nested layouts
            QCoreApplication::processEvents();
        return grab().toImage();
    }
};

class BracketTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char*, const char* source, const char*, int) const override
    {
        return '[' + QString::fromUtf8(source) + ']';
    }
};

} // namespace

class TestWindow : public QObject {
    Q_OBJECT

private slots:
    static void init() { applyTheme(ThemeChoice::Light); }

    static void stepIsExplained_data()
    {
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("window");
        QTest::addColumn<QString>("code");
        QTest::newRow("the root") << 0 << "O is to move, and looks for the lowest value."
                                  << "Starting position: no value yet" << "α = −∞, β = +∞"
                                  << "minValue(position, α, β):";
        QTest::newRow("a leaf") << 4
                                << "Suppose X plays b3. The game ends in a draw, which is worth 0."
                                << "X on b3: 0" << "α = −∞, β = +∞" << "if leaf: return utility";
        QTest::newRow("backing up")
            << 36 << "b1 is worth 0, the best for O so far." << "Starting position: ≤ 0"
            << "α = −∞, β = 0" << "v = min(v, maxValue(next, α, β))\nβ = min(β, v)";
        QTest::newRow("a cut")
            << 40 << "O can already hold X to 0, so the other 2 move(s) here need no look."
            << "O on b2: ≥ +1" << "α = +1, β = 0" << "if α ≥ β: return v";
        QTest::newRow("the end") << 49 << "With best play O wins, as along the thick line."
                                 << "Starting position: −1" << "α = −∞, β = −1" << "return v";
    }

    static void stepIsExplained()
    {
        QFETCH(int, step);
        OpenExplorer window(positionOf(prunable));
        window.goTo(step);
        QTEST(window.text("sentence"), "sentence");
        QTEST(window.text("nodeTitle"), "title");
        QTEST(QString(window.text("alpha") + ", " + window.text("beta")), "window");
        QTEST(window.part<QWidget>("listing")->accessibleDescription(), "code");
    }

    static void codeIsMarkedOnlyWhereTheSearchIs()
    {
        OpenExplorer window(positionOf(prunable));
        window.goTo(4);
        window.part<QWidget>("tree")->setFocus();
        window.press(Qt::Key_Up);
        QCOMPARE(window.part<QWidget>("listing")->accessibleDescription(), "");
    }

    static void steppingBackRestoresEveryPixel_data()
    {
        QTest::addColumn<QString>("position");
        QTest::newRow("a tree shown whole") << prunable;
        QTest::newRow("a tree that scrolls") << ".../.../...";
    }

    static void steppingBackRestoresEveryPixel()
    {
        QFETCH(QString, position);
        OpenExplorer window(positionOf(position));
        QList<QImage> seen;
        for (int step = 0; step < 42; ++step) {
            window.command(Qt::Key_Right);
            QCOMPARE(window.step(), step);
            seen << window.picture();
            QVERIFY(step == 0 || seen[step] != seen[step - 1]);
        }
        window.press(Qt::Key_Home); // wandering off changes nothing either
        window.press(Qt::Key_Space);
        for (int step = 40; step >= 0; --step) {
            window.command(Qt::Key_Left);
            QVERIFY2(window.picture() == seen[step], QByteArray::number(step));
        }
    }

    static void stepOverFinishesOneSubtree()
    {
        OpenExplorer window(positionOf(prunable));
        window.click("firstStep");
        window.click("stepOver");
        QCOMPARE(window.text("nodeTitle"), "O on b1: 0");
        window.click("stepOver");
        window.click("stepOver");
        QCOMPARE(window.text("nodeTitle"), "O on b2: ≥ +1");
    }

    static void playRunsToTheEndAndStops()
    {
        OpenExplorer window(positionOf(prunable));
        window.click("play");
        QCOMPARE(window.step(), 0);
        QCOMPARE(window.part("play")->text(), "Pause");
        window.part<QComboBox>("speed")->setCurrentText("1,000×");
        QTRY_COMPARE(window.part("play")->text(), "Play");
        QCOMPARE(window.step(), 49);
    }

    static void keysWalkTheTreeAndSayWhereTheyAre()
    {
        OpenExplorer window(positionOf(prunable));
        window.press(Qt::Key_Down);
        QCOMPARE(window.chosenPath(), "b3"); // the best move
        window.press(Qt::Key_Left);
        QCOMPARE(window.text("nodeTitle"), "O on c2: ≥ +1");
#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0)
        QVERIFY(window.tree()->accessibleDescription().endsWith("b1: +1\nb2: pruned\nb3: pruned"));
#endif
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Right);
        QCOMPARE(window.text("nodeTitle"), "X on b2: pruned");
        window.press(Qt::Key_Up);
        window.press(Qt::Key_Space);
        QCOMPARE(window.chosenPath(), "c2");
        QVERIFY(window.tree()->chosen().children.empty());
    }

    static void clickUnfoldsThenFolds()
    {
        const OpenExplorer window({});
        const explorer::TreePicture& picture = window.tree()->picture();
        for (const std::size_t children : {8, 0}) {
            const QRectF board = picture.boardRect(picture.nodes()[*picture.find({cellOf("b2")})]);
            QTest::mouseClick(window.tree()->viewport(), Qt::LeftButton, {},
                              window.tree()->mapFromScene(board.center()));
            QCOMPARE(window.text("nodeTitle"), "X on b2: ≤ 0");
            QCOMPARE(window.tree()->chosen().children.size(), children);
            QVERIFY(!picture.find({cellOf("a1"), cellOf("b1")}));
        }
    }

    static void zoomOutlastsSteps()
    {
        OpenExplorer window({});
        const qreal fitting = window.tree()->transform().m11();
        window.command(Qt::Key_Equal);
        window.command(Qt::Key_Right);
        QCOMPARE(window.tree()->transform().m11(), fitting * 1.25);
        window.command(Qt::Key_0);
        QCOMPARE(window.tree()->transform().m11(), fitting);
    }

    static void followsTheGameUnlessTheLearnerIsBusy()
    {
        OpenExplorer window({});
        window.setPosition(positionOf("x../.../..."));
        QVERIFY(window.comesToShow(positionOf("x../.../...")));
        QVERIFY(!window.part("backToGame")->isVisible());

        window.goTo(7);
        window.setPosition(positionOf("x../.o./..."));
        QCOMPARE(window.text("note"), "The game has moved on since this position.");
        QCOMPARE(window.step(), 7);
        window.click("backToGame");
        QVERIFY(window.comesToShow(positionOf("x../.o./...")));

        window.part<QComboBox>("source")->setCurrentIndex(2);
        window.setPosition(positionOf("xx./.o./..."));
        QVERIFY(window.comesToShow(positionOf(prunable)));
        window.command(Qt::Key_G);
        QVERIFY(window.comesToShow(positionOf("xx./.o./...")));
    }

    static void saysWhatItCannotSearch_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<QString>("note");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("a finished game") << positionOf("xxx/oo./...") << "This game is over"
                                         << "The game ends with a win for X, which is worth +1.";
        QTest::newRow("19x19") << Position(Rules::forBoard(19, 19)) << "only 2 move(s) ahead"
                               << "Neither side can force a win this soon.";
    }

    static void saysWhatItCannotSearch()
    {
        QFETCH(Position, position);
        QFETCH(QString, note);
        OpenExplorer window(position);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Down, Qt::Key_Right, Qt::Key_End})
            window.command(key);
        QVERIFY2(window.text("note").contains(note), qPrintable(window.text("note")));
        QTEST(window.text("sentence"), "sentence");
    }

    static void comparisonFollowsThePosition()
    {
        OpenExplorer window({});
        window.command(Qt::Key_2);
        QTRY_COMPARE_WITH_TIMEOUT(window.text("minimaxNodes"), "Positions visited: 549,946",
                                  60'000);
        QCOMPARE(window.text("alphabetaNodes"), "Positions visited: 18,297");
        window.setPosition(positionOf(prunable));
        QTRY_COMPARE(window.text("alphabetaNodes"), "Positions visited: 20");
    }

    static void exportsTheTree()
    {
        const QTemporaryDir folder;
        const OpenExplorer window(positionOf(prunable));
        window.click("exportTree");
        auto* dialog = window.findChild<QFileDialog*>();
        QVERIFY(dialog);
        emit dialog->fileSelected(folder.filePath("tree.png"));
        const QImage image(folder.filePath("tree.png"));
        QCOMPARE(image.size(), (window.tree()->picture().bounds().size() * 2).toSize());
        const QRectF root = window.tree()->picture().boardRect(window.tree()->chosen());
        const QPointF inValue(root.center().x() - 16, root.bottom() + 8);
        QCOMPARE(image.pixelColor((inValue * 2).toPoint()), Theme::current().oText);
    }

    static void followsThemeAndLanguage()
    {
        applyTheme(ThemeChoice::Dark);
        const QImage bornDark = OpenExplorer(positionOf(prunable)).picture();
        applyTheme(ThemeChoice::Light);
        OpenExplorer window(positionOf(prunable));
        QVERIFY(window.picture() != bornDark);
        applyTheme(ThemeChoice::Dark);
        QVERIFY(window.picture() == bornDark);

        BracketTranslator translator;
        QCoreApplication::installTranslator(&translator);
        QTRY_COMPARE(window.windowTitle(), "[Search Explorer]");
        for (const QLabel* label : window.findChildren<QLabel*>()) {
            const QString text = label->text();
            QVERIFY2(text.size() <= 6 || text.startsWith('['), qPrintable(text));
        }
    }

    static void tabReachesEveryControlAndEachHasAName()
    {
        OpenExplorer window({});
        QStringList order;
        do {
            QWidget* focused = window.focusWidget();
            QVERIFY(
                !QAccessible::queryAccessibleInterface(focused)->text(QAccessible::Name).isEmpty());
            order << focused->objectName();
            window.press(Qt::Key_Tab);
        } while (window.focusWidget() != window.tree() && order.size() < 50);
        QCOMPARE(order.join(' '), "tree details zoomOut zoomIn zoomToFit exportTree firstStep "
                                  "stepBack play stepForward stepOver lastStep timeline speed "
                                  "showTree showComparison source algorithm");
    }

    static void fitsASmallScreenWithDoubledText()
    {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        QApplication::setFont(QFont(usual.family(), 18));
        OpenExplorer window({});
        window.resize(1024, 570);
        QCOMPARE(window.picture().size(), QSize(1024, 570));
        const auto* scroller = window.findChild<QScrollArea*>({}, Qt::FindDirectChildrenOnly);
        QCOMPARE(scroller->horizontalScrollBar()->maximum(), 0);
    }

    static void closingKeysCloseAndPause()
    {
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Escape), Qt::CTRL | Qt::Key_W}) {
            OpenExplorer window({});
            window.click("play");
            window.press(keys.key(), keys.keyboardModifiers());
            QVERIFY(!window.isVisible());
            QCOMPARE(window.part("play")->text(), "Play");
        }
    }
};

TTT_SUITE("window", TestWindow)
#include "test_window.moc"
