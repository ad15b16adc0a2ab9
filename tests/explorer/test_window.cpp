// The free explorer.

#include "model/language.h"
#include "tests/explorer/open_explorer.h"
#include "tests/support/suite.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QClipboard>
#include <QMessageBox>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>
#include <QTranslator>

using namespace ttt;
using namespace ttt::testing;

namespace {

const char* const prunable = "x.x/x../o.o";

void clickNode(const OpenExplorer& window, const QString& moves)
{
    textbook::Path path;
    for (const QString& cell : moves.split(' '))
        path.push_back(Rules().indexOf(cellOf(cell)));
    const explorer::TreePicture& picture = window.tree()->picture();
    const QRectF board = picture.shapeRect(picture.nodes().at(picture.find(path).value()));
    QTest::mouseClick(window.tree()->viewport(), Qt::LeftButton, {},
                      window.tree()->mapFromScene(board.center()));
}

void addPageRows()
{
    QTest::addColumn<Qt::Key>("key");
    QTest::newRow("course") << Qt::Key_1;
    QTest::newRow("explore") << Qt::Key_2;
    QTest::newRow("you try") << Qt::Key_3;
}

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
    static void init()
    {
        applyTheme(ThemeChoice::Light);
        useLanguageOf(QLocale::English);
    }

    static void stepIsExplained_data()
    {
        QTest::addColumn<int>("step");
        QTest::addColumn<QString>("sentence");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("code");
        QTest::newRow("the root")
            << 0
            << "O is to move, and looks for the lowest value. It starts with α = −∞ and β = +∞."
            << "Starting position: no value yet" << "def min_value(s, α, β):\nv = inf";
        QTest::newRow("a leaf") << 4 << "X tries b3. The game ends in a draw, which is worth 0."
                                << "X on b3: 0" << "if is_leaf(s):\nreturn score(s)";
        QTest::newRow("a cut after the last move")
            << 20
            << "α ≥ β, but no move is left to prune. Earlier, b1→b2 set α = −1, so X gains nothing "
               "by going to b1→c2."
            << "X on c2: −1" << "if α >= β:\nreturn v";
        QTest::newRow("backing up")
            << 36 << "b1 is worth 0, the best for O so far. β falls to 0."
            << "Starting position: ≤ 0" << "v = min(v, value(child, α, β))\nβ = min(β, v)";
        QTest::newRow("a cut at the end of the range")
            << 40
            << "α ≥ β, so 2 moves can be pruned. Earlier, b1 set β = 0, so O gains nothing by "
               "going to b2."
            << "O on b2: +1" << "if α >= β:\nreturn v";
        QTest::newRow("the end")
            << 49
            << "The root is worth −1, and O chooses b3. With best play O wins, "
               "as along the thick line."
            << "Starting position: −1" << "return v";
    }

    static void stepIsExplained()
    {
        QFETCH(int, step);
        const OpenExplorer window(positionOf(prunable));
        QCOMPARE(window.step(), 0);
        window.goTo(step);
        QTEST(window.text("sentence"), "sentence");
        QTEST(window.text("nodeTitle"), "title");
        QTEST(window.part<QWidget>("listing")->accessibleDescription(), "code");
    }

    static void theWholeTreeIsThereBeforeThePruning()
    {
        OpenExplorer window(positionOf(prunable));
        const std::size_t all =
            textbook::search({positionOf(prunable), {textbook::Algorithm::Minimax}}).nodes;
        QCOMPARE(window.tree()->picture().nodes().size(), all);
        window.press(Qt::Key_C);
        QCOMPARE(window.step(), 40);
        QCOMPARE(window.tree()->picture().nodes().size(), all);
        QVERIFY(window.text("facts").contains("α = +1") && window.text("facts").contains("β = 0"));
        clickNode(window, "b2 c2 b1");
        QCOMPARE(window.text("nodeTitle"), "O on b1: pruned");
        QCOMPARE(window.text("facts"), "Earlier, b1 set β = 0, so O gains nothing by going to b2.");
    }

    static void aLostMoveNeverReadsAsAWin()
    {
        OpenExplorer window(positionOf("xo./x../.o."));
        window.command(Qt::Key_End);
        window.command(Qt::Key_0);
        clickNode(window, "c2"); // it returns +1, as a bound, though O then wins on b2
        QCOMPARE(window.text("nodeTitle"), "X on c2: value not found");
    }

    static void mirrorImagesShowTheSameValue()
    {
        OpenExplorer window(emptyBoard);
        window.choose("source", "Mirror");
        QCOMPARE(window.step(), 0);
        while (!window.text("sentence").startsWith("O tries a2. This"))
            window.command(Qt::Key_Down);
        QCOMPARE(window.text("sentence"),
                 "O tries a2. This is a mirror image of b1, so the table answers: 0.");
    }

    static void oneKeyUnfoldsAll()
    {
        OpenExplorer window(positionOf("x.o/.o./..x"));
        window.command(Qt::Key_End);
        window.command(Qt::Key_0);
        QVERIFY(window.showsWholeTree());
        window.press(Qt::Key_U);
        QCOMPARE(
            window.tree()->picture().nodes().size(),
            textbook::search({positionOf("x.o/.o./..x"), {textbook::Algorithm::Minimax}}).nodes);
        window.enter(".../.../...");
        QVERIFY(window.text("legend").contains("unfolded to depth 3"));
    }

    static void noEdgeCrossesALabel()
    {
        OpenExplorer window(positionOf("x.o/.o./..x"));
        window.command(Qt::Key_End);
        const explorer::TreePicture& picture = window.tree()->picture();
        for (const auto& child : picture.nodes()) {
            for (const auto& other : picture.nodes()) {
                // An edge runs from below all of one layer to above all of the next.
                if (other.layer() < child.layer())
                    QVERIFY(picture.nodeRect(other).bottom() < child.top.y());
                else if (&other != &child)
                    QVERIFY(!picture.nodeRect(other).intersects(picture.nodeRect(child)));
            }
        }
    }

    static void rootsCanBeTyped_data()
    {
        QTest::addColumn<QString>("root");
        QTest::newRow("X.O/.O./..X") << "x.o/.o./..x";
        QTest::newRow("b2 a1") << "o../.x./...";
        QTest::newRow("x.../..../..../....") << "x.../..../..../....";
        QTest::newRow(" [ [3, 12], [2, 4] ]") << "[[3,12],[2,4]]";
        QTest::newRow("[[1,0],[-1,1]]") << "[[1,0],[-1,1]]";
    }
    static void rootsCanBeTyped()
    {
        OpenExplorer window(emptyBoard);
        window.enter(QTest::currentDataTag());
        QTEST(window.root(), "root");
        QVERIFY(window.tree()->hasFocus());
    }

    static void badRootsChangeNothing_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("xxx/x../...") << "X";
        QTest::newRow("x...../....../....../....../....../......") << "too large to read";
        QTest::newRow("[[3,12],[2,4]") << "The brackets do not match.";
        QTest::newRow("3 12 8 2 4 6 14 5 2") << "To write a tree";
        QTest::newRow("[3,<b>4</b>]") << "“<b>4</b>” is not a whole number";
    }
    static void badRootsChangeNothing()
    {
        QFETCH(QString, cause);
        OpenExplorer window(positionOf(prunable));
        window.enter(QTest::currentDataTag());
        QVERIFY2(window.text("note").contains(cause), qPrintable(window.text("note")));
        QCOMPARE(window.root(), prunable);
    }

    static void pastingLeavesTheCourse()
    {
        OpenExplorer window;
        QGuiApplication::clipboard()->setText("[[3,12],\n [2,4]]\n");
        window.command(Qt::Key_V);
        window.finishSearching();
        window.click("oStarts");
        window.finishSearching();
        window.command(Qt::Key_End);
        QCOMPARE(window.text("sentence"), "The root is worth 4, and MIN chooses C.");
    }

    static void optionsChangeTheSearch()
    {
        OpenExplorer window(emptyBoard);
        window.choose("order", "Centre");
        window.command(Qt::Key_End);
        QVERIFY(window.text("progress").endsWith("7,275"));
        window.choose("depth", "Depth 2");
        window.choose("evaluation", "Open lines");
        window.command(Qt::Key_End);
        QVERIFY(
            window.text("sentence").startsWith("The root is worth +1, and X chooses b2. Neither"));
    }

    static void keysGoToAnOpenListButNotToAClosedOne()
    {
        OpenExplorer window(emptyBoard);
        auto* source = window.part<QComboBox>("source");
        source->setFocus();
        window.choose("source", "A branch");
        window.press(Qt::Key_PageDown);
        QCOMPARE(window.step(), 1);
        QCOMPARE(source->currentIndex(), 3);
        source->showPopup();
        QTRY_VERIFY(source->view()->isVisible());
        window.press(Qt::Key_Escape);
        QTRY_VERIFY(!source->view()->isVisible());
        QVERIFY(window.isVisible());
    }

    static void helpListsTheKeys()
    {
        OpenExplorer window(emptyBoard);
        window.press(Qt::Key_F1);
        QVERIFY(window.part<QMessageBox>({})->text().contains("Next Cut-off"));
    }

    static void aFinishedGameOpensNearItsEnd()
    {
        OpenExplorer window(emptyBoard);
        window.setGame(gameOf("b2 a1 c3 a3 a2 c2 b1 b3 c1"));
        window.finishSearching();
        QCOMPARE(window.root(), "o../xx./o.x");
    }

    static void exploringSkipsTheCourse()
    {
        OpenExplorer window;
        window.explore(positionOf(prunable));
        window.setGame(Game(positionOf("x../.../...")));
        window.finishSearching();
        QCOMPARE(window.root(), prunable);
        QCOMPARE(window.step(), 0);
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
            QCOMPARE(window.step(), step);
            seen << window.picture();
            QVERIFY(step == 0 || seen[step] != seen[step - 1]);
            window.command(Qt::Key_Right);
        }
        window.press(Qt::Key_Home); // wandering off changes nothing either
        window.press(Qt::Key_Space);
        for (int step = 41; step >= 0; --step) {
            window.command(Qt::Key_Left);
            QVERIFY2(window.picture() == seen[step], QByteArray::number(step));
        }
    }

    static void stepOverFinishesOneSubtree()
    {
        OpenExplorer window(positionOf(prunable));

        window.click("stepOver");
        QCOMPARE(window.text("nodeTitle"), "O on b1: 0");
        window.click("stepOver");
        window.click("stepOver");
        QCOMPARE(window.text("nodeTitle"), "O on b2: +1");
    }

    static void keysWalkTheTree()
    {
        OpenExplorer window(positionOf(prunable));
        window.command(Qt::Key_End);
        window.press(Qt::Key_Down);
        QCOMPARE(window.text("nodeTitle"), "O on b3: −1"); // the best move
        window.press(Qt::Key_Left);
        QCOMPARE(window.text("nodeTitle"), "O on c2: +1");
        window.press(Qt::Key_Down);
        window.press(Qt::Key_Right);
        QCOMPARE(window.text("nodeTitle"), "X on b2: pruned");
        window.press(Qt::Key_Up);
        window.press(Qt::Key_Space);
        QCOMPARE(window.tree()->chosen().view.name(), "c2");
        QVERIFY(window.tree()->chosen().children.empty());
    }

    static void clickUnfoldsThenFolds()
    {
        OpenExplorer window(emptyBoard);
        window.command(Qt::Key_End);
        window.command(Qt::Key_0);
        for (const std::size_t children : {8, 0}) {
            clickNode(window, "b2");
            QCOMPARE(window.text("nodeTitle"), "X on b2: ≤ 0");
            QCOMPARE(window.tree()->chosen().children.size(), children);
            QVERIFY(!window.tree()->picture().find({0, 1}));
        }
    }

    static void zoomOutlastsSteps()
    {
        OpenExplorer window(emptyBoard);
        window.picture();
        const qreal fitting = window.tree()->transform().m11();
        window.command(Qt::Key_Equal);
        window.command(Qt::Key_Right);
        QCOMPARE(window.tree()->transform().m11(), fitting * 1.25);
        window.command(Qt::Key_0);
        QVERIFY(window.showsWholeTree());
    }

    static void followsTheGameUnlessTheLearnerIsBusy()
    {
        OpenExplorer window(emptyBoard);
        window.setGame(Game(positionOf("x../.../...")));
        window.finishSearching();
        QCOMPARE(window.root(), "x../.../...");

        window.goTo(7);
        window.setGame(Game(positionOf("x../.o./...")));
        QCOMPARE(window.step(), 7);
        window.choose("source", "Your game");
        window.finishSearching();
        QCOMPARE(window.root(), "x../.o./...");

        window.choose("source", "A branch");
        window.setGame(Game(positionOf("xx./.o./...")));
        window.finishSearching();
        QCOMPARE(window.root(), prunable);
        window.choose("source", "Your game");
        window.finishSearching();
        QCOMPARE(window.root(), "xx./.o./...");
    }

    static void saysWhatItCannotSearch_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<QString>("note");
        QTest::addColumn<QString>("sentence");
        QTest::newRow("a finished game") << positionOf("xxx/oo./...") << "This game is over"
                                         << "The game ends with a win for X, which is worth +1.";
        QTest::newRow("five in a row")
            << Position(fiveInARowRules) << "cannot search this kind of game"
            << "The root is worth 0, and X chooses a1. With best play it is a draw, as along the "
               "thick line.";
        QTest::newRow("5x5")
            << Position(Rules{5, 5, 4}) << "only 4 moves ahead"
            << "The root is worth 0, and X chooses a1. Neither side can force a win this soon.";
    }

    static void saysWhatItCannotSearch()
    {
        QFETCH(Position, position);
        QFETCH(QString, note);
        OpenExplorer window(position);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_End})
            window.command(key);
        QVERIFY2(window.text("note").contains(note), qPrintable(window.text("note")));
        QTEST(window.text("sentence"), "sentence");
        QCOMPARE(window.text("legend").contains("0: a draw"), !note.contains("ahead"));
    }

    static void followsTheThemeAndIsAllTranslated()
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
        const OpenExplorer translated(positionOf(prunable));
        QCOMPARE(translated.windowTitle(), "[Learn Minimax]");
        for (const QLabel* label : translated.findChildren<QLabel*>()) {
            const QString text = label->text();
            QVERIFY2(text.size() <= 6 || text.contains('['), qPrintable(text));
        }
    }

    static void tabReachesEveryControlAndEachHasAName_data() { addPageRows(); }
    static void tabReachesEveryControlAndEachHasAName()
    {
        QFETCH(Qt::Key, key);
        OpenExplorer window(positionOf(prunable));
        window.command(key);
        QSet<QWidget*> reached;
        for (int presses = 0; presses < 40; ++presses) {
            reached << window.focusWidget();
            window.press(Qt::Key_Tab);
        }
        for (QWidget* control : window.findChildren<QWidget*>()) {
            const bool isControl = control->focusPolicy() & Qt::TabFocus && !control->focusProxy();
            if (!isControl || !control->isVisible() || !control->isEnabled())
                continue;
            const QString name =
                QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
            QVERIFY2(reached.contains(control) && !name.isEmpty(),
                     qPrintable(control->objectName()));
        }
    }

    static void fitsASmallScreenWithDoubledText_data() { addPageRows(); }
    static void fitsASmallScreenWithDoubledText()
    {
        QFETCH(Qt::Key, key);
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] {
            QApplication::setFont(usual);
            useLanguageOf(QLocale::English);
        });
        QApplication::setFont(QFont(usual.family(), 18));
        useLanguageOf(QLocale::Spanish); // its words are the longest
        OpenExplorer window(positionOf(prunable));
        window.resize(1024, 570);
        window.command(key);
        QCOMPARE(window.picture().size(), QSize(1024, 570));
        for (const auto* scroller : window.findChildren<QScrollArea*>())
            QVERIFY(!scroller->horizontalScrollBar()->isVisible());
    }

    static void closingKeysClose()
    {
        for (const QKeyCombination keys : {QKeyCombination(Qt::Key_Escape), Qt::CTRL | Qt::Key_W}) {
            OpenExplorer window(emptyBoard);
            window.press(keys.key(), keys.keyboardModifiers());
            QVERIFY(!window.isVisible());
        }
    }
};

TTT_SUITE("window", TestWindow)
#include "test_window.moc"
