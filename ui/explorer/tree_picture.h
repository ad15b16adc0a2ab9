#pragma once

// Which nodes of a search tree are shown, and where each goes.

#include "learn/search/trace_cursor.h"

#include <QRectF>

#include <map>

namespace ttt::explorer {

/// The nodes that the learner has unfolded (true) or folded (false).
using Folds = std::map<textbook::Path, bool>;

class TreePicture {
public:
    struct Node {
        textbook::NodeView view;
        int parent = -1;
        std::vector<int> children{}; ///< Empty while it is folded.
        bool onLine = false;         ///< See TraceCursor::line().
        qreal column = 0;

        int layer() const { return static_cast<int>(view.path.size()); }
    };

    /// The room on the left for the names of the layers.
    static constexpr qreal gutter = 84;

    TreePicture() = default;
    /// A small tree is shown whole. Any other is unfolded along the moment's line, and `folds` must
    /// leave it at most one unfolded node in each layer.
    TreePicture(const textbook::TraceCursor& moment, const Folds& folds);

    /// Layer by layer, from left to right.
    const std::vector<Node>& nodes() const { return m_nodes; }
    std::optional<int> find(const textbook::Path& path) const;
    std::optional<int> nodeAt(QPointF point) const;
    bool isWhole() const { return m_whole; }
    bool isFinished() const { return m_finished; }
    int layerCount() const { return m_layerCount; }

    QRectF bounds() const;
    QRectF layerRect(int layer) const;
    QRectF boardRect(const Node& node) const;
    /// The board with its move above and its value below.
    QRectF nodeRect(const Node& node) const;

private:
    void unfold(const textbook::TraceCursor& moment, const Folds& folds);
    void placeOverLeaves(int index);
    void placeInRows();
    qreal columnWidth() const;
    qreal layerHeight() const;

    std::vector<Node> m_nodes;
    QSizeF m_boardSize;
    int m_columnCount = 0;
    int m_layerCount = 0;
    bool m_whole = false;
    bool m_finished = false;
};

} // namespace ttt::explorer
