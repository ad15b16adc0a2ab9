#pragma once

// The one scale of spacing and type that every screen is held to.

#include <QFont>

class QWidget;

namespace ttt {

/// In pixels.
namespace space {
constexpr int tight = 4;   ///< Between the parts of one thing.
constexpr int small = 8;   ///< Between things that belong together.
constexpr int medium = 12; ///< Between groups, and inside a card.
constexpr int large = 20;  ///< Round a page, and between its columns.
} // namespace space

namespace radius {
constexpr qreal control = 8;
constexpr qreal card = 14;
} // namespace radius

enum class TextStyle {
    Caption,
    Body,
    Strong,  ///< A name, or a heading within a panel.
    Title,   ///< Of a page, and the game's status.
    Display, ///< A score.
};

/// Keeps a widget's text in that style, as the size of the application's text changes too.
void setTextStyle(QWidget* widget, TextStyle style);
/// Enlarges all the text of a window by a factor, which is 1 for the usual size.
void setTextZoom(QWidget* window, qreal zoom);
/// Call it when the application's font has changed.
void renewTextStyles();

/// The unit for sizing windows and panels: a line of text, though not that of a very small font.
int roomyLineHeight(const QWidget* widget);

/// For text that is painted.
QFont scaledFont(QFont font, qreal scale, QFont::Weight weight = QFont::Normal);

} // namespace ttt
