#pragma once

#include "ui/explorer/tree_picture.h"

#include <QImage>

class QPainter;

namespace ttt::explorer {

/// Paints what lies in `visible`. The names of the layers keep to its left edge.
void paintTree(QPainter& painter, const TreePicture& picture, const QRectF& visible,
               std::optional<int> chosen);

/// All that is unfolded, at twice its natural size unless that would be enormous.
QImage toImage(const TreePicture& picture);

} // namespace ttt::explorer
