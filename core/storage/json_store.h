#pragma once

#include "storage/json_document.h"
#include "storage/safe_write.h"
#include "storage/storage_error.h"

#include <QJsonObject>

namespace ttt {

/// One small file of the program's own. It is never overwritten while it holds something that
/// could not be read: a damaged file is first set aside, and a newer version's is left untouched.
class JsonStore {
public:
    using Change = std::function<void(QJsonObject&)>;

    JsonStore(QString path, FileFormat format, StorageErrorHandler onError);

    /// Empty if there is no file, or none that can be used.
    QJsonObject load();
    /// For a file that load() accepted but whose content makes no sense.
    void setAsideAsDamaged();
    const QString& path() const { return m_path; }
    /// As last read or written.
    const QJsonObject& onDisk() const { return m_onDisk; }

    /// Keeps a change for save(), which makes it to whatever the file holds by then, so that two
    /// windows keep each other's changes. One that needs a later version sets "version".
    void change(Change change) { m_changes.push_back(std::move(change)); }
    /// False if changes are still waiting, and it is worth trying again.
    bool save();
    /// Replaces the content of a file that no other process writes. False as for save().
    bool write(const QJsonObject& content);

private:
    bool setAsideIfDamaged();

    QString m_path;
    FileFormat m_format;
    StorageErrorHandler m_onError;
    QJsonObject m_onDisk;
    std::vector<Change> m_changes;
    bool m_mayWrite = true;               ///< Not if it is unreadable, or a newer version's.
    std::optional<StorageError> m_damage; ///< Until the file has been set aside.
};

} // namespace ttt
