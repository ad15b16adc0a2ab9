#pragma once

#include "storage/file_format.h"
#include "storage/storage_error.h"

#include <QJsonObject>

namespace ttt {

/// One small file of the program's own. It is never overwritten while it holds something that
/// could not be read: a damaged file is first set aside, and a newer version's is left untouched.
class JsonStore {
public:
    JsonStore(QString path, FileFormat format, StorageErrorHandler onError);

    /// Empty if there is no file, or none that can be used.
    QJsonObject load();
    /// For a file that load() accepted but whose content makes no sense.
    void setAsideAsDamaged();
    /// Writes nothing if the file already has this content.
    void save(const QJsonObject& content);

private:
    QString m_path;
    FileFormat m_format;
    StorageErrorHandler m_onError;
    QJsonObject m_onDisk;
    bool m_mayWrite = true;
};

} // namespace ttt
