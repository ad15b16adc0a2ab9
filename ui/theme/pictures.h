#pragma once

// The SVG files of resources/pictures/, by their names.

#include "engine/level.h"

#include <QIcon>

namespace ttt {

/// Each character's file has a group for each.
enum class Mood { Calm, Thinking, Glad, Sorry };

inline constexpr QColor gold(0xe0, 0xa0, 0x10);

/// What the file draws in `currentColor` is drawn in `colour`.
void paintPicture(QPainter& painter, const QString& name, const QRectF& square,
                  const QColor& colour = {}, Mood mood = Mood::Calm);

/// It follows the theme, and is sharp at any size.
QIcon iconOf(const QString& name);

/// With no level, a human.
inline QIcon characterIcon(std::optional<Level> level)
{
    return iconOf(level ? keyOf(*level) : "human");
}

} // namespace ttt
