#pragma once

// The painted buttons of a game's card.

#include "engine/level.h"
#include "ui/board/board_picture.h"

#include <QToolButton>

namespace ttt {

class PlainLabel;

/// The head of a card: a picture of the board, the game's name and rule, and what a click does. The
/// arrow keys go to the nearest other one that way.
class GameButton : public QAbstractButton {
    Q_OBJECT

public:
    GameButton();

    void setGame(const QString& name, const QString& rule, const BoardPicture& picture);
    void setStanding(const QString& action, const QString& record);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void focusNeighbour(QPoint direction);

    BoardPicture m_picture;
    QWidget* m_pictureSpace;
    PlainLabel* m_name;
    PlainLabel* m_rule;
    PlainLabel* m_action;
    PlainLabel* m_record;
};

/// An opponent's face, name and level, with its star.
class OpponentButton : public QToolButton {
    Q_OBJECT

public:
    /// With no level, another human, who has no star.
    explicit OpponentButton(std::optional<Level> level);

    std::optional<Level> level() const { return m_level; }
    /// The usual opponent is the one that a click on the card's head plays against.
    void setStanding(const Rules& rules, bool hasStar, bool isUsualOpponent);

protected:
    void initStyleOption(QStyleOptionToolButton* option) const override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Level> m_level;
    bool m_hasStar = false;
    bool m_isUsualOpponent = false;
};

} // namespace ttt
