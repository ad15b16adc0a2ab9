#include "storage/json_store.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace ttt {

JsonStore::JsonStore(QString path, FileFormat format, StorageErrorHandler onError)
    : m_path(std::move(path)), m_format(format), m_onError(std::move(onError))
{
}

QJsonObject JsonStore::load()
{
    if (m_wanted)
        return *m_wanted;
    m_onDisk = {};
    m_mayWrite = true;
    if (!QFileInfo::exists(m_path))
        return {};
    constexpr qsizetype mostBytes = 50'000'000; // far beyond any that we write
    const auto text = readTextFile(m_path, mostBytes);
    const auto document = text ? parseDocument(*text, m_format) : text.error();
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
    if (!setAsideIfDamaged())
        return false;
    if (!m_wanted || !m_mayWrite || m_wanted == m_onDisk)
        return true;
    auto error = makeFolderFor(m_path);
    if (!error)
        error = replaceFile(m_path, QJsonDocument(*m_wanted).toJson());
    if (error)
        m_onError({StorageError::Kind::CannotWrite, m_path, error->reason});
    else
        m_onDisk = *m_wanted;
    return !error;
}

} // namespace ttt
