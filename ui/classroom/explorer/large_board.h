#pragma once

#include "classroom/minimax/trace_cursor.h"
#include "ui/board/board_picture.h"

#include <QWidget>

namespace ttt::explorer {

/// A node's board, with what is known about each move written in its cell.
class LargeBoard : public QWidget {
    Q_OBJECT

public:
    explicit LargeBoard(QWidget* parent = nullptr);

    /// The node is a position on a board.
    void showNode(const textbook::TraceCursor& cursor, const textbook::NodeView& node);
    QSize sizeHint() const override { return {120, 120}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<BoardPicture> m_picture;
    std::vector<textbook::NodeView> m_moves;
};

} // namespace ttt::explorer
