#pragma once

#include "model/autosave.h"
#include "model/game_model.h"
#include "model/settings.h"
#include "storage/storage.h"

namespace ttt {

/// One window's game with all that outlasts it: the preferences, the games that it replaced, and
/// the history.
///
/// The game on the board is the player's own, or else a visit: one that was opened, pasted or set
/// up. Only changeSettings(), startGame() and new players in an own game change a preference.
class Session : public QObject {
    Q_OBJECT

public:
    /// Reads the settings and the game to resume. Nothing after that waits for the disk.
    Session(const Folders& folders, Seed seed, PlayerFactory makePlayer = makeComputerPlayer);
    /// Saves the time on the clock.
    ~Session() override { m_game.setInView(false); }

    /// Announces the settings, and resumes play. Call it once the views are connected.
    void start();

    GameModel& game() { return m_game; }
    const GameState& state() const { return m_game.state(); }
    Storage& storage() { return m_storage; }
    Seed nextSeed() { return m_random.nextSeed(); }

    const Settings& settings() const { return m_settings; }
    /// It leaves the game on the board alone.
    void changeSettings(const std::function<void(Settings&)>& change);

    /// What newGame() would begin: the player's own game again, or the next of their match.
    GameState nextGame() const;
    bool canBringBack() const { return !m_replaced.empty(); }
    /// Whether a game was replaced so lately that it may have been by mistake.
    bool hasJustReplacedAGame() const;

    /// Empty until it has been read.
    const std::optional<HistorySummary>& history() const { return m_history; }
    std::optional<Score> score() const;
    /// The humans who have played or been named, the latest first.
    QStringList people() const;
    /// Whether a finished game may not have reached the disk yet.
    bool hasUnsavedGames() const { return m_unconfirmed > 0 || m_gamesAtRisk > 0; }

public slots:
    void newGame();
    /// Begins a game of the player's own, and remembers how they like to play it.
    void startGame(const ttt::Rules& rules, const ttt::Matchup& matchup);
    /// Begins a visit. A game that is already over does not count again.
    void open(const ttt::GameRecord& record);
    /// Returns to the game that was replaced last. Asked again, it goes round all that are kept.
    void bringBack();

    /// New players take over at once, or begin the next game if this one is over.
    void setLineup(const ttt::Lineup& lineup);
    /// The same for one side. The only human is not replaced, but moves to the other side.
    void setPlayer(ttt::Mark side, const ttt::Player& player);
    void swapSides();
    void resetScore();
    /// The engine's opinion of `position` has been shown: an unfinished game that stands there, on
    /// the board or kept, has had help.
    void noteHelp(const ttt::Position& position);

signals:
    void settingsChanged(const ttt::Settings& settings);
    /// The game, the history or the games that are kept.
    void changed();

private:
    GameState firstGame(const Rules& rules) const;
    void replaceGame(const GameState& next);
    void noteForHistory(HistoryEntry::Kind kind);
    void leaveMatchBehind();
    void save();

    Storage m_storage;
    Settings m_settings;
    Autosave m_resumed;                      ///< As it was read.
    std::vector<GameState> m_replaced;       ///< The latest first.
    std::optional<int> m_movesAtReplacement; ///< Of this game, if it replaced one that is kept.
    std::optional<HistorySummary> m_history;
    std::vector<HistoryEntry> m_newEntries; ///< To be saved together with the game.
    int m_unconfirmed = 0;                  ///< Saves of such entries that have not answered yet.
    int m_gamesAtRisk = 0;
    Random m_random;
    GameModel m_game;
};

} // namespace ttt
