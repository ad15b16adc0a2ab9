#pragma once

#include <QString>

#include <functional>

namespace ttt {

/// Something that went wrong with the program's own data. Play always goes on.
struct StorageError {
    enum class Kind { CannotWrite, CannotRead, Damaged, NewerVersion };

    Kind kind = Kind::CannotWrite;
    QString path{};
    QString detail{}; ///< The system's reason, or for Damaged the path of the copy set aside.
};

using StorageErrorHandler = std::function<void(const StorageError&)>;

} // namespace ttt
