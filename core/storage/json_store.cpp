#include "storage/json_store.h"

#include "storage/json_document.h"
#include "storage/safe_write.h"

#include <QDir>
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
        setAsideAsDamaged();
    }
    return m_onDisk;
}

void JsonStore::setAsideAsDamaged()
{
    const auto copy = setAside(m_path);
    m_mayWrite = static_cast<bool>(copy);
    if (!copy) {
        m_onError({StorageError::Kind::CannotWrite, m_path, copy.error().reason});
        return;
    }
    QFile::remove(m_path);
    m_onDisk = {};
    m_onError({StorageError::Kind::Damaged, m_path, *copy});
}

void JsonStore::save(const QJsonObject& content)
{
    const QJsonObject document = inEnvelope(content, m_format, 1);
    if (!m_mayWrite || document == m_onDisk)
        return;
    QDir().mkpath(QFileInfo(m_path).path());
    if (const auto error = replaceFile(m_path, QJsonDocument(document).toJson()))
        m_onError({StorageError::Kind::CannotWrite, m_path, error->reason});
    else
        m_onDisk = document;
}

} // namespace ttt
