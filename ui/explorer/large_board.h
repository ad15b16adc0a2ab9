#pragma once

#include "learn/search/trace_cursor.h"
#include "ui/board/board_picture.h"

#include <QWidget>

namespace ttt::explorer {

/// A node's board, with what is known about each move written in its cell.
class LargeBoard : public QWidget {
    Q_OBJECT

public:
    explicit LargeBoard(QWidget* parent = nullptr);

    void showNode(const textbook::TraceCursor& moment, const textbook::NodeView& node);
    QSize sizeHint() const override { return {150, 150}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<BoardPicture> m_picture;
    std::vector<textbook::NodeView> m_moves;
};

} // namespace ttt::explorer
