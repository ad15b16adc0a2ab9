// An aimless player in the real windows, in every kind of game.

#include "tests/ui/app.h"
#include "text/game_text.h"
#include "ui/board/board_widget.h"
#include "ui/game/score_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QToolButton>

using namespace ttt;
using namespace ttt::testing;

namespace {

/// Uses whatever is visible and enabled, but writes no file and does not quit.
class Clicker {
public:
    Clicker(App& app, Seed seed) : m_app(app), m_random(seed) {}

    /// Starts a game, plays a little, and goes to the screen by its command.
    void visit(const Rules& rules, const QString& screen)
    {
        m_app.session().startGame(rules, {{{human, m_random.chance(50) ? human : computer}}});
        GameModel& game = m_app.session().game();
        for (int moves = 0; moves < 4 && game.state().isHumansTurn(); ++moves)
            game.play(m_random.pick(game.state().position().legalMoves()));
        m_app.choose(screen == "retry" ? "review" : screen);
        if (screen == "retry")
            m_app.click("retry");
    }

    void act()
    {
        QWidget* modal = QApplication::activeModalWidget();
        QWidgetList others = visibleWindows();
        others.removeAll(m_app.window());
        QWidget* window = modal ? modal : others.value(0, m_app.window());

        const int action = m_random.below(100);
        if (window != m_app.window() && (action < 12 || window->inherits("QFileDialog")))
            window->close();
        else if (action < 35 && !modal)
            trigger(window);
        else if (action < 45)
            chooseOrType(window);
        else
            clickAButton(window);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

private:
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

    void chooseOrType(QWidget* window)
    {
        if (const auto boxes = usable<QComboBox>(window); !boxes.empty()) {
            QComboBox* box = m_random.pick(boxes);
            box->setFocus();
            QTest::keyClick(box, m_random.chance(70) ? Qt::Key_Down : Qt::Key_Up);
        } else if (QWidget* focused = window->focusWidget()) {
            QTest::keyClick(focused, m_random.pick(std::vector{Qt::Key_Left, Qt::Key_Down,
                                                               Qt::Key_5, Qt::Key_Escape}));
        }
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

} // namespace

class TestRandomClicks : public QObject {
    Q_OBJECT

private slots:
    static void theBoardShowsTheGameAndAllSurvivesARestart_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("seed");
        QTest::newRow("classic") << rulesOf(Preset::Classic) << 0;
        QTest::newRow("misère") << rulesOf(Preset::Misere) << 5;
        QTest::newRow("five in a row") << rulesOf(Preset::FiveInARow) << 4;
        QTest::newRow("renju") << renjuRules << 1;
        QTest::newRow("Ultimate") << rulesOf(Preset::Ultimate) << 6;
        QTest::newRow("Vanishing") << rulesOf(Preset::Vanishing) << 8;
    }
    static void theBoardShowsTheGameAndAllSurvivesARestart()
    {
        QFETCH(Rules, rules);
        QFETCH(int, seed);
        App app;
        Clicker clicker(app, seed);
        for (const char* screen : {"hint", "chooseGame", "review", "retry", "practice", "setUp",
                                   "statistics", "settings", "explorer", "checker", "howToPlay"}) {
            clicker.visit(rules, screen);
            for (int step = 0; step < 50; ++step) {
                clicker.act();
                // Whatever was done on the other screens, the game's own shows the session's game.
                if (app.window()->findChild<ScorePanel*>()->isVisible())
                    QCOMPARE(app.board(), marksOf(app.session().state().position()));
            }

            app.session().game().setLineup({{human, human}}); // so that nothing moves
            const Game game = app.session().game().state().game();
            const std::size_t gamesPlayed = gamesOf(app.session()).size();
            app.restart();
            QCOMPARE(app.session().game().state().game(), game);
            QCOMPARE(gamesOf(app.session()).size(), gamesPlayed);
        }
    }
};

TTT_SUITE("random_clicks", TestRandomClicks)
#include "test_random_clicks.moc"
