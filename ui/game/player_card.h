#pragma once

#include "model/game_state.h"

#include <QWidget>

class QActionGroup;
class QLabel;
class QMenu;
class QToolButton;

namespace ttt {

/// One side's mark, name and wins, with a menu to change who plays it. Lit on that side's turn.
class PlayerCard : public QWidget {
    Q_OBJECT

public:
    static constexpr qreal radius = 12;
    static constexpr qreal scoreScale = 1.7;

    explicit PlayerCard(Mark side);

    void setState(const GameState& state);
    void setWins(int wins);

signals:
    void playerChosen(ttt::Mark side, const ttt::Player& player);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fillMenu(QMenu* menu, QActionGroup* choices);
    void showTexts();

    Mark m_side;
    GameState m_state;
    int m_winCount = 0;
    QWidget* m_markSpace;
    QLabel* m_name;
    QToolButton* m_type;
    QLabel* m_wins;
};

} // namespace ttt
