#pragma once

#include "model/trainer.h"
#include "ui/common/side_window.h"

class QTreeWidget;

namespace ttt {

class BoardWidget;
class PlainLabel;

/// One exercise at a time, beside the list of topics and how far the player has come in each.
class PracticeWindow : public SideWindow {
    Q_OBJECT

public:
    PracticeWindow(std::unique_ptr<Trainer> trainer, bool animated, QWidget* parent);

private:
    static QString nameOf(Topic topic);
    QString task() const;
    QString feedback() const;
    void setExercise(Topic topic, const std::optional<Exercise>& exercise);
    void showProgress();
    void showExercise();

    std::unique_ptr<Trainer> m_trainer;
    Topic m_topic = Topic::WinInOne;
    std::optional<Exercise> m_exercise;
    std::optional<ReviewedMove> m_answer;
    bool m_revealed = false; ///< The answer is the coach's, not the player's.

    BoardWidget* m_board;
    QTreeWidget* m_topics;
    PlainLabel* m_task;
    PlainLabel* m_feedback;
    QPushButton* m_retry = nullptr;
    QPushButton* m_reveal = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace ttt
