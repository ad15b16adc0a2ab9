#pragma once

// Writes that either happen in full or leave the file as it was.

#include "rules/expected.h"

#include <QByteArray>
#include <QString>

#include <optional>

namespace ttt {

struct WriteError {
    QString reason; ///< In the system's words.
};

[[nodiscard]] std::optional<WriteError> replaceFile(const QString& path, const QByteArray& content);

/// The caller keeps other writers out.
[[nodiscard]] std::optional<WriteError> appendToFile(const QString& path,
                                                     const QByteArray& content);

/// Copies a damaged file to an unused name beside it, and returns that name.
Expected<QString, WriteError> setAside(const QString& path);

} // namespace ttt
