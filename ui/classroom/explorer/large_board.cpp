#include "ui/classroom/explorer/large_board.h"

#include "ui/classroom/explorer/cached_canvas.h"
#include "ui/classroom/explorer/node_painter.h"

#include <QPainter>

namespace ttt::explorer {

LargeBoard::LargeBoard(QWidget* parent) : QWidget(parent)
{
    setObjectName("largeBoard");
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::MinimumExpanding);
}

void LargeBoard::showNode(const textbook::TraceCursor& cursor, const textbook::NodeView& node)
{
    const Position& position = *node.state.position();
    std::optional<Cell> lastMove;
    if (!node.path.empty())
        lastMove = position.rules().cellAt(node.path.back());
    m_picture = BoardPicture::of(position, lastMove);
    m_moves = cursor.childrenOf(node);
    setAccessibleName(QString::fromStdString(node.state.text()));
    update();
}

void LargeBoard::paintEvent(QPaintEvent*)
{
    if (!m_picture)
        return;
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    paintBoard(painter, *m_picture, rect());

    const BoardGeometry geometry(*m_picture, rect());
    if (geometry.cellSize() < 30)
        return; // too small to write in
    CachedCanvas canvas(painter);
    QRectF pill(0, 0, geometry.cellSize() * 0.86, geometry.cellSize() * 0.36);
    for (const textbook::NodeView& move : m_moves) {
        pill.moveCenter(geometry.rectOf(m_picture->rules.cellAt(move.path.back())).center());
        paintStatus(canvas, move, pill, Theme::current());
    }
}

} // namespace ttt::explorer
