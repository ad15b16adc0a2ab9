#pragma once

#include "storage/json_document.h"

#include <QCoreApplication>

namespace ttt {

/// What went wrong and why, as plain-text sentences in the player's language.
class ErrorText {
    Q_DECLARE_TR_FUNCTIONS(ErrorText)

public:
    static QString of(RulesError error);
    static QString of(PositionError error);
    static QString of(MoveError error, const QString& cell);
    static QString of(const NotationError& error);
    static QString of(const FileError& error);

private:
    static QString of(SyntaxError error, const QString& text);
};

} // namespace ttt
