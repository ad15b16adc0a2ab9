#pragma once

#include <QIcon>

namespace ttt {

enum class Glyph { New, Undo, Redo, Hint, Settings, Play, Pause, First, Previous, Next, Last };

/// A line icon, painted in the current theme at whatever size is asked for.
QIcon iconOf(Glyph glyph);

} // namespace ttt
