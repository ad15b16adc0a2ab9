#pragma once

#include "model/worker.h"
#include "ui/classroom/explorer/panels/lessons.h"
#include "ui/classroom/explorer/panels/panel.h"

class QComboBox;
class QPushButton;

namespace ttt::explorer {

class Listing;

/// The lessons. Enter alone, and the answers, lead all the way through them.
class CoursePanel : public Panel {
    Q_OBJECT

public:
    /// `done` has the keys of the lessons that have been answered. It opens on the first other one.
    CoursePanel(Stepper& stepper, TreeView& tree, QStringList done);

    /// Whether some lessons have been answered, and some have not.
    bool isUnderWay() const;
    void resume() override;
    /// A question that is left open is answered for the learner, and its lesson is not done.
    void goForward() override;
    void goBack() override;

signals:
    void lessonDone(const QString& key);
    void checkerWanted();
    void finished();

private:
    enum class Phase { Watching, Asked, Answered };

    const Lesson& lesson() const;
    int doneCount() const;
    void markDone();
    void startLesson();
    void ask(int exercise);
    void check();
    void showAnswer(const QString& verdict);
    void showStep();
    void showCode();
    void countPositions();
    QString nextButtonText() const;

    std::vector<Lesson> m_lessons = Course::lessons();
    QStringList m_done;
    Phase m_phase = Phase::Watching;
    int m_exercise = 0;
    int m_rightAnswers = 0; ///< In this lesson.
    SharedTrace m_trace;
    int m_step = 0;

    QComboBox* m_choice;
    PlainLabel* m_text;
    PlainLabel* m_question;
    QLineEdit* m_answer;
    QPushButton* m_next;
    QPushButton* m_skip;
    PlainLabel* m_verdict;
    Listing* m_listing;
    PlainLabel* m_stack;
    QLabel* m_counts;
    PlainLabel* m_tally;
    Worker m_counter{QThread::LowPriority};
};

} // namespace ttt::explorer
