#pragma once

#include "coach/review.h"

#include <QWidget>

#include <map>

namespace ttt {

/// Who stood to win after each move: X at the top, a draw in the middle, O at the bottom.
/// A mistake is a diamond, and an estimate is hollow.
class ValueGraph : public QWidget {
    Q_OBJECT

public:
    explicit ValueGraph(const Game& game);

    /// By their index in the game. Some may be missing.
    void setMoves(const std::map<int, ReviewedMove>& moves);
    void setCurrent(int movesPlayed);
    QSize sizeHint() const override;

signals:
    void moveChosen(int movesPlayed);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Point {
        qreal forX = 0; ///< From -1 to 1.
        bool proven = true;
        bool mistake = false;
    };

    QStringList rowNames() const;
    QRectF plot() const;
    void describe();

    Rules m_rules;
    int m_moveCount;
    int m_current = 0;
    std::map<int, Point> m_points; ///< By the number of moves played.
};

} // namespace ttt
