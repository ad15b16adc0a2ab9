#pragma once

class QString;
class QWidget;

namespace ttt {

/// Has a screen reader say `text`, unless `source`'s window is hidden.
void announce(QWidget* source, const QString& text);

} // namespace ttt
