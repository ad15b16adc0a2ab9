#pragma once

#include "players/player.h"
#include "ui/board/board_picture.h"

#include <QAbstractButton>

class QLabel;

namespace ttt {

class PlainLabel;

/// A button that shows a game: a picture of its board, its name, its rule, whom the player would
/// meet, and the best that they have done. The arrow keys go to the nearest tile that way.
class GameTile : public QAbstractButton {
    Q_OBJECT

public:
    /// What a press would begin.
    struct Standing {
        std::optional<Level> level{}; ///< Of the opponent, if that is the computer.
        QString caption{};            ///< "Easy · Match"
        QString inFull{};             ///< For screen readers: "As X, against Easy"
        QString achievement{};        ///< May be empty.
    };

    static constexpr int smallPicture = 4;

    GameTile();

    /// In lines of text. A picture that is more than small stands above the words, not beside them.
    void setPictureSize(int lines);
    void setGame(const QString& name, const QString& rule, const BoardPicture& picture);
    void setStanding(const Standing& standing);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void focusNeighbour(QPoint direction);

    BoardPicture m_picture;
    QWidget* m_pictureSpace;
    PlainLabel* m_name;
    PlainLabel* m_rule;
    QLabel* m_face;
    PlainLabel* m_opponent;
    PlainLabel* m_achievement;
};

} // namespace ttt
