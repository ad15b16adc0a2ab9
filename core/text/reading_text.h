#pragma once

#include "formats/reader.h"

#include <QCoreApplication>

namespace ttt {

/// How typed text was read, or could be, as plain text in the player's language.
class ReadingText {
    Q_DECLARE_TR_FUNCTIONS(ReadingText)

public:
    /// A sentence on what was inferred. Empty if nothing was.
    static QString note(const Reading& reading);
    /// A short name for each of the error's readings: "From 0".
    static QStringList choices(const NotationError& error);
    /// Each name with its game: "From 0: b2 c3".
    static QStringList readings(const NotationError& error);
};

} // namespace ttt
