#pragma once

#include "model/worker.h"
#include "rules/game.h"

#include <QWidget>

class QBoxLayout;

namespace ttt {

namespace explorer {
class ComparePage;
class CoursePage;
class ProblemBar;
class QuizPage;
class Stepper;
class ExplorePage;
} // namespace explorer

/// "Learn Minimax": teaches minimax and its refinements, and shows how they search any position.
/// Its searches run on its own workers' threads.
class ExplorerWindow : public QWidget {
    Q_OBJECT

public:
    /// It opens on the course at a first visit, and while the course is under way. `lessonsDone`
    /// has the keys that lessonDone() has given.
    explicit ExplorerWindow(QWidget* parent = nullptr, bool courseWasVisited = false,
                            const QStringList& lessonsDone = {});

    /// Whether α and β slide down the tree.
    void setAnimated(bool animated);
    /// Whether a search is still being prepared.
    bool isBusy() const { return m_recorder.isBusy() || m_reviewer.isBusy(); }

public slots:
    /// The game on the main board: its position or, once it is over, the one where it turned. That
    /// is shown at once, unless the learner is busy with another or part-way through a search: then
    /// a button offers it.
    void setGame(const ttt::Game& game);
    /// The same, for a game with no moves.
    void setPosition(const ttt::Position& position);
    /// Goes straight to the free explorer, at the start of this position's search.
    void explore(const ttt::Position& position);

signals:
    /// The course has been shown, so the next window need not open on it.
    void courseVisited();
    void lessonDone(const QString& key);
    /// The learner has finished the course, and wants their own program checked.
    void checkerRequested();
    /// The search of this position is on show, which would be a help in a game that stands there.
    void positionShown(const ttt::Position& position);

protected:
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;

private:
    QBoxLayout* newHeader();
    void addPositionActions();
    void showPage(QWidget* page);
    void focusPage();
    void search();
    void reportPosition();
    void updateQuiz();
    void findAnother();
    void present();
    /// The search that is on show, to present or export.
    explorer::Stepper& shownStepper() const;

    explorer::ProblemBar* m_problem;
    explorer::CoursePage* m_course;
    explorer::ExplorePage* m_tree;
    explorer::QuizPage* m_quiz;
    explorer::ComparePage* m_comparison;
    std::map<QWidget*, QAction*> m_pages;
    QWidget* m_page = nullptr;
    bool m_animated = true;
    bool m_ownsEscape = false;
    Worker m_recorder{QThread::LowPriority};
    Worker m_reviewer{QThread::LowPriority};
};

} // namespace ttt
