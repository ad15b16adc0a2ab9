#pragma once

#include "model/autosave.h"
#include "model/game_model.h"
#include "model/settings.h"
#include "storage/storage.h"

#include <QSet>

namespace ttt {

/// The game on the board with all that outlasts it: the preferences, the other games in progress,
/// and the history.
///
/// Each set of rules has a place for one game of the player's own, which waits there while another
/// is on the board. A game that was opened, pasted or set up is a visit: it takes no game's place,
/// and changes no preference. A game that is replaced goes to the history if anyone would miss it.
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
    /// Stores and announces the new settings. The game on the board stays as it is.
    void changeSettings(const std::function<void(Settings&)>& change);

    /// What newGame() would begin: the player's own game again, or the next of their match.
    GameState nextGame() const;
    /// The player's own game under these rules, on the board or waiting. Null if there is none.
    const GameState* ownGame(const Rules& rules) const;
    /// The rules of each game that is waiting or has been finished, some perhaps twice.
    std::vector<Rules> gamesPlayed() const;
    bool canBringBack() const;
    /// Whether a game was replaced so lately that it may have been by mistake.
    bool hasJustReplacedAGame() const;

    /// Empty until it has been read.
    const std::optional<HistorySummary>& history() const { return m_history; }
    std::optional<Score> score() const;
    /// Whether the game on the board is the one that won its player the opponent's star.
    bool hasEarnedAStar() const;
    /// The humans who have played or been named, the latest first.
    QStringList people() const;
    /// Whether a game of the history may not have reached the disk yet.
    bool hasUnsavedGames() const { return m_unconfirmed > 0 || m_gamesAtRisk > 0; }

public slots:
    void newGame();
    /// Returns to the player's own game under these rules, or begins one if none is going on.
    void play(const ttt::Rules& rules);
    /// Begins a game of the player's own, and remembers how they like to play it.
    void startGame(const ttt::Rules& rules, const ttt::Matchup& matchup);
    /// Begins a visit. A game that is already over does not count again.
    void open(const ttt::GameRecord& record);
    /// Continues the latest unfinished game of the history, or the one that a visit has
    /// interrupted.
    void bringBack();
    /// Takes an unfinished game out of the history, and puts it on the board.
    void continueGame(const ttt::HistoryEntry& entry);

    /// New players take over at once, or begin the next game if this one is over.
    void setLineup(const ttt::Lineup& lineup);
    /// The same for one side.
    void setPlayer(ttt::Mark side, const ttt::Player& player);
    /// For the rules on the board: at once if nobody has played yet, or else from the next game.
    void setStarter(ttt::Starter starter);
    void resetScore();
    /// The engine's opinion of `position` has been shown: an unfinished game that stands there, on
    /// the board or not, has had help.
    void noteHelp(const ttt::Position& position);

signals:
    void settingsChanged(const ttt::Settings& settings);
    /// The game, the history or the waiting games have changed.
    void changed();

private:
    GameState firstGame(const Rules& rules) const;
    GameState gameAfter(const GameState& last) const;
    bool returnsFromVisit() const;
    std::optional<GameState> takeWaiting(const Rules& rules);
    void show(const GameState& next, bool isThatGame = false);
    void moveToHistory(const GameState& game);
    void nameThePlayer(const QString& name);
    void announceSettings();
    void save();

    Storage m_storage;
    Settings m_settings;
    Autosave m_resumed;               ///< As it was read.
    std::vector<GameState> m_waiting; ///< The latest first.
    /// Whether a game went to the history when the present one came on the board.
    bool m_sentAGameToHistory = false;
    /// How many moves the present game had then, if it replaced one that would be missed.
    std::optional<int> m_movesAtReplacement;
    /// The entries that were continued, whose withdrawal the history may not have yet.
    QSet<QUuid> m_continued;
    /// Where the engine's opinion was shown. A game that is continued from there counts as helped.
    QSet<QString> m_positionsHelped;
    std::optional<HistorySummary> m_history;
    std::vector<HistoryEntry> m_newEntries; ///< To be saved together with the game.
    int m_unconfirmed = 0;                  ///< Saves of such entries that have not answered yet.
    int m_gamesAtRisk = 0;
    Random m_random;
    GameModel m_game;
};

} // namespace ttt
