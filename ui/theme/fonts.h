#pragma once

#include <QFont>

class QWidget;

namespace ttt {

QFont scaledFont(QFont font, qreal scale, QFont::Weight weight = QFont::Normal);

/// Keeps a widget's text at `scale` times the size of the application's, as that changes too.
void setEmphasis(QWidget* widget, qreal scale, QFont::Weight weight = QFont::Normal);
/// Call it when the application's font has changed.
void renewEmphasis();

} // namespace ttt
