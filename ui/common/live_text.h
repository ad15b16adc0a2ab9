#pragma once

// Labels and names, as they are seen and as screen readers hear them.

#include "ui/theme/scale.h"

#include <QLabel>

namespace ttt {

/// Has a screen reader say `text`, unless `source`'s window is hidden.
void announce(QWidget* source, const QString& text);

/// Sets the name only if it differs, since each setting is an event for screen readers.
void updateAccessibleName(QWidget* widget, const QString& name);

/// A wrapping label that shows its text as typed, never as markup. Give it no accessible name:
/// that would stop it reporting changes of its text.
class PlainLabel : public QLabel {
    Q_OBJECT

public:
    explicit PlainLabel(QWidget* parent = nullptr);

    void setMuted() { setForegroundRole(QPalette::PlaceholderText); }
    /// Sets the text and announces it.
    void say(const QString& text);
    /// A least height, so that its neighbours stay put when its text changes.
    void reserveLines(int lines) { m_reservedLines = lines; }

    int heightForWidth(int width) const override;

private:
    int m_reservedLines = 0;
};

/// A button's or menu's text without its "&" or "(&N)", and without a trailing ellipsis.
QString withoutMnemonic(QString text);

} // namespace ttt
