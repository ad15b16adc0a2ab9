#pragma once

#include "model/trainer.h"
#include "ui/game/activity.h"

class QComboBox;
class QPushButton;
class QTreeWidget;

namespace ttt {

class PlainLabel;

/// One exercise at a time, above the list of topics and how far the player has come in each.
class PracticePanel : public Activity {
    Q_OBJECT

public:
    /// `people` are those whose mistakes can be practised, beginning with the player.
    /// It opens on a topic that suits the `rules` being played.
    PracticePanel(Storage& storage, const QStringList& people, const Rules& rules, Seed seed);

    QString title() const override { return tr("Practice"); }
    Scene scene() const override;
    void chooseCell(Cell cell) override;
    void perform(Request) override { m_trainer.retry(); }

private:
    static QString nameOf(Topic topic);
    QString task() const;
    QString feedback() const;
    bool isWrong() const { return m_answer && m_answer->played.grade != Grade::Best; }
    QString whyItFails() const;
    void setExercise(Topic topic, const std::optional<Exercise>& exercise);
    void showProgress();
    void showExercise();

    Trainer m_trainer;
    Topic m_topic = Topic::WinInOne;
    std::optional<Exercise> m_exercise;
    std::optional<ReviewedMove> m_answer;
    bool m_revealed = false; ///< The answer is the coach's, not the player's.

    QComboBox* m_person;
    QTreeWidget* m_topics;
    PlainLabel* m_task;
    PlainLabel* m_feedback;
    QPushButton* m_retry = nullptr;
    QPushButton* m_reveal = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace ttt
