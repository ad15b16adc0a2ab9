#pragma once

#include "model/autosave.h"
#include "model/game_model.h"
#include "model/settings.h"
#include "storage/storage.h"

namespace ttt {

/// One window's game with all that outlasts it: the settings, the score and the history.
class Session : public QObject {
    Q_OBJECT

public:
    /// Reads the settings and the game to resume. Nothing after that waits for the disk.
    Session(const Folders& folders, Seed seed, PlayerFactory makePlayer = makeComputerPlayer);

    /// Announces the settings, and resumes play. Call it once the views are connected.
    void start();

    GameModel& game() { return m_game; }
    Storage& storage() { return m_storage; }
    Seed nextSeed() { return m_random.nextSeed(); }

    /// What the next game is made from.
    const Settings& defaults() const { return m_defaults; }
    /// The same, but with the rules and players of a game that is still going on.
    Settings settings() const;
    /// Empty until it has been read.
    const std::optional<HistorySummary>& history() const { return m_history; }
    std::optional<Score> score() const;
    /// Applies `change` to settings(), as setSettings() does.
    void changeSettings(const std::function<void(Settings&)>& change);
    /// The humans who have played or been named, the latest first.
    QStringList people() const;
    bool canBringBack() const { return m_saved.previous.has_value(); }
    /// Whether that game was replaced so lately that it may have been by mistake.
    bool hasJustReplacedAGame() const
    {
        return m_movesAtReplacement &&
               m_game.state().game().moveCount() <= *m_movesAtReplacement + 1 && canBringBack();
    }
    /// Whether a finished game may not have reached the disk yet.
    bool hasUnsavedGames() const { return m_unconfirmed > 0 || m_gamesAtRisk > 0; }

public slots:
    void newGame();
    void startGame(const ttt::Rules& rules, const ttt::Matchup& matchup);
    /// Plays on from a game that was opened, pasted or set up, under its rules and players, for
    /// this game only. One that is already over does not count again.
    void open(const ttt::GameRecord& record);
    /// Returns to the unfinished game that the last new one replaced.
    void bringBack();
    /// A change to settings(). New rules start a new game; new players take over at once.
    void setSettings(const ttt::Settings& chosen);
    /// Seats `player`, and starts the next game if this one is over. The only human is not
    /// unseated, but moves to the other side.
    void setPlayer(ttt::Mark side, const ttt::Player& player);
    void swapSides();
    void resetScore();

signals:
    void settingsChanged(const ttt::Settings& settings);
    /// Anything that history(), score() or canBringBack() tells may have changed.
    void standingsChanged();

private:
    GameState freshGame(std::optional<Mark> first = {}) const;
    void begin(const GameState& state);
    void setLineup(const Lineup& lineup);
    void adopt(const Settings& defaults);
    void noteForHistory(HistoryEntry::Kind kind);
    void save(const GameState& state);

    Storage m_storage;
    Settings m_defaults;
    Autosave m_saved;
    std::optional<int> m_movesAtReplacement; ///< Of this game, if it replaced an unfinished one.
    std::optional<HistorySummary> m_history;
    std::vector<HistoryEntry> m_newEntries; ///< To be saved together with the game.
    int m_unconfirmed = 0;                  ///< Saves of such entries that have not answered yet.
    int m_gamesAtRisk = 0;
    Random m_random;
    GameModel m_game;
};

} // namespace ttt
