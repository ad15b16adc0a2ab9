#pragma once

#include "storage/storage.h"

#include <QAbstractTableModel>

namespace ttt {

/// The games of the history, the latest first. They are read as they are scrolled to, so any
/// number opens at once.
class GamesTable : public QAbstractTableModel {
    Q_OBJECT

public:
    /// `storage` outlives the table.
    GamesTable(Storage& storage, QObject* parent);

    void reload() { fetch(0); }
    /// Null if there is no such row.
    const HistoryEntry* entryAt(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

private:
    static QStringList headings();
    static QString resultOf(const HistoryEntry& entry);
    static QString helpOf(const GameRecord& record);
    void fetch(int skipped);

    Storage& m_storage;
    std::vector<HistoryEntry> m_games;
    bool m_hasMore = false;
    int m_latestRequest = 0;
};

} // namespace ttt
