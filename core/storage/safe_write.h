#pragma once

// Writes that either happen in full or leave the file as it was.

#include "rules/expected.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QIODevice;

namespace ttt {

struct WriteError {
    QString reason; ///< In the system's words. Empty if it gave none.
};

[[nodiscard]] std::optional<WriteError> replaceFile(const QString& path, const QByteArray& content);
/// For content too large to hold. `write` returns whether it wrote all of it.
[[nodiscard]] std::optional<WriteError> replaceFile(const QString& path,
                                                    const std::function<bool(QIODevice&)>& write);

[[nodiscard]] std::optional<WriteError> appendToFile(const QString& path,
                                                     const QByteArray& content);

[[nodiscard]] std::optional<WriteError> makeFolderFor(const QString& path);

/// Copies a damaged file to an unused name beside it, and returns that name.
Expected<QString, WriteError> setAside(const QString& path);

} // namespace ttt
