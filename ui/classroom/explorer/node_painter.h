#pragma once

#include "ui/classroom/explorer/canvas.h"
#include "ui/classroom/explorer/tree_picture.h"
#include "ui/theme/theme.h"

namespace ttt::explorer {

/// What is written on the nodes.
enum class Content {
    Progress, ///< All that the search knows.
    Results,  ///< Only what calls have returned, which leaves a learner something to work out.
    Worksheet,
    Key
};

/// Draws the nodes of one picture.
class NodePainter {
public:
    using Node = TreePicture::Node;

    NodePainter(Canvas& canvas, const textbook::TraceCursor& cursor, const TreePicture& picture,
                const Theme& theme, Content content)
        : m_canvas(canvas), m_cursor(cursor), m_picture(picture), m_theme(theme), m_content(content)
    {
    }

    /// Gives the lowest point that it has drawn on, for an edge to start from.
    qreal paint(const Node& node);
    /// Whether the node is shown as left out of the search.
    bool isFaint(const Node& node) const;
    /// Whether the node is shown as the top of a pruned branch.
    bool isCutOff(const Node& node) const;

private:
    QColor ink(const QColor& colour, const Node& node) const;
    void paintBoard(const Node& node);
    void paintTriangle(const Node& node);
    void paintBox(const Node& node);
    /// These two say whether there was anything to write.
    bool paintValue(const Node& node);
    bool paintNote(const Node& node);
    bool isOnPaper() const { return m_content == Content::Worksheet || m_content == Content::Key; }

    Canvas& m_canvas;
    const textbook::TraceCursor& m_cursor;
    const TreePicture& m_picture;
    const Theme& m_theme;
    Content m_content;
};

/// Two lines that fill `rect`.
void paintWindow(Canvas& canvas, const QRectF& rect, const QStringList& lines, const QColor& colour,
                 bool bold = false);

/// What is known about a node. A value is filled in, in its winner's colour. A bound is hollow and
/// has no colour, since the value may be quite another.
void paintStatus(Canvas& canvas, const textbook::NodeView& node, const QRectF& pill,
                 const Theme& theme);

} // namespace ttt::explorer
