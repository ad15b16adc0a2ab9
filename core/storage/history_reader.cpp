#include "storage/history_reader.h"

#include <QFile>

namespace ttt {

namespace {

constexpr int linesAtATime = 500;

QByteArray bytesBefore(QFile& file, qint64 end)
{
    const qint64 length = std::min<qint64>(end, 512);
    file.seek(end - length);
    return file.read(length);
}

} // namespace

HistoryReader::HistoryReader(QString path, StorageErrorHandler onError)
    : m_path(std::move(path)), m_onError(std::move(onError))
{
}

HistoryReader::State HistoryReader::readSome()
{
    QFile file(m_path);
    if (!file.exists()) {
        m_read = {};
        m_header.reset();
        m_state = State::UpToDate;
    } else if (!file.open(QIODevice::ReadOnly)) {
        m_onError({StorageError::Kind::CannotRead, m_path, file.errorString()});
        m_state = State::Unusable;
    } else {
        m_state = readHeader(file) ? readLines(file) : State::Unusable;
    }
    return m_state;
}

bool HistoryReader::readHeader(QFile& file)
{
    const auto header = HistoryHeader::fromLine(file.readLine(maxDocumentBytes));
    if (!header && header.error().kind == FileError::Kind::NewerVersion) {
        m_read = {};
        m_onError({StorageError::Kind::NewerVersion, m_path});
        return false;
    }
    const bool isSameFile = header ? m_header && m_header->id == header->id : !m_header;
    m_header = header ? std::optional(*header) : std::nullopt;
    if (!isSameFile || m_read.size == 0 || bytesBefore(file, m_read.size) != m_read.ending)
        startOver(file);
    return true;
}

void HistoryReader::startOver(QFile& file)
{
    m_read = {};
    if (m_header) {
        file.seek(0);
        m_read.size = file.readLine().size();
    }
}

HistoryReader::State HistoryReader::readLines(QFile& file)
{
    file.seek(m_read.size);
    m_read.damage.remove(m_read.size); // an unfinished last line gets another look
    for (int count = 0; count < linesAtATime && !file.atEnd(); ++count) {
        const QByteArray line = file.readLine();
        if (line.isEmpty()) {
            m_onError({StorageError::Kind::CannotRead, m_path, file.errorString()});
            return State::Unusable;
        }
        const auto entry = HistoryEntry::fromLine(line);
        if (entry)
            m_read.index.add(*entry, m_read.size);
        else
            m_read.damage.insert(m_read.size);
        if (!entry && !line.endsWith('\n'))
            break;
        m_read.size += line.size();
    }
    const State state = file.atEnd() ? State::UpToDate : State::Behind;
    m_read.ending = bytesBefore(file, m_read.size);
    return state;
}

} // namespace ttt
