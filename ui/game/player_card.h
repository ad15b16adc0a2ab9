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
    /// Empty while the history is being read.
    void setWins(std::optional<int> wins);
    /// The names that the menu offers.
    void setPeople(const QStringList& people) { m_people = people; }

signals:
    void playerChosen(ttt::Mark side, const ttt::Player& player);
    void programRequested(ttt::Mark side);
    void swapRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fillMenu(QMenu* menu, QActionGroup* choices);
    void paintMatch(QPainter& painter, int wins) const;
    void showTexts();

    Mark m_side;
    GameState m_state;
    std::optional<int> m_winCount;
    QStringList m_people;
    QWidget* m_markSpace;
    QLabel* m_name;
    QToolButton* m_type;
    QLabel* m_wins;
};

} // namespace ttt
