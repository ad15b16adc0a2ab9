#include "ui/classroom/classroom.h"

#include "ui/classroom/checker/checker_window.h"
#include "ui/classroom/checker/program_chooser.h"
#include "ui/classroom/explorer/explorer_window.h"

namespace ttt {

Classroom::Classroom(Session& session, MainWindow& mainWindow)
    : QObject(&mainWindow), m_session(session), m_mainWindow(&mainWindow)
{
    connect(m_mainWindow, &MainWindow::explorerRequested, this, &Classroom::openExplorer);
    connect(m_mainWindow, &MainWindow::exploreRequested, this, &Classroom::explore);
    connect(m_mainWindow, &MainWindow::checkerRequested, this, &Classroom::openChecker);
    connect(m_mainWindow, &MainWindow::programOpened, this,
            [this](const QString& path) { openChecker()->checkFile(path); });
    connect(m_mainWindow, &MainWindow::programRequested, this, &Classroom::chooseProgram);
}

ExplorerWindow* Classroom::openExplorer()
{
    return static_cast<ExplorerWindow*>(openOnce(m_mainWindow, "explorerWindow", [this] {
        auto* window = new ExplorerWindow(m_mainWindow, m_session.settings().explorerVisited,
                                          m_session.settings().lessonsTaught);
        window->setGame(m_mainWindow->shownGame());
        connect(m_mainWindow, &MainWindow::shownGameChanged, window, &ExplorerWindow::setGame);
        connect(window, &ExplorerWindow::courseVisited, this, [this] {
            m_session.changeSettings([](Settings& settings) { settings.explorerVisited = true; });
        });
        connect(window, &ExplorerWindow::lessonDone, this, [this](const QString& key) {
            m_session.changeSettings([&](Settings& settings) { settings.lessonsTaught << key; });
        });
        connect(window, &ExplorerWindow::checkerRequested, this, &Classroom::openChecker);
        connect(window, &ExplorerWindow::positionShown, &m_session, &Session::noteHelp);
        return window;
    }));
}

void Classroom::explore(const Position& position)
{
    openExplorer()->explore(position);
}

CheckerWindow* Classroom::openChecker()
{
    if (m_hiddenChecker)
        m_hiddenChecker->show();
    m_hiddenChecker.clear();
    return static_cast<CheckerWindow*>(openOnce(m_mainWindow, "checkerWindow", [this] {
        auto* window = new CheckerWindow(m_mainWindow, m_session.settings().python);
        connect(window, &CheckerWindow::exploreRequested, this, &Classroom::explore);
        connect(window, &CheckerWindow::playRequested, this, [this, window] {
            m_hiddenChecker = window;
            window->hide();
        });
        connect(window, &CheckerWindow::playRequested, this, &Classroom::playAgainst);
        connect(window, &CheckerWindow::pythonChanged, this, [this](const QString& python) {
            m_session.changeSettings([&](Settings& settings) { settings.python = python; });
        });
        return window;
    }));
}

void Classroom::chooseProgram()
{
    const Mark side = opponent(m_session.state().lineup().ownSide());
    const Position& position = m_session.game().state().position();
    if (!position.tools().programs) {
        m_mainWindow->showNote(LearnerProgram().whyItCannotPlay(position.rules()));
        return;
    }
    ProgramChooser::choose(m_mainWindow, position.rules(), m_session.settings().python,
                           [this, side](const Player& program) {
                               m_session.setPlayer(side, program);
                               m_mainWindow->showGame();
                           });
}

void Classroom::playAgainst(const Player& program, Mark programsSide, const Position& start)
{
    Lineup lineup;
    lineup.players[programsSide] = program;
    lineup.players[opponent(programsSide)] = {PlayerKind::Human};
    m_session.open({Game(start), lineup});
    m_mainWindow->showGame();
}

} // namespace ttt
