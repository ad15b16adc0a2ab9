// An aimless player in the real windows, in every kind of game.

#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"
#include "rules/game_text.h"
#include "tests/checker/learners.h"
#include "tests/ui/app.h"
#include "ui/board/board_widget.h"
#include "ui/classroom/checker/checker_window.h"
#include "ui/game/score_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QToolButton>

using namespace ttt;
using namespace ttt::testing;

namespace {

struct Screen {
    QString way;        ///< The commands and buttons that lead to it, by name.
    const char* widget; ///< The class that is then on show.
};

const QList<Screen> screensOfEveryGame{{"hint", "ttt::GamePanel"},
                                       {"chooseGame classic.options", "ttt::GameOptions"},
                                       {"review", "ttt::ReviewPanel"},
                                       {"review analyse", "ttt::AnalysisView"},
                                       {"review next retry", "ttt::RetryPanel"},
                                       {"practice", "ttt::PuzzlePanel"},
                                       {"history", "ttt::HistoryPage"},
                                       {"settings", "ttt::SettingsDialog"},
                                       {"howToPlay", "ttt::HowToPlayWindow"}};
const QList<Screen> screensOfPlainBoards{{"setUp", "ttt::SetupPanel"},
                                         {"explorer showTree", "ttt::explorer::NodePanel"}};
const QList<Screen> otherScreens{{"chooseGame todaysPuzzle", "ttt::PuzzlePanel"},
                                 {"chooseGame custom.options", "ttt::RulesForm"},
                                 {"explorer showCourse", "ttt::explorer::CoursePanel"},
                                 {"explorer showQuiz", "ttt::explorer::QuizPanel"},
                                 {"explorer showTree worksheets", "QSpinBox"},
                                 {"checker", "ttt::CheckerWindow"}};

bool isOnShow(const char* className)
{
    return std::ranges::any_of(QApplication::allWidgets(), [className](const QWidget* widget) {
        return widget->isVisible() && widget->inherits(className);
    });
}

/// Uses whatever is visible and enabled, but writes no file and does not quit.
class Clicker {
public:
    Clicker(App& app, Seed seed) : m_app(app), m_random(seed) {}

    /// Starts a game, perhaps of a match or on a clock, and plays a little.
    void begin(const Rules& rules)
    {
        Matchup matchup{.lineup = {{human, human}},
                        .isMatch = m_random.chance(50),
                        .hasFairStart = m_random.chance(30)};
        if (m_random.chance(50))
            matchup.timeLimit = TimeLimit{.time = std::chrono::hours(1)};
        m_app.session().startGame(rules, matchup);
        GameModel& game = m_app.session().game();
        QTRY_VERIFY_WITH_TIMEOUT(game.state().isHumansTurn(), patience); // after a balanced opening
        for (int moves = 0; moves < 2; ++moves)
            game.play(m_random.pick(game.state().position().legalMoves()));
        if (m_random.chance(50))
            m_app.session().setPlayer(opponent(game.state().position().sideToMove()), computer);
    }

    void goTo(const Screen& screen)
    {
        for (const QString& step : screen.way.split(' ')) {
            if (auto* action = frontWindow()->findChild<QAction*>(step))
                action->trigger();
            else
                click(frontWindow(), step);
        }
    }

    void act()
    {
        QWidget* window = frontWindow();
        const int action = m_random.below(100);
        if (window != m_app.window() && (action < 4 || window->inherits("QFileDialog")))
            window->close();
        else if (action < 25 && !window->isModal())
            trigger(window);
        else if (action < 45)
            pressAKey(window);
        else
            clickAButton(window);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
    /// The modal window, or else the one that was opened last.
    QWidget* frontWindow()
    {
        if (QWidget* modal = QApplication::activeModalWidget())
            return modal;
        QWidget* front = m_app.window();
        for (QWidget* child : m_app.window()->findChildren<QWidget*>()) {
            if (child->isWindow() && child->isVisible())
                front = child;
        }
        return front;
    }

    template <typename Widget>
    static std::vector<Widget*> usable(const QWidget* window)
    {
        std::vector<Widget*> widgets;
        for (Widget* widget : window->findChildren<Widget*>()) {
            if (widget->isVisible() && widget->isEnabled() && widget->window() == window)
                widgets.push_back(widget);
        }
        return widgets;
    }

    void trigger(const QWidget* window)
    {
        const QStringList avoided{"",     "quit", "export",    "exportPicture",
                                  "save", "open", "reviewFile"};
        std::vector<QAction*> actions;
        for (QAction* action : window->findChildren<QAction*>()) {
            if (action->isEnabled() && !avoided.contains(action->objectName()))
                actions.push_back(action);
        }
        if (!actions.empty())
            m_random.pick(actions)->trigger();
    }

    /// In a list, a field, a row of tabs or a tree.
    void pressAKey(const QWidget* window)
    {
        auto controls = usable<QWidget>(window);
        std::erase_if(controls, [](const QWidget* widget) {
            return widget->focusPolicy() == Qt::NoFocus ||
                   (widget->inherits("QAbstractButton") && !widget->hasFocus());
        });
        if (controls.empty())
            return;
        QWidget* control = m_random.pick(controls);
        control->setFocus();
        QTest::keyClick(control,
                        m_random.pick(std::vector{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up,
                                                  Qt::Key_Down, Qt::Key_5, Qt::Key_Escape}));
    }

    void clickAButton(const QWidget* window)
    {
        auto buttons = usable<QAbstractButton>(window);
        const bool wantsACell = m_random.chance(60) && !usable<BoardWidget>(window).empty();
        std::erase_if(buttons, [&](const QAbstractButton* button) {
            const auto* tool = qobject_cast<const QToolButton*>(button);
            const bool isCell = qobject_cast<const BoardWidget*>(button->parent()) != nullptr;
            const bool waitsInAMenu = tool && (tool->menu() || button->objectName() == "export");
            return waitsInAMenu || isCell != wantsACell || button->objectName().startsWith("qt_");
        });
        if (!buttons.empty())
            click(m_random.pick(buttons));
    }

    App& m_app;
    Random m_random;
};

QString marksOf(const Position& position)
{
    QString text;
    for (const Cell cell : position.rules().cells()) {
        if (cell.column == 0 && cell.row > 0)
            text += '/';
        const std::optional<Mark> mark = position.at(cell);
        text += mark ? GameText::mark(*mark).toLower() : ".";
    }
    return text;
}

/// Lets the clicker loose, and then restarts the program.
void clickAbout(App& app, Clicker& clicker)
{
    for (int step = 0; step < 50; ++step) {
        clicker.act();
        // Whatever was done on the other screens, the game's own shows the session's game.
        if (app.window()->findChild<ScorePanel*>()->isVisible())
            QCOMPARE(app.board(), marksOf(app.session().state().position()));
    }

    settle(app.session());                            // Bring Back may be on its way
    app.session().game().setLineup({{human, human}}); // so that nothing moves
    QTRY_VERIFY_WITH_TIMEOUT(!app.session().state().awaitsOpening(), patience);
    app.session().game().setOnHold(true); // and no clock runs out
    const Game game = app.session().state().game();
    const std::size_t gamesPlayed = gamesOf(app.session()).size();
    app.restart();
    QCOMPARE(app.session().state().game(), game);
    QCOMPARE(gamesOf(app.session()).size(), gamesPlayed);
}

} // namespace

class TestRandomClicks : public QObject {
    Q_OBJECT

private slots:
    static void theBoardShowsTheGameAndAllSurvivesARestart_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QList<Screen>>("screens");
        QTest::addColumn<int>("seed");
        const QList<Screen> onPlainBoards = screensOfEveryGame + screensOfPlainBoards;
        QTest::newRow("classic") << classicRules << onPlainBoards << 0;
        QTest::newRow("misère") << misereRules << onPlainBoards << 5;
        QTest::newRow("five in a row") << fiveInARowRules << onPlainBoards << 4;
        QTest::newRow("renju") << renjuRules << onPlainBoards << 1;
        QTest::newRow("Ultimate") << ultimate::usualRules << screensOfEveryGame << 6;
        QTest::newRow("Vanishing") << vanishing::usualRules << screensOfEveryGame << 8;
        QTest::newRow("other screens") << classicRules << otherScreens << 2;
    }
    static void theBoardShowsTheGameAndAllSurvivesARestart()
    {
        QFETCH(Rules, rules);
        QFETCH(QList<Screen>, screens);
        QFETCH(int, seed);
        App app;
        Clicker clicker(app, seed);
        for (const Screen& screen : std::as_const(screens)) {
            clicker.begin(rules);
            clicker.goTo(screen);
            QTRY_VERIFY2(isOnShow(screen.widget), screen.widget);
            clickAbout(app, clicker);
        }
    }

    static void soDoTheCheckersResults_data()
    {
        QTest::addColumn<bool>("isFolder");
        QTest::addColumn<QString>("widget");
        QTest::newRow("a faulty program") << false << "card";
        QTest::newRow("a folder") << true << "submissions";
    }
    static void soDoTheCheckersResults()
    {
        TTT_NEED_PYTHON();
        QFETCH(bool, isFolder);
        QFETCH(QString, widget);
        const Homework homework(
            edited("flat", {{"minimax(board, False)", "minimax(board, True)"}}));
        App app;
        auto* checker = app.open<CheckerWindow>("checker");
        if (isFolder)
            checker->markClass(homework.folder());
        else
            checker->checkFile(homework.file());
        if (QApplication::activeModalWidget())
            clickButton(QApplication::activeModalWidget(), "Run");
        QTRY_VERIFY_WITH_TIMEOUT(isShown(checker, widget) && !isShown(checker, "progress"),
                                 patience);
        Clicker clicker(app, 3);
        clickAbout(app, clicker);
    }
};

TTT_SUITE("random_clicks", TestRandomClicks)
#include "test_random_clicks.moc"
