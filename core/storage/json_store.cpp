#include "storage/json_store.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace ttt {

namespace {

Expected<QJsonObject, FileError> readStore(const QString& path, const FileFormat& format)
{
    const auto bytes = readSmallFile(path);
    if (!bytes)
        return bytes.error();
    const auto text = decodeText(*bytes);
    if (!text)
        return text.error();
    return parseDocument(*text, format);
}

} // namespace

JsonStore::JsonStore(QString path, FileFormat format, StorageErrorHandler onError)
    : m_path(std::move(path)), m_format(format), m_onError(std::move(onError))
{
}

QJsonObject JsonStore::load()
{
    m_onDisk = {};
    m_mayWrite = true;
    if (!QFileInfo::exists(m_path))
        return {};
    const auto document = readStore(m_path, m_format);
    if (document) {
        m_onDisk = *document;
    } else if (document.error().kind == FileError::Kind::NewerVersion) {
        m_mayWrite = false;
        m_onError({StorageError::Kind::NewerVersion, m_path});
    } else if (document.error().kind == FileError::Kind::CannotRead) {
        m_mayWrite = false;
        m_onError({StorageError::Kind::CannotRead, m_path, document.error().detail});
    } else {
        const bool knowsLine = document.error().kind == FileError::Kind::BadJson;
        m_damage = {.kind = StorageError::Kind::NotJson,
                    .line = knowsLine ? document.error().detail.toInt() : 0};
        setAsideIfDamaged();
    }
    return m_onDisk;
}

void JsonStore::setAsideAsDamaged()
{
    m_damage = {StorageError::Kind::Damaged};
    setAsideIfDamaged();
}

/// False if the copy cannot be made now, and the damaged file is still in its place.
bool JsonStore::setAsideIfDamaged()
{
    if (m_damage && QFileInfo::exists(m_path)) {
        const auto copy = setAside(m_path);
        if (!copy) {
            m_onError({StorageError::Kind::CannotWrite, m_path, copy.error().reason});
            return false;
        }
        QFile::remove(m_path);
        m_onDisk = {};
        m_onError({m_damage->kind, m_path, *copy, m_damage->line});
    }
    m_damage.reset();
    return true;
}

bool JsonStore::save()
{
    if (m_changes.empty())
        return true;
    const FileLock lock(m_path);
    if (lock.error())
        m_onError({StorageError::Kind::CannotWrite, m_path, lock.error()->reason});
    if (!lock.isHeld() || !setAsideIfDamaged())
        return false;
    QJsonObject content = load();
    for (const Change& change : m_changes)
        change(content);
    if (!write(content))
        return false;
    m_changes.clear();
    return true;
}

bool JsonStore::write(const QJsonObject& content)
{
    const QJsonObject document = inEnvelope(content, m_format, content["version"].toInt(1));
    if (!setAsideIfDamaged())
        return false;
    if (!m_mayWrite || document == m_onDisk)
        return true;
    auto error = makeFolderFor(m_path);
    if (!error)
        error = replaceFile(m_path, QJsonDocument(document).toJson());
    if (error)
        m_onError({StorageError::Kind::CannotWrite, m_path, error->reason});
    else
        m_onDisk = document;
    return !error;
}

} // namespace ttt
