#pragma once

// Which nodes of a game tree are shown, and where each goes.

#include "classroom/minimax/trace_cursor.h"

#include <QRectF>

#include <map>

namespace ttt::explorer {

/// The nodes that the learner has unfolded (true) or folded (false).
using Folds = std::map<textbook::Path, bool>;

/// How far down a tree is unfolded.
struct Unfolding {
    int depth = 0;
    bool isWhole = false;
};

/// The greatest depth down to which the game tree has at most `mostNodes`.
Unfolding unfoldingWithin(const textbook::Trace& trace, int mostNodes);

class TreePicture {
public:
    enum class Layout {
        /// The textbook drawing: a column for each leaf, and each parent midway over its children.
        OverLeaves,
        /// Each family is a centred row, so no node moves while the search goes on below it. At
        /// most one node in each layer may be unfolded.
        OneBranch
    };

    /// On paper, the places for values and for α and β are large enough to write in.
    enum class Medium { Screen, Paper };

    struct Node {
        textbook::NodeView view;
        int parent = -1;
        std::vector<int> children{}; ///< Empty while it is folded.
        bool onLine = false;         ///< See TraceCursor::line().
        bool isBox = false;          ///< A leaf that is drawn as its number alone.
        QPointF top{};               ///< The middle of its top edge.

        int layer() const { return static_cast<int>(view.path.size()); }
    };

    /// The room on the left for the names of the layers.
    static constexpr qreal gutter = 76;

    TreePicture() = default;
    /// Unfolded down to `depth` and along the cursor's line, except as `folds` says.
    TreePicture(const textbook::TraceCursor& cursor, Layout layout, int depth, const Folds& folds,
                Medium medium = Medium::Screen);

    /// Layer by layer, from left to right.
    const std::vector<Node>& nodes() const { return m_nodes; }
    std::optional<int> find(const textbook::Path& path) const;
    std::optional<int> nodeAt(QPointF point) const;
    Layout layout() const { return m_layout; }
    int layerCount() const { return m_layerCount; }
    /// Whether somebody is to move in that layer: false for the bottom one, if it is all leaves.
    bool hasChoiceIn(int layer) const;

    QRectF bounds() const { return {QPointF(), m_size}; }
    QRectF layerRect(int layer) const;

    // A node's parts, from the top. Edges run only between one layer's notes and the next's names.
    QRectF nameRect(const Node& node) const;
    QRectF shapeRect(const Node& node) const; ///< The board, the triangle or the box.
    QRectF valueRect(const Node& node) const;
    QRectF noteRect(const Node& node) const; ///< For α and β, each on a line.
    QRectF nodeRect(const Node& node) const; ///< All of them.

private:
    void unfold(const textbook::TraceCursor& cursor, int depth, const Folds& folds);
    qreal widthOf(const Node& node) const;
    qreal placeOverLeaves();
    qreal placeOneBranch(int mostInARow);
    qreal layerHeight() const;

    std::vector<Node> m_nodes;
    Layout m_layout = Layout::OverLeaves;
    QSizeF m_shapeSize;
    QSizeF m_valueSize;
    qreal m_noteHeight = 0;
    QSizeF m_size;
    int m_layerCount = 0;
};

} // namespace ttt::explorer
