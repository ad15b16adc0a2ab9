#pragma once

#include "formats/json_document.h"
#include "formats/reader.h"

#include <QCoreApplication>

namespace ttt {

/// What went wrong and why, as plain-text sentences in the player's language.
class ErrorText {
    Q_DECLARE_TR_FUNCTIONS(ErrorText)

public:
    static QString of(RulesError error);
    static QString of(PositionError error, const Rules& rules = {});
    static QString of(MoveError error, const QString& cell);
    static QString of(const NotationError& error);
    static QString of(const FileError& error);
    /// Why a cell that the player chose on the board cannot be played.
    static QString refusal(MoveError error, Cell cell);

private:
    static QString of(SyntaxError error, const QString& text);
};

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
