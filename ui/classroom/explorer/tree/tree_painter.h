#pragma once

// Draws a game tree, on the screen and on paper alike.

#include "ui/classroom/explorer/tree/tree_picture.h"
#include "ui/theme/theme.h"

class QPainter;

namespace ttt::explorer {

/// What is written on the nodes.
enum class Content {
    Progress, ///< All that the search knows.
    Results,  ///< Only what calls have returned, which leaves a learner something to work out.
    Worksheet,
    Key
};

struct TreeStyle {
    Theme theme;
    Content content = Content::Progress;
    std::optional<int> chosen{}; ///< In TreePicture::nodes().
    /// How far α and β have come on their way down to the current node, from 0 to 1.
    std::optional<qreal> passingDown{};
};

/// Draws the edges and nodes that lie in `visible`. The background is the caller's.
void paintTree(QPainter& painter, const textbook::TraceCursor& cursor, const TreePicture& picture,
               const TreeStyle& style, const QRectF& visible);

/// Writes MAX or MIN, and whose turn that is, in the middle of `rect`.
void paintLayerName(QPainter& painter, const textbook::State& root, int layer, const Theme& theme,
                    const QRectF& rect);

/// What is known about a node. A value is filled in, in its winner's colour. A bound is hollow and
/// has no colour, since the value may be quite another.
void paintStatus(QPainter& painter, const textbook::NodeView& node, const QRectF& pill,
                 const Theme& theme);

/// Text that is part of a picture, and so takes its size from the picture.
struct Label {
    QString text;
    qreal size = 13;
    QColor colour = Qt::black;
    bool bold = false;
};

/// One line, centred, and smaller than its size if it would not fit the width.
void drawLabel(QPainter& painter, const QRectF& rect, const Label& label);

} // namespace ttt::explorer
