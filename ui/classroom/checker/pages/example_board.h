#pragma once

#include "classroom/checker/judging/report.h"

#include <QWidget>

class QPushButton;

namespace ttt {
class BoardWidget;
class PlainLabel;
} // namespace ttt

namespace ttt::checker {

/// Draws a fault's position, or a lost game to step through.
class ExampleBoard : public QWidget {
    Q_OBJECT

public:
    explicit ExampleBoard(QWidget* parent = nullptr);

    void showPosition(const Position& position);
    void showFinding(const check::Finding& finding);
    /// It opens at its last move.
    void showGame(const Game& game);

    /// The one on the board.
    Position position() const { return m_game.firstMoves(m_step).position(); }

private:
    void goTo(int step);
    QString caption() const;

    BoardWidget* m_board;
    PlainLabel* m_caption;
    QPushButton* m_back;
    QPushButton* m_forward;
    Game m_game;
    int m_step = 0;
    std::optional<check::Finding> m_finding;
};

} // namespace ttt::checker
