#pragma once

#include "ui/classroom/explorer/node_painter.h"

namespace ttt::explorer {

struct TreeStyle {
    Theme theme;
    Content content = Content::Progress;
    std::optional<int> chosen{}; ///< In TreePicture::nodes().
    /// How far α and β have come on their way down to the current node, from 0 to 1.
    std::optional<qreal> passingDown{};
};

/// Draws the edges and nodes that lie in `visible`. The background is the caller's.
void paintTree(Canvas& canvas, const textbook::TraceCursor& cursor, const TreePicture& picture,
               const TreeStyle& style, const QRectF& visible);

/// Writes MAX or MIN, and whose turn that is, in the middle of `rect`.
void paintLayerName(Canvas& canvas, const textbook::State& root, int layer, const Theme& theme,
                    const QRectF& rect);

} // namespace ttt::explorer
