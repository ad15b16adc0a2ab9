#pragma once

#include "model/settings.h"

#include <QColor>
#include <QPalette>

namespace ttt {

/// Every colour the program paints with. All but `outline` and `shadow` are legible on both
/// backgrounds: `grid` and `o` as shapes, the others as text.
struct Theme {
    QColor window;  ///< Behind everything.
    QColor surface; ///< Boards, cards and fields.
    QColor outline; ///< The edge of a card; decoration only.
    QColor shadow;  ///< Under a panel. It is see-through.
    QColor grid;
    QColor text;
    QColor mutedText;
    QColor x; ///< Also the accent for focus and selection.
    QColor o;
    QColor oText; ///< An orange that is dark enough for text would make a dull mark.
    QColor good;
    QColor bad;

    static const Theme& light();
    static const Theme& dark();
    static const Theme& highContrast();
    /// The one in use. Read it while painting, since it can change at any time.
    static const Theme& current();

    QColor of(Mark mark) const { return mark == Mark::X ? x : o; }
    QColor textOf(Mark mark) const { return mark == Mark::X ? x : oText; }
    QColor of(Value value) const;
    /// `surface` with a little of `colour` in it. Text is legible on it.
    QColor tint(const QColor& colour) const;
    QPalette palette() const;
};

/// Restyles the whole application. ThemeChoice::System goes on following the desktop.
void applyTheme(ThemeChoice choice);

/// Enlarges all text, for a large window, on top of the size that the desktop asks for.
void setApplicationZoom(qreal zoom);
qreal applicationZoom();

QColor withAlpha(QColor colour, qreal alpha);

} // namespace ttt
