#pragma once

#include "classroom/minimax/quiz.h"
#include "ui/classroom/explorer/tree/stepper.h"

#include <QWidget>

class QLineEdit;
class QPushButton;

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

class TreeCard;

/// "You Try": the learner does the search, and each answer is checked against the real one.
class QuizPage : public QWidget {
    Q_OBJECT

public:
    explicit QuizPage(QWidget* parent = nullptr);

    /// Starts from the first question.
    void setTrace(const SharedTrace& trace);
    const SharedTrace& trace() const { return m_stepper.trace(); }
    /// Whether some questions have been answered, and some are left.
    bool isMidway() const { return m_question && m_asked > 0; }
    void focusAnswer();

signals:
    void anotherWanted();

private:
    /// What was last said to the learner, kept as facts so that it can follow the language.
    struct Feedback {
        enum class Kind { Right, Nudge, Wrong, Shown, Unreadable };

        Kind kind;
        textbook::Question question;
        std::vector<int> given{};
    };

    QWidget* newPanel();
    void checkTyped();
    void check(const std::vector<int>& given);
    void ask(std::optional<textbook::Question> question, std::optional<Feedback> feedback);
    void setTexts();
    QString feedbackText() const;

    Stepper m_stepper;
    std::optional<textbook::Question> m_question; ///< Empty once the search is over.
    std::optional<Feedback> m_feedback;
    int m_asked = 0;
    int m_rightFirstTime = 0;
    bool m_isFirstTry = true;

    TreeCard* m_tree;
    PlainLabel* m_prompt;
    PlainLabel* m_verdict;
    PlainLabel* m_tally;
    QLineEdit* m_value;
    QLineEdit* m_alpha;
    QLineEdit* m_beta;
    std::map<QLineEdit*, PlainLabel*> m_fieldNames;
    QPushButton* m_check = nullptr;
    QPushButton* m_goOn = nullptr;
    QPushButton* m_prune = nullptr;
    QPushButton* m_showMe = nullptr;
    QPushButton* m_again = nullptr;
    QPushButton* m_another = nullptr;
};

} // namespace ttt::explorer
