#pragma once

#include "model/game_state.h"
#include "ui/theme/pictures.h"

#include <QAbstractButton>

class QLabel;

namespace ttt {

class ClockFace;
class PlainLabel;

/// One side's mark, name, wins and clock, as a button that changes the players. Lit on that side's
/// turn. In a match the wins are those of the match.
class PlayerCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit PlayerCard(Mark side);

    /// `wins` is empty while the history is being read.
    void setState(const GameState& state, std::optional<int> wins);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPortrait(QPainter& painter) const;
    Mood mood() const;
    void showTexts();

    Mark m_side;
    GameState m_state;
    std::optional<int> m_winCount;
    QWidget* m_portraitSpace;
    PlainLabel* m_name;
    PlainLabel* m_type;
    QLabel* m_wins;
    ClockFace* m_clock;
};

} // namespace ttt
