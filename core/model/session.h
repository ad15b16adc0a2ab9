#pragma once

#include "model/autosave.h"
#include "model/game_model.h"
#include "model/settings.h"
#include "storage/history.h"

#include <QMap>

namespace ttt {

/// Where the program keeps its files.
struct Folders {
    QDir config;
    QDir data;

    /// The user's own, as QStandardPaths gives them.
    static Folders standard();
};

/// One window's game with all that outlasts it: the settings, the score and the history.
class Session : public QObject {
    Q_OBJECT

public:
    /// Reads the settings.
    Session(const Folders& folders, Seed seed, Seating seating = seat);

    /// Announces the settings and score, and resumes play. Call it once the views are connected.
    void start();

    GameModel& game() { return m_game; }
    const Settings& settings() const { return m_settings; }
    Score score() const;
    /// Includes what other windows have added.
    HistorySnapshot history();
    /// A store in the data folder whose trouble is reported like the session's own.
    JsonStore openStore(const QString& kind);
    Seed nextSeed() { return m_random.nextSeed(); }

public slots:
    void newGame();
    /// Plays on from a game that was opened, pasted or set up, under its rules and players.
    /// One that is already over does not count again. The next new game has the earlier players.
    void open(const ttt::GameRecord& record);
    /// New rules start a new game. Everything else applies to the running one.
    void setSettings(const ttt::Settings& settings);
    void setPlayer(ttt::Mark side, const ttt::Player& player);
    void resetScore();
    void clearHistory();
    void repairHistory();

signals:
    void settingsChanged(const ttt::Settings& settings);
    void scoreChanged(const ttt::Score& score);
    void historyChanged();
    /// Once for each cause.
    void storageFailed(const ttt::StorageError& error);

private:
    void borrowPlayers(const Lineup& lineup);
    void beginAfresh(const Lineup& lineup);
    void begin(const GameState& state);
    void adopt(const Settings& settings);
    void updateHistory();
    void announceHistory();
    void save();
    StorageErrorHandler errorHandler();

    Folders m_folders;
    QMap<QString, StorageError> m_errors; ///< By cause.
    bool m_started = false;
    JsonStore m_settingsStore;
    Settings m_settings;
    std::optional<Lineup> m_ownLineup; ///< Put aside while an opened game has other players.
    Autosave m_autosave;
    History m_history;
    QUuid m_historyId; ///< Of the current game, while it counts as finished.
    Random m_random;
    GameModel m_game;
};

} // namespace ttt
