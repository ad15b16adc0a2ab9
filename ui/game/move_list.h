#pragma once

#include "model/game_tree.h"

#include <QTreeWidget>

namespace ttt {

/// The moves of a game, one a row, with each variation indented below the move it replaces.
class MoveList : public QTreeWidget {
    Q_OBJECT

public:
    MoveList();

    void setTree(const GameTree& tree);
    /// Sends no signal.
    void setCurrentNode(GameTree::Node node);
    /// Shown beside the move. A stressed one is a mistake.
    void setRemark(GameTree::Node node, const QString& remark, bool stressed);
    QSize sizeHint() const override { return QSize(10, 3) * fontMetrics().height(); }
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// The player has moved to a row.
    void nodeReached(ttt::GameTree::Node node);
    /// The player has clicked a row, or pressed Enter on it.
    void nodeChosen(ttt::GameTree::Node node);

protected:
    bool event(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill();
    QTreeWidgetItem* addRow(GameTree::Node node, int number, QTreeWidgetItem* parent);
    void addLineAfter(GameTree::Node node, int number, QTreeWidgetItem* parent);

    GameTree m_tree;
    bool m_stones = false;
    QHash<GameTree::Node, QTreeWidgetItem*> m_rows;
};

} // namespace ttt
