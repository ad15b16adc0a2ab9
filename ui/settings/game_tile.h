#pragma once

#include "ui/board/board_picture.h"

#include <QAbstractButton>

namespace ttt {

class PlainLabel;

/// A button that shows a game: a small picture of its board, its name, its rule, and below that
/// who would play and the best the player has done.
class GameTile : public QAbstractButton {
    Q_OBJECT

public:
    GameTile();

    void setGame(const QString& name, const QString& rule, const BoardPicture& picture);
    /// `achievement` may be empty.
    void setStanding(const QString& opponent, const QString& achievement);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    BoardPicture m_picture;
    QWidget* m_pictureSpace;
    PlainLabel* m_name;
    PlainLabel* m_rule;
    PlainLabel* m_opponent;
    PlainLabel* m_achievement;
};

} // namespace ttt
