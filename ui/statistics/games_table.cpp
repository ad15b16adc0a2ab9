#include "ui/statistics/games_table.h"

#include "text/game_text.h"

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
    enum class Column { Date, X, O, Result, Moves, Help }; // as in headings()
    switch (static_cast<Column>(index.column())) {
    case Column::Date:
        return QLocale().toString(record.finishedAt.toLocalTime(), QLocale::ShortFormat);
    case Column::X: return GameText::playerName(record.lineup, Mark::X);
    case Column::O: return GameText::playerName(record.lineup, Mark::O);
    case Column::Result: return GameText::outcome(record.game.result()->outcome, record.lineup);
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
    return {tr("Date"),  GameText::mark(Mark::X), GameText::mark(Mark::O), tr("Result"),
            tr("Moves"), tr("Helped by")};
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
    if (record.game.start().markCount() > 0)
        help << tr("a set-up position");
    return help.join(", ");
}

} // namespace ttt
