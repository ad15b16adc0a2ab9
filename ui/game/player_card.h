#pragma once

#include "model/game_state.h"
#include "ui/theme/pictures.h"

#include <QWidget>

class QActionGroup;
class QLabel;
class QMenu;
class QToolButton;

namespace ttt {

class ClockFace;
class PlainLabel;

/// One side's mark, name, wins and clock, with a menu to change who plays it. Lit on that side's
/// turn. In a match the wins are those of the match.
class PlayerCard : public QWidget {
    Q_OBJECT

public:
    explicit PlayerCard(Mark side);

    /// `wins` is empty while the history is being read. The menu offers `people` by name.
    void setState(const GameState& state, std::optional<int> wins, const QStringList& people);

signals:
    void playerChosen(ttt::Mark side, const ttt::Player& player);
    void programRequested(ttt::Mark side);
    void swapRequested();
    void resetRequested();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void fillMenu(QMenu* menu, QActionGroup* choices);
    void paintPortrait(QPainter& painter) const;
    Mood mood() const;
    void showTexts();

    Mark m_side;
    GameState m_state;
    std::optional<int> m_winCount;
    QStringList m_people;
    QWidget* m_portraitSpace;
    PlainLabel* m_name;
    QToolButton* m_type;
    QLabel* m_wins;
    ClockFace* m_clock;
};

} // namespace ttt
