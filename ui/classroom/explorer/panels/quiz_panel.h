#pragma once

#include "classroom/minimax/quiz.h"
#include "ui/classroom/explorer/panels/panel.h"

class QPushButton;

namespace ttt::explorer {

/// You Try: the learner does the search, and each answer is checked against the real one.
class QuizPanel : public Panel {
    Q_OBJECT

public:
    QuizPanel(Stepper& stepper, TreeView& tree);

    /// Starts from the first question, once the panel is on show.
    void setTrace(const SharedTrace& trace);
    /// Whether some questions have been answered, and some are left.
    bool isMidway() const { return m_question && m_asked > 0; }
    void resume() override;
    /// Shows the answer, and asks the next question.
    void goForward() override;
    void goBack() override {}

signals:
    void anotherWanted();

private:
    /// Those in which the question's answer is typed.
    QList<QLineEdit*> fields() const;
    void checkTyped();
    void check(const std::vector<int>& given);
    void askNext(const QString& verdict);

    SharedTrace m_trace;
    std::optional<textbook::Question> m_question; ///< Empty once the search is over.
    int m_asked = 0;
    int m_rightFirstTime = 0;
    bool m_isFirstTry = true;

    PlainLabel* m_prompt;
    QLineEdit* m_value;
    QLineEdit* m_alpha;
    QLineEdit* m_beta;
    QPushButton* m_check;
    QPushButton* m_goOn;
    QPushButton* m_prune;
    QPushButton* m_showMe;
    PlainLabel* m_verdict;
    PlainLabel* m_tally;
    QPushButton* m_another;
};

} // namespace ttt::explorer
