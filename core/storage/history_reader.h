#pragma once

#include "storage/history_index.h"
#include "storage/storage_error.h"

#include <QSet>

class QFile;

namespace ttt {

/// Keeps an index in step with the history file, reading only what was added. It takes no lock.
class HistoryReader {
public:
    enum class State {
        Behind, ///< There is more to read.
        UpToDate,
        Unusable ///< Unreadable, or a newer version's.
    };

    HistoryReader(QString path, StorageErrorHandler onError);

    /// Reads on for a few milliseconds, so that a long history never holds up a write.
    State readSome();
    State state() const { return m_state; }
    const HistoryIndex& index() const { return m_read.index; }
    /// Empty if there is no file, or its first line is no header.
    const std::optional<HistoryHeader>& header() const { return m_header; }
    /// Where the damaged lines begin. The last may only be another process's unfinished write.
    const QSet<qint64>& damage() const { return m_read.damage; }

private:
    struct Reading {
        HistoryIndex index{};
        qint64 size = 0;
        QByteArray ending{}; ///< The last bytes read, which are still there if it has only grown.
        QSet<qint64> damage{};
    };

    bool readHeader(QFile& file);
    void startOver(QFile& file);
    State readLines(QFile& file);

    QString m_path;
    StorageErrorHandler m_onError;
    State m_state = State::Behind;
    std::optional<HistoryHeader> m_header;
    Reading m_read;
};

} // namespace ttt
