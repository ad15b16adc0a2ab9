#pragma once

#include "model/worker.h"
#include "rules/game.h"
#include "ui/classroom/explorer/tree/stepper.h"

#include <QWidget>

class QSplitter;

namespace ttt {

namespace explorer {
class CoursePanel;
class NodePanel;
class Panel;
class ProblemBar;
class QuizPanel;
class TreeView;
} // namespace explorer

/// "Learn Minimax": one tree, beside which stands the course, the chosen node or You Try. Its
/// searches run on its own worker's thread.
class ExplorerWindow : public QWidget {
    Q_OBJECT

public:
    /// It opens on the course at a first visit, and while the course is under way. `lessonsDone`
    /// has the keys that lessonDone() has given.
    explicit ExplorerWindow(QWidget* parent = nullptr, bool courseWasVisited = false,
                            const QStringList& lessonsDone = {});

    /// Whether a search is still being prepared.
    bool isBusy() const { return m_recorder.isBusy(); }

public slots:
    /// The game on the main board. Its position is shown at once, unless the learner is busy with
    /// another. Of a finished game, the last few moves are taken back.
    void setGame(const ttt::Game& game);
    /// Goes straight to Explore, at the start of plain minimax in this position.
    void explore(const ttt::Position& position);

signals:
    /// The course has been shown, so the next window need not open on it.
    void courseVisited();
    void lessonDone(const QString& key);
    /// The learner wants to write their own program.
    void checkerRequested();
    /// The search of this position is on show, which would be a help in a game that stands there.
    void positionShown(const ttt::Position& position);

protected:
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;

private:
    QWidget* newHeader();
    QWidget* newTreeCard();
    QWidget* newStepBar();
    void addKeys();
    void showKeys();
    void showPanel(explorer::Panel* panel);
    void showOrHideProblemBar();
    void search();
    void findAnother();
    void reportWhatIsShown();
    void present(bool isPresenting);

    explorer::Stepper m_stepper;
    explorer::TreeView* m_tree;
    explorer::ProblemBar* m_problem;
    explorer::CoursePanel* m_course;
    explorer::NodePanel* m_node;
    explorer::QuizPanel* m_quiz;
    explorer::Panel* m_panel = nullptr; ///< The one on show.
    std::map<explorer::Panel*, QAction*> m_tabs;
    QWidget* m_header = nullptr;
    QSplitter* m_splitter;
    QList<QAction*> m_remoteKeys; ///< Only while presenting.
    bool m_ownsEscape = false;
    Worker m_recorder{QThread::LowPriority};
};

} // namespace ttt
