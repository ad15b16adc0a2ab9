#pragma once

#include <QCoreApplication>

#include <functional>

namespace ttt {

/// Something that went wrong with the program's own data. Play always goes on.
struct StorageError {
    enum class Kind { CannotWrite, CannotRead, Damaged, NotJson, NewerVersion };

    Kind kind = Kind::CannotWrite;
    QString path{};
    /// The system's reason, if it gave one. For Damaged and NotJson, the copy that was set aside.
    QString detail{};
    int line = 0; ///< For NotJson, where that is known.

    /// In the player's language.
    QString message() const;

    Q_DECLARE_TR_FUNCTIONS(StorageError)
};

using StorageErrorHandler = std::function<void(const StorageError&)>;

} // namespace ttt
