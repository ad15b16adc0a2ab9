#include "ui/games/games_table.h"

#include "model/autosave.h"
#include "players/player_text.h"
#include "rules/game_text.h"

#include <QLocale>

namespace ttt {

GamesTable::GamesTable(Storage& storage, QObject* parent)
    : QAbstractTableModel(parent), m_storage(storage)
{
}

const HistoryEntry* GamesTable::entryAt(int row) const
{
    return row >= 0 && row < std::ssize(m_games) ? &m_games[row] : nullptr;
}

bool GamesTable::canFetchMore(const QModelIndex& parent) const
{
    return m_hasMore && !parent.isValid();
}

void GamesTable::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent))
        fetch(rowCount({}));
}

void GamesTable::fetch(int skipped)
{
    constexpr int pageSize = 200;
    m_hasMore = false;
    const auto read = [skipped](Archive& archive) {
        return archive.history.latest(skipped, pageSize);
    };
    m_storage.ask(
        this, read,
        [this, skipped, request = ++m_latestRequest](const std::vector<HistoryEntry>& page) {
            if (request != m_latestRequest)
                return;
            m_hasMore = std::ssize(page) == pageSize;
            if (skipped == 0) {
                beginResetModel();
                m_games = page;
                endResetModel();
            } else if (!page.empty()) {
                beginInsertRows({}, skipped, skipped + static_cast<int>(page.size()) - 1);
                m_games.insert(m_games.end(), page.begin(), page.end());
                endInsertRows();
            }
        });
}

int GamesTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_games.size());
}

int GamesTable::columnCount(const QModelIndex& parent) const
{
    static const auto count = static_cast<int>(headings().size());
    return parent.isValid() ? 0 : count;
}

QVariant GamesTable::data(const QModelIndex& index, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    const HistoryEntry& entry = m_games.at(index.row());
    const GameRecord& record = entry.record;
    enum class Column { Date, Game, Players, Result, Moves, Help }; // as in headings()
    switch (static_cast<Column>(index.column())) {
    case Column::Date: return QLocale().toString(dateOf(entry).toLocalTime(), QLocale::ShortFormat);
    case Column::Game: return GameText::rules(record.game.rules());
    case Column::Players:
        return PlayerText::playerInFull(record.lineup, Mark::X, record.game.rules()) + " – " +
               PlayerText::playerInFull(record.lineup, Mark::O, record.game.rules());
    case Column::Result: return resultOf(entry);
    case Column::Moves: return QString::number(record.game.moveCount());
    case Column::Help: break;
    }
    return helpOf(record);
}

QVariant GamesTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headings().at(section)
                                                                    : QVariant();
}

QStringList GamesTable::headings()
{
    return {tr("Date"), tr("Game"), tr("Players"), tr("Result"), tr("Moves"), tr("Helped by")};
}

QString GamesTable::resultOf(const HistoryEntry& entry)
{
    const GameRecord& record = entry.record;
    QString result = entry.kind == HistoryEntry::Kind::Unfinished
                         ? tr("Unfinished")
                         : PlayerText::outcome(record.game.result()->outcome, record.lineup);
    if (!entry.details["match"].isArray()) // stateOf() reads the whole game again
        return result;
    const GameState state = stateOf(entry);
    return (state.endsMatch() ? tr("%1 · Cup, %2–%3") : tr("%1 · Match, %2–%3"))
        .arg(result, QString::number(state.match()->x), QString::number(state.match()->o));
}

QString GamesTable::helpOf(const GameRecord& record)
{
    QStringList help;
    if (record.assistance.undo)
        help << tr("undo");
    if (record.assistance.hints)
        help << tr("hints");
    if (record.assistance.playersChanged)
        help << tr("a change of players");
    if (record.assistance.givenStart || record.game.start().markCount() > 0)
        help << tr("a given position");
    return help.join(", ");
}

} // namespace ttt
