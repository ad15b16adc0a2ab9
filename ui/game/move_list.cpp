#include "ui/game/move_list.h"

#include "rules/game_text.h"
#include "ui/board/board_picture.h"
#include "ui/common/live_text.h"
#include "ui/theme/style.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace ttt {

namespace {

enum MoveListColumn { MoveColumn, RemarkColumn };
enum MoveListRole { NodeRole = Qt::UserRole, NumberRole, SideRole, StressedRole };

GameTree::Node nodeOf(const QTreeWidgetItem* row)
{
    return row ? row->data(MoveColumn, NodeRole).toInt() : GameTree::root;
}

} // namespace

MoveList::MoveList()
{
    setObjectName("moves");
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(fontMetrics().height() * 2 / 3);
    setFrameStyle(QFrame::Box | QFrame::Plain); // only for its width: event() paints a card
    setLineWidth(space::small);
    viewport()->setAutoFillBackground(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::MinimumExpanding);
    header()->setSectionResizeMode(QHeaderView::Stretch);

    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* row) { emit nodeReached(nodeOf(row)); });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(this, signal, this,
                [this](const QTreeWidgetItem* row) { emit nodeChosen(nodeOf(row)); });
    setAccessibleName(tr("Moves"));
    fill();
}

void MoveList::setTree(const GameTree& tree)
{
    const bool stones = GameText::hasStones(tree.start().rules());
    if (tree == m_tree && stones == m_stones)
        return;
    m_stones = stones;
    m_tree = tree;
    fill();
}

void MoveList::setCurrentNode(GameTree::Node node)
{
    const QSignalBlocker onlyShowing(this);
    setCurrentItem(m_rows.value(node));
    scrollToItem(currentItem());
}

void MoveList::resizeEvent(QResizeEvent* event)
{
    QTreeWidget::resizeEvent(event);
    scrollToItem(currentItem());
}

void MoveList::setRemark(GameTree::Node node, const QString& remark, bool stressed)
{
    QTreeWidgetItem* row = m_rows.value(node);
    row->setText(RemarkColumn, remark);
    row->setData(MoveColumn, Qt::AccessibleTextRole,
                 remark.isEmpty() ? row->text(MoveColumn) : row->text(MoveColumn) + ", " + remark);
    row->setData(MoveColumn, StressedRole, stressed);
}

/// QTreeView tells screen readers that the row has the focus, even when the board has.
void MoveList::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    if (hasFocus())
        QTreeWidget::currentChanged(current, previous);
    else
        scrollTo(current);
}

bool MoveList::event(QEvent* event)
{
    if (event->type() != QEvent::Paint)
        return QTreeWidget::event(event);
    QPainter painter(this);
    paintPanel(painter, rect());
    return true;
}

/// The number, the mark as on the board, the cell, and at the far end the remark.
void MoveList::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                       const QModelIndex& index) const
{
    const Theme& theme = Theme::current();
    const QTreeWidgetItem* row = itemFromIndex(index);
    const int line = fontMetrics().height();
    const QRect whole(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (whole.top() > 0 && whole.bottom() >= viewport()->height()) // rather than cut it off
        return;
    if (row == currentItem()) {
        paintCard(*painter, whole, theme.tint(theme.x), hasFocus() ? theme.x : theme.outline,
                  radius::control, hasFocus() ? 1.5 : 1);
    }

    QRect rest = whole.adjusted(line / 2, 0, -line / 2, 0);
    for (const QTreeWidgetItem* above = row->parent(); above && rest.left() < whole.width() / 3;
         above = above->parent())
        rest.setLeft(rest.left() + indentation());
    const auto take = [&](int width) {
        const QRect part(rest.topLeft(), QSize(std::min(width, rest.width()), rest.height()));
        rest.setLeft(part.right() + 1);
        return QStyle::visualRect(layoutDirection(), whole, part);
    };
    const auto write = [&](const QString& text, int width, Qt::Alignment alignment,
                           const QColor& colour, QFont::Weight weight) {
        const QRect place = take(width);
        painter->setFont(scaledFont(font(), 1, weight));
        painter->setPen(colour);
        painter->drawText(place, static_cast<int>(alignment | Qt::AlignVCenter),
                          painter->fontMetrics().elidedText(text, Qt::ElideRight, place.width()));
    };

    if (nodeOf(row) == GameTree::root) {
        write(row->text(MoveColumn), rest.width(), Qt::AlignLeading, theme.mutedText,
              QFont::Normal);
        return;
    }
    write(row->data(MoveColumn, NumberRole).toString(), fontMetrics().horizontalAdvance("0000") - 4,
          Qt::AlignCenter, theme.mutedText, QFont::Normal);
    const auto side = static_cast<Mark>(row->data(MoveColumn, SideRole).toInt());
    paintSide(*painter, side, take(whole.height()), m_stones);
    take(line / 4);
    write(toText(m_tree.moveOf(nodeOf(row))), line * 5 / 2, Qt::AlignLeading, theme.text,
          row->parent() ? QFont::Normal : QFont::DemiBold);
    const bool isStressed = row->data(MoveColumn, StressedRole).toBool();
    write(row->text(RemarkColumn), rest.width(), Qt::AlignTrailing,
          isStressed ? theme.bad : theme.mutedText, isStressed ? QFont::DemiBold : QFont::Normal);
}

void MoveList::keyPressEvent(QKeyEvent* event)
{
    if (event->key() >= Qt::Key_1 && event->key() <= Qt::Key_9)
        event->ignore(); // they name cells
    else
        QTreeWidget::keyPressEvent(event);
}

void MoveList::fill()
{
    const QSignalBlocker onlyShowing(this);
    clear();
    m_rows.clear();
    addRow(GameTree::root, 0, invisibleRootItem());
    addLineAfter(GameTree::root, 1, invisibleRootItem());
    expandAll();
}

QTreeWidgetItem* MoveList::addRow(GameTree::Node node, int number, QTreeWidgetItem* parent)
{
    const Mark side = Game(m_tree.start()).sideOfMove(number - 1);
    const QString text =
        node == GameTree::root
            ? tr("Start")
            : QString("%1.  %2  %3")
                  .arg(number)
                  .arg(GameText::side(side, m_tree.start().rules()), toText(m_tree.moveOf(node)));
    auto* row = new QTreeWidgetItem(parent, {text});
    row->setData(MoveColumn, NodeRole, node);
    row->setData(MoveColumn, NumberRole, number);
    row->setData(MoveColumn, SideRole, static_cast<int>(side));
    m_rows.insert(node, row);
    return row;
}

/// `number` is that of the move after `node`.
void MoveList::addLineAfter(GameTree::Node node, int number, QTreeWidgetItem* parent)
{
    for (;; ++number) {
        const GameTree::Node next = m_tree.nextAfter(node);
        QTreeWidgetItem* above = next == node ? m_rows.value(node) : addRow(next, number, parent);
        for (const GameTree::Node other : m_tree.childrenOf(node)) {
            if (other == next)
                continue;
            addLineAfter(other, number + 1, addRow(other, number, above));
            setRemark(other, tr("Variation"), false);
        }
        if (next == node)
            return;
        node = next;
    }
}

} // namespace ttt
