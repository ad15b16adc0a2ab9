#include "ui/game/move_list.h"

#include "text/game_text.h"
#include "ui/common/live_text.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace ttt {

namespace {

enum MoveListColumn { MoveColumn, RemarkColumn };

GameTree::Node nodeOf(const QTreeWidgetItem* row)
{
    return row ? row->data(MoveColumn, Qt::UserRole).toInt() : GameTree::root;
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
    setIndentation(fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::MinimumExpanding);
    header()->setSectionResizeMode(QHeaderView::Stretch);

    connect(this, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* row) { emit nodeReached(nodeOf(row)); });
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(this, signal, this,
                [this](const QTreeWidgetItem* row) { emit nodeChosen(nodeOf(row)); });
    keepTranslated(this, [this] {
        setAccessibleName(tr("Moves"));
        const GameTree::Node current = nodeOf(currentItem());
        fill();
        setCurrentNode(current);
    });
}

void MoveList::setTree(const GameTree& tree)
{
    if (std::exchange(m_tree, tree) != tree)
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
    row->setData(MoveColumn, Qt::AccessibleTextRole, row->text(MoveColumn) + ", " + remark);
    row->setData(RemarkColumn, Qt::FontRole,
                 stressed ? scaledFont(font(), 1, QFont::Bold) : QVariant());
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
    const QString text = node == GameTree::root
                             ? tr("Start")
                             : QString("%1.  %2  %3")
                                   .arg(number)
                                   .arg(GameText::mark(side), GameText::cell(m_tree.moveOf(node)));
    auto* row = new QTreeWidgetItem(parent, {text});
    row->setData(MoveColumn, Qt::UserRole, node);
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
        if (std::exchange(node, next) == next)
            return;
    }
}

} // namespace ttt
