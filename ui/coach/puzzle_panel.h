#pragma once

#include "model/trainer.h"
#include "ui/game/activity.h"

#include <QTimer>

class QComboBox;
class QPushButton;

namespace ttt {

class Callout;
class DifficultyDots;
class PlainLabel;

/// One puzzle at a time. The opponent's moves appear one by one, as in a game.
class PuzzlePanel : public Activity {
    Q_OBJECT

public:
    /// It is empty until the trainer is given a game or a day.
    PuzzlePanel(Storage& storage, const QStringList& people, Seed seed);

    Trainer& trainer() { return m_trainer; }

    QString title() const override { return tr("Puzzles"); }
    Scene scene() const override;
    void chooseCell(Cell cell) override;
    void perform(Request request) override;
    void applySettings(const Settings& settings) override;
    void setOnStage(bool onStage) override;

private:
    void layOut();
    void followTrainer();
    void showNextMove();
    void announceChange();
    void showAttempt();
    bool isCaughtUp() const { return m_movesShown == m_game.moveCount(); }
    bool awaitsMove() const;
    int gameIndex() const;
    QString origin() const;
    QString feedback(bool hasBoard) const;

    Trainer m_trainer;
    Game m_game;          ///< The attempt's. It stays while the next puzzle is being found.
    int m_movesShown = 0; ///< Of m_game.
    std::vector<Rules> m_gameRules; ///< For each of puzzleGames; five in a row as it is played.
    QTimer m_pause;

    QComboBox* m_games;
    PlainLabel* m_origin;
    DifficultyDots* m_difficulty;
    PlainLabel* m_rule;
    PlainLabel* m_task;
    Callout* m_reward;
    PlainLabel* m_feedback;
    QPushButton* m_hint = nullptr;
    QPushButton* m_retry = nullptr;
    QPushButton* m_reveal = nullptr;
    QPushButton* m_next = nullptr;
};

} // namespace ttt
