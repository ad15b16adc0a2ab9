#pragma once

#include "classroom/checker/judging/solved_game.h"
#include "classroom/checker/playing/play.h"
#include "classroom/checker/playing/scout.h"

#include <QDeadlineTimer>

namespace ttt::check {

/// Plays all the games that follow one opening, and judges the program's moves.
class Tour {
public:
    Tour(Console& console, Controls controls, std::stop_token stop)
        : m_console(&console), m_controls(std::move(controls)), m_stop(std::move(stop))
    {
    }

    void run(const std::function<void()>& onGame);
    /// Adds what another tour of the same program has found.
    void merge(const Tour& other);

    const Controls& controls() const { return m_controls; }
    bool hasFault() const { return m_hasFault; }
    /// With no causes yet.
    Play soFar() const;
    Play result() const;

private:
    /// What counts as the same place in the tree of games.
    enum class Sameness { Position, MoveOrder };
    using Key = qint64;

    /// Whether it got through them all.
    bool playEveryGame(Sameness sameness, QDeadlineTimer deadline,
                       const std::function<void()>& onGame);
    /// False if nothing was left to try.
    bool playOneGame();
    /// One that leads to a position that the program has yet to be shown.
    std::optional<Cell> nextMove(const Game& game);
    /// The game after the program's reply, if it goes on.
    std::optional<Game> takeTurn(Dialogue& dialogue, const Game& game, Cell move);
    void record(const Position& position, Answer answer, const Dialogue& dialogue,
                bool isSeen = true);
    Key keyOf(const Game& game, std::optional<Cell> move = {}) const;
    Trace traceOf(const Finding& finding) const;

    Console* m_console;
    Controls m_controls;
    std::stop_token m_stop;

    Sameness m_sameness = Sameness::Position;
    std::map<Key, std::optional<Cell>> m_replies; ///< In this pass. Empty where the game stopped.
    std::set<Key> m_exhausted;                    ///< In this pass.

    std::map<Key, PlayedMove> m_moves; ///< By position.
    std::optional<Game> m_lostGame;
    QStringList m_typedForLostGame;
    std::optional<ProgramProblem> m_lostTrack;
    QString m_transcript;
    int m_marksInTranscript = -1;  ///< Of the fault that it shows.
    std::optional<Key> m_untraced; ///< That fault, until its game is over.
    std::set<Cell> m_cellsTaken;   ///< Those whose key has been seen to work.
    int m_games = 0;
    bool m_isComplete = false;
    bool m_hasFault = false;
    bool m_usesChance = false;
    QDeadlineTimer m_givingUp{QDeadlineTimer::Forever};
};

} // namespace ttt::check
