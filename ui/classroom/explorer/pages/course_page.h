#pragma once

#include "ui/classroom/explorer/pages/lessons.h"
#include "ui/classroom/explorer/tree/stepper.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPushButton;

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

class StepCard;
class TreeCard;

/// The guided course. Enter alone, and the answers, lead all the way through it.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    explicit CoursePage(QWidget* parent = nullptr);

    Stepper& stepper() { return m_stepper; }
    void focusNext();

signals:
    /// The learner has gone on from the last lesson.
    void finished();

private:
    enum class Stage { Watching, Asked, Unreadable, Wrong, Right };

    QWidget* newPanel();
    const Lesson& lesson() const;
    bool awaitsAnswer() const { return m_stage != Stage::Watching && m_stage != Stage::Right; }
    void startLesson();
    void goOn();
    void goBack();
    void ask();
    void check();
    void setStage(Stage stage);
    void setTexts();
    void nameNextButton();
    QString verdict() const;

    std::vector<Lesson> m_lessons = Course::lessons();
    Stepper m_stepper;
    Stage m_stage = Stage::Watching;
    int m_rightAnswer = 0;

    TreeCard* m_tree;
    StepCard* m_steps;
    QComboBox* m_choice;
    PlainLabel* m_text;
    PlainLabel* m_question;
    QLineEdit* m_answer;
    PlainLabel* m_verdict;
    QPushButton* m_next = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_skip = nullptr;
};

} // namespace ttt::explorer
