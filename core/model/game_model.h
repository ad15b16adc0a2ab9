#pragma once

#include "model/computer_turn.h"
#include "model/game_state.h"

namespace ttt {

/// The game being played: whose turn it is, and what each request does to it.
/// It stores nothing (see Session) and lives on the GUI thread.
class GameModel : public QObject {
    Q_OBJECT

public:
    explicit GameModel(Seed seed, PlayerFactory makePlayer = makeComputerPlayer);

    const GameState& state() const { return m_state; }
    /// Applies from the computer's next move.
    void setTimeControl(const TimeControl& timeControl) { m_timeControl = timeControl; }
    Timekeeper& timekeeper() { return m_timekeeper; }

public slots:
    /// Replaces the game.
    void begin(const ttt::GameState& state);
    /// A human's move.
    void play(ttt::Cell move);
    /// Keeps a line of legal moves from the start beside the game.
    void addVariation(const std::vector<ttt::Cell>& line);
    void undo();
    void redo();
    /// Takes effect at once, in the middle of a search too. A finished game keeps its players.
    void setLineup(const ttt::Lineup& lineup);
    /// The human to move gives up, or else the only human.
    void resign();
    /// Ends a game that nobody can win.
    void agreeToDraw();
    void setPaused(bool paused);
    /// While the board shows something else, no computer moves and the clock stands.
    void setOnHold(bool onHold);
    /// While the window is not in front, only the clock stands.
    void setInView(bool inView);
    /// Pauses, and lets the computer make one move.
    void step();
    void moveNow();
    /// The engine's opinion of this game has been shown.
    void noteHelp();

signals:
    // The events come first, then changed().
    void began();
    void movePlayed(ttt::Mark side, ttt::Cell move);
    void finished();
    /// Undo is about to take back the end of the game.
    void reopening();
    void changed(const ttt::GameState& state);

    /// With no `reason`, the move is legal but it is the computer's turn.
    void moveRefused(ttt::Cell move, std::optional<ttt::MoveError> reason);
    void thinkingProgressed(const ttt::Progress& progress);
    /// Nothing but the time has changed.
    void clockTicked();
    /// Once in a move, when the human who has to make it comes to the last of their time.
    void timeIsShort(std::chrono::milliseconds left);

private:
    void apply(Cell move);
    void takeReply(const Reply& reply);
    void setGame(const Game& game);
    void assignHistoryId();
    void finish();
    void proceed();
    void think(TimeControl timeControl);
    void findOpening();
    void runClock();
    void chargeTime();
    void checkClock();

    GameState m_state;
    TimeControl m_timeControl;
    bool m_onHold = false;
    bool m_isInView = true;
    bool m_hasWarned = false; ///< Whether timeIsShort() was sent in this move.
    Random m_random;
    Timekeeper m_timekeeper;
    ComputerTurn m_computer;
    Worker m_openingFinder;
};

} // namespace ttt
