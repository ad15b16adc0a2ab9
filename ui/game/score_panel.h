#pragma once

#include "model/game_state.h"
#include "storage/pairing.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace ttt {

class PlayerCard;

/// A card for each player and one for the draws.
class ScorePanel : public QWidget {
    Q_OBJECT

public:
    explicit ScorePanel(QWidget* parent = nullptr);

    /// One player above the other, for a narrow column.
    void setStacked(bool stacked);
    void setPeople(const QStringList& people);

public slots:
    void setState(const ttt::GameState& state);
    /// Empty while the history is being read.
    void setScore(const std::optional<ttt::Score>& score);

signals:
    void playerChosen(ttt::Mark side, const ttt::Player& player);
    void programRequested(ttt::Mark side);
    void swapRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showScore();

    PerMark<PlayerCard*> m_cards;
    QWidget* m_drawsCard;
    QLabel* m_draws;
    QGridLayout* m_grid;
    std::optional<Score> m_score;
};

} // namespace ttt
