#include "model/session.h"

#include <QStandardPaths>

namespace ttt {

Folders Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

Session::Session(const Folders& folders, Seed seed, Seating seating)
    : m_folders(folders),
      m_settingsStore(folders.config.filePath("settings.json"), settingsFormat, errorHandler()),
      m_settings(loadSettings(m_settingsStore)), m_autosave(folders.data, errorHandler()),
      m_history(folders.data, errorHandler()), m_random(seed),
      m_game(m_random.nextSeed(), std::move(seating))
{
    connect(&m_game, &GameModel::finished, this, &Session::updateHistory);
    connect(&m_game, &GameModel::reopened, this, &Session::updateHistory);
    connect(&m_game, &GameModel::changed, this, &Session::save);
}

void Session::start()
{
    m_started = true;
    for (const StorageError& error : std::as_const(m_errors))
        emit storageFailed(error);
    m_history.synchronise();

    GameState state{{Game(Position(m_settings.rules)), m_settings.lineup}};
    if (const auto resumed = m_autosave.load()) {
        state = resumed->state;
        m_historyId = resumed->historyId;
        if (resumed->historyPending && !state.isOver())
            m_history.withdraw(std::exchange(m_historyId, {}));
        else if (resumed->historyPending && !m_history.contains(m_historyId))
            m_history.record(m_historyId, state.asPlayed());
    }
    borrowPlayers(state.lineup());
    m_settings.rules = state.game().rules();
    m_settings.lineup = state.lineup();
    m_game.setTimeControl(m_settings.timeControl);
    emit settingsChanged(m_settings);
    m_game.begin(state);
}

Score Session::score() const
{
    return m_history.score(Pairing::of(m_settings.rules, m_settings.lineup));
}

HistorySnapshot Session::history()
{
    m_history.synchronise();
    emit scoreChanged(score());
    return m_history.snapshot();
}

JsonStore Session::openStore(const QString& kind)
{
    return {m_folders.data.filePath(kind + ".json"), practiceFormat, errorHandler()};
}

void Session::newGame()
{
    const bool swap = m_settings.swapSides && m_game.state().isOver();
    beginAfresh(swap ? m_settings.lineup.withSidesSwapped() : m_settings.lineup);
}

void Session::open(const GameRecord& record)
{
    borrowPlayers(record.lineup);
    begin({.record = record, .scored = !record.game.position().isTerminal()});
}

void Session::setSettings(const Settings& settings)
{
    if (settings.lineup != m_settings.lineup)
        m_ownLineup.reset(); // choosing players makes them one's own
    adopt(settings);
    if (settings.rules != m_game.state().game().rules())
        beginAfresh(settings.lineup);
    else
        m_game.setLineup(settings.lineup);
}

void Session::setPlayer(Mark side, const Player& player)
{
    Settings settings = m_settings;
    settings.lineup.players[side] = player;
    setSettings(settings);
}

void Session::resetScore()
{
    m_history.resetScore(Pairing::of(m_settings.rules, m_settings.lineup));
    emit scoreChanged(score());
}

void Session::clearHistory()
{
    m_history.clear();
    announceHistory();
}

void Session::repairHistory()
{
    m_history.repair();
    emit scoreChanged(score());
}

void Session::borrowPlayers(const Lineup& lineup)
{
    if (!m_ownLineup && lineup != m_settings.lineup)
        m_ownLineup = m_settings.lineup;
}

/// From the empty board, with `lineup` unless it was only borrowed.
void Session::beginAfresh(const Lineup& lineup)
{
    const Lineup own = std::exchange(m_ownLineup, std::nullopt).value_or(lineup);
    begin({{Game(Position(m_settings.rules)), own}});
}

void Session::begin(const GameState& state)
{
    Settings settings = m_settings;
    settings.rules = state.game().rules();
    settings.lineup = state.lineup();
    adopt(settings);
    m_historyId = QUuid();
    m_history.synchronise(); // takes in other windows' games, and retries what could not be written
    m_game.begin(state);
}

void Session::adopt(const Settings& settings)
{
    Settings stored = settings;
    stored.lineup = m_ownLineup.value_or(settings.lineup);
    m_settingsStore.save(toJson(stored)); // even if unchanged, as the last attempt may have failed
    if (std::exchange(m_settings, settings) == settings)
        return;
    m_game.setTimeControl(m_settings.timeControl);
    emit settingsChanged(m_settings);
}

/// Records the game that has just finished, or withdraws the one that has just been reopened.
/// The intent is saved first, so that start() can complete it after a crash in between.
void Session::updateHistory()
{
    const GameState& state = m_game.state();
    if (!state.scored)
        return;
    if (state.isOver())
        m_historyId = QUuid::createUuid();
    m_autosave.save({state, m_historyId, true});
    if (state.isOver())
        m_history.record(m_historyId, state.record);
    else
        m_history.withdraw(std::exchange(m_historyId, {}));
    announceHistory();
}

void Session::announceHistory()
{
    emit scoreChanged(score());
    emit historyChanged();
}

void Session::save()
{
    m_autosave.save({m_game.state(), m_historyId, m_history.isWaitingToWrite(m_historyId)});
    emit scoreChanged(score());
}

StorageErrorHandler Session::errorHandler()
{
    return [this](const StorageError& error) {
        // A full disk fails every file alike, and is one piece of news.
        const QString cause =
            error.kind == StorageError::Kind::CannotWrite ? QString() : error.path + error.detail;
        if (m_errors.contains(cause))
            return;
        m_errors.insert(cause, error);
        if (m_started)
            emit storageFailed(error);
    };
}

} // namespace ttt
