#pragma once

#include "storage/storage_error.h"

#include <QCoreApplication>

namespace ttt {

/// What went wrong with the program's own data, in the player's language.
class StorageText {
    Q_DECLARE_TR_FUNCTIONS(StorageText)

public:
    static QString of(const StorageError& error);
};

} // namespace ttt
