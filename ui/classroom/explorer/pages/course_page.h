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

class Listing;
class StepCard;
class TreeCard;

/// The guided course: the lessons, then an ending that leads to the learner's own program. Enter
/// alone, and the answers, lead all the way through it.
class CoursePage : public QWidget {
    Q_OBJECT

public:
    /// `done` has the keys of the lessons that have been answered. It opens on the first other one.
    explicit CoursePage(QStringList done);

    Stepper& stepper() { return m_stepper; }
    void focusNext();
    /// Whether some lessons have been answered, and some have not.
    bool isUnderWay() const;
    /// The heading and the words that stand beside the tree.
    QString title() const;
    QString words() const;

signals:
    void lessonDone(const QString& key);
    void checkerWanted();

private:
    enum class Stage { Watching, Asked, Unreadable, Wrong, Right, Ending };

    QWidget* newPanel();
    const Lesson& lesson() const;
    int doneCount() const;
    /// The place of the first lesson that is not done, or else of the ending.
    int firstOpen() const;
    bool showsQuestion() const { return m_stage != Stage::Watching && m_stage != Stage::Ending; }
    bool awaitsAnswer() const { return showsQuestion() && m_stage != Stage::Right; }
    void startLesson();
    void goOn();
    void goBack();
    void ask();
    void check();
    void setStage(Stage stage);
    void setTexts();
    void nameNextButton();
    QString text() const;
    QString verdict() const;

    std::vector<Lesson> m_lessons = Course::lessons();
    QStringList m_done;
    Stepper m_stepper;
    Stage m_stage = Stage::Watching;
    int m_rightAnswer = 0;

    TreeCard* m_tree;
    Listing* m_listing; ///< In the place of the tree, at the ending.
    StepCard* m_steps;
    QComboBox* m_choice; ///< The lessons, then the ending.
    PlainLabel* m_tally;
    PlainLabel* m_text;
    PlainLabel* m_question;
    QLineEdit* m_answer;
    PlainLabel* m_verdict;
    QPushButton* m_next = nullptr;
    QPushButton* m_back = nullptr;
    QPushButton* m_skip = nullptr;
};

} // namespace ttt::explorer
