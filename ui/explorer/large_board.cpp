#include "ui/explorer/large_board.h"

#include "rules/notation.h"
#include "ui/explorer/lettering.h"

#include <QPainter>

namespace ttt::explorer {

LargeBoard::LargeBoard(QWidget* parent) : QWidget(parent)
{
    setObjectName("largeBoard");
    setSizePolicy(QSizePolicy::MinimumExpanding, QSizePolicy::MinimumExpanding);
}

void LargeBoard::showNode(const textbook::TraceCursor& moment, const textbook::NodeView& node)
{
    m_picture = BoardPicture::of(node.position, node.move());
    m_moves = moment.childrenOf(node);
    setAccessibleName(QString::fromStdString(toText(node.position)));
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
    if (geometry.cellSize() < 36)
        return; // too small to write in
    QRectF pill(0, 0, geometry.cellSize() * 0.56, geometry.cellSize() * 0.27);
    for (const textbook::NodeView& move : m_moves) {
        pill.moveCenter(geometry.rectOf(*move.move()).center());
        paintStatus(painter, move, pill);
    }
}

} // namespace ttt::explorer
