#pragma once

#include "storage/game_record.h"

#include <QAbstractTableModel>

#include <memory>

namespace ttt {

/// Past games, the latest first. Rows are worded only when shown, so any number opens at once.
class GamesTable : public QAbstractTableModel {
    Q_OBJECT

public:
    using Games = std::shared_ptr<const std::vector<GameRecord>>;
    using QAbstractTableModel::QAbstractTableModel;

    /// `shown` holds indexes into `games`, oldest first.
    void setGames(Games games, std::vector<int> shown);
    const GameRecord& recordAt(int row) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QStringList headings();
    static QString helpOf(const GameRecord& record);

    Games m_games;
    std::vector<int> m_shown;
};

} // namespace ttt
