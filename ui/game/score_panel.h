#pragma once

#include "model/game_state.h"
#include "storage/scoreboard.h"

#include <QWidget>

class QLabel;

namespace ttt {

class PlayerCard;

/// A card for each player and one for the draws.
class ScorePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScorePanel(QWidget* parent = nullptr);

public slots:
    void setState(const ttt::GameState& state);
    void setScore(const ttt::Score& score);

signals:
    void playerChosen(ttt::Mark side, const ttt::Player& player);
    void resetRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showScore();

    PerMark<PlayerCard*> m_cards;
    QWidget* m_drawsCard;
    QLabel* m_draws;
    Score m_score;
};

} // namespace ttt
