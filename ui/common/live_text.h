#pragma once

// Text that follows the language, and text that screen readers hear.

#include "ui/common/announcement.h"
#include "ui/theme/scale.h"

#include <QLabel>

#include <functional>

namespace ttt {

/// Runs `setTexts` now, and again whenever the language changes while `owner` lives.
void keepTranslated(QWidget* owner, std::function<void()> setTexts);

/// Says how the sides are shown and named within `area`: as Black and White, or as X and O. To the
/// widgets there, a change is one of language.
void setShowsStones(QWidget* area, bool stones);
bool showsStones(const QWidget* widget);
/// `sentence` as it reads in `widget`'s area, if it has one. PlainLabel and announce() call it.
QString worded(const QWidget* widget, const QString& sentence);

/// Sets the name only if it differs, since each setting is an event for screen readers.
void updateAccessibleName(QWidget* widget, const QString& name);

/// Gives a button that shows only an icon its name, as a tool tip too.
void nameIconButton(QWidget* button, const QString& name);

/// A wrapping label that shows its text as typed, never as markup. Give it no accessible name:
/// that would stop it reporting changes of its text.
class PlainLabel : public QLabel {
    Q_OBJECT

public:
    explicit PlainLabel(QWidget* parent = nullptr);

    void setMuted() { setForegroundRole(QPalette::PlaceholderText); }
    // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method): QLabel's is not virtual
    void setText(const QString& text) { QLabel::setText(worded(this, text)); }
    /// Sets the text and announces it.
    void say(const QString& text);
    /// Keeps room for a text that changes, so that its neighbours stay put. A longer one still
    /// fits.
    void reserveLines(int lines) { m_reservedLines = lines; }

    int heightForWidth(int width) const override;

private:
    int m_reservedLines = 0;
};

/// A button's or menu's text without its "&" or "(&N)", and without a trailing ellipsis.
QString withoutMnemonic(QString text);

} // namespace ttt
