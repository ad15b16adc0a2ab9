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
};

/// Draws what lies in `visible`: a band for each layer, the edges and the nodes. The names of the
/// layers keep to its left edge, over whatever is there.
void paintTree(QPainter& painter, const textbook::TraceCursor& cursor, const TreePicture& picture,
               const TreeStyle& style, const QRectF& visible);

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
