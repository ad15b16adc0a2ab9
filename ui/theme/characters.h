#pragma once

// A small drawn character for each level: a die, a chick, a fox, an owl and a robot. And the cup
// that they play a match for.

#include "engine/level.h"

#include <QIcon>

class QPainter;

namespace ttt {

enum class Mood { Calm, Thinking, Glad, Sorry };

/// `square` is filled, but for a small margin.
void paintCharacter(QPainter& painter, Level level, const QRectF& square, Mood mood = Mood::Calm);
/// With no level, a human.
QIcon characterIcon(std::optional<Level> level);

QColor cupGold();
void paintCup(QPainter& painter, const QRectF& square, const QColor& colour);

} // namespace ttt
