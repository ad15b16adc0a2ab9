#include "ui/statistics/games_table.h"

#include "words/game_words.h"

#include <QLocale>

namespace ttt {

void GamesTable::setGames(Games games, std::vector<int> shown)
{
    beginResetModel();
    m_games = std::move(games);
    m_shown = std::move(shown);
    endResetModel();
}

const GameRecord& GamesTable::recordAt(int row) const
{
    return m_games->at(m_shown.at(m_shown.size() - 1 - row));
}

int GamesTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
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
    const GameRecord& record = recordAt(index.row());
    const QStringList cells{
        QLocale().toString(record.finishedAt.toLocalTime(), QLocale::ShortFormat),
        GameWords::playerName(record.lineup, Mark::X),
        GameWords::playerName(record.lineup, Mark::O),
        GameWords::outcome(record.game.position(), record.lineup),
        QString::number(record.game.moveCount()),
        helpOf(record)};
    return cells.at(index.column());
}

QVariant GamesTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headings().at(section)
                                                                    : QVariant();
}

QStringList GamesTable::headings()
{
    return {tr("Date"),  GameWords::mark(Mark::X), GameWords::mark(Mark::O), tr("Result"),
            tr("Moves"), tr("Helped by")};
}

QString GamesTable::helpOf(const GameRecord& record)
{
    QStringList help;
    if (record.help.undo)
        help << tr("undo");
    if (record.help.hints)
        help << tr("hints");
    if (record.help.playersChanged)
        help << tr("a change of players");
    if (record.game.start().markCount() > 0)
        help << tr("a set-up position");
    return help.join(", ");
}

} // namespace ttt
