#pragma once

#include "storage/json_document.h"
#include "storage/trouble.h"

#include <QCoreApplication>

namespace ttt {

/// What went wrong and why, as plain-text sentences in the player's language.
class ErrorWords {
    Q_DECLARE_TR_FUNCTIONS(ErrorWords)

public:
    static QString of(RulesError error);
    static QString of(PositionError error);
    static QString of(MoveError error, const QString& cell);
    static QString of(const NotationError& error);
    static QString of(const FileError& error);
    static QString of(const Trouble& trouble);

private:
    static QString of(SyntaxError error, const QString& text);
};

} // namespace ttt
