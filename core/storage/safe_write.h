#pragma once

// Writes that either happen in full or leave the file as it was.

#include "rules/expected.h"

#include <QLockFile>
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

/// The caller keeps other writers out.
[[nodiscard]] std::optional<WriteError> appendToFile(const QString& path,
                                                     const QByteArray& content);

[[nodiscard]] std::optional<WriteError> makeFolderFor(const QString& path);

/// Copies a damaged file to an unused name beside it, and returns that name.
Expected<QString, WriteError> setAside(const QString& path);

/// Keeps other processes from changing a file while it lives. It also makes the file's folder.
class FileLock {
public:
    /// Waits only a moment for another holder.
    explicit FileLock(const QString& path);

    bool isHeld() const { return m_lock.isLocked(); }
    /// Why it is not held. Empty if it is, or if another process merely has it for now.
    const std::optional<WriteError>& error() const { return m_error; }

private:
    QLockFile m_lock;
    std::optional<WriteError> m_error;
};

} // namespace ttt
