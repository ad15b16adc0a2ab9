#pragma once

#include "formats/json_document.h"
#include "storage/safe_write.h"
#include "storage/storage_error.h"

#include <QJsonObject>

namespace ttt {

/// One small file of the program's own. It is never overwritten while it holds something that
/// could not be read: a damaged file is first set aside, and a newer version's is left untouched.
class JsonStore {
public:
    JsonStore(QString path, FileFormat format, StorageErrorHandler onError);

    /// What was last set, or else the file's content. Empty if there is no file that can be used.
    QJsonObject load();
    /// For a file that load() accepted but whose content makes no sense.
    void setAsideAsDamaged();
    /// As last read or written.
    const QJsonObject& onDisk() const { return m_onDisk; }

    /// Keeps the content for save().
    void set(const QJsonObject& content) { m_wanted = inEnvelope(content, m_format); }
    /// False if the content is still waiting, and it is worth trying again.
    bool save();

private:
    bool setAsideIfDamaged();

    QString m_path;
    FileFormat m_format;
    StorageErrorHandler m_onError;
    QJsonObject m_onDisk;
    std::optional<QJsonObject> m_wanted;
    bool m_mayWrite = true;               ///< False if it is unreadable, or a newer version's.
    std::optional<StorageError> m_damage; ///< Until the file has been set aside.
};

} // namespace ttt
