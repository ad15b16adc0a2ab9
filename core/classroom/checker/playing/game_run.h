#pragma once

#include "classroom/checker/playing/board_format.h"
#include "classroom/checker/playing/console.h"

namespace ttt::check {

/// How to play one kind of game that a program offers.
struct Controls {
    QStringList opening{}; ///< The answers to its questions before the first move.
    QStringList keys{};    ///< What to type or click for each cell. A key may be two lines.
    BoardFormat format{};
    bool isWindow = false;
    bool hasComputer = true;
    bool pauses = false; ///< Whether it waits for Enter between two moves.
    int strength = 0;    ///< Higher if its answers sound like a harder level. Only orders trials.

    /// In the learner's own numbering, or by their place in a window.
    QStringList cellNames() const;
};

/// A run of a program from its start: what it was given, and what it showed.
class Run {
public:
    /// Starts the program, and gives it the answers.
    Run(Console& console, const QStringList& answers, int luck = 0);

    /// Gives each line of the input's text, as long as the program waits.
    void give(Input input);

    /// The latest.
    const Screen& screen() const { return m_screens.back(); }
    const std::vector<Screen>& screens() const { return m_screens; }
    /// The first since the screen of that number.
    std::optional<Failure> failure(std::size_t since = 0) const;
    /// The largest `Screen::outcomes` since the screen of that number.
    int outcomes(std::size_t since = 0) const;
    const QStringList& typed() const { return m_typed; }
    /// The last lines of what it showed, with what was typed.
    QString transcript() const;
    /// The words with which it now asks, without numbers or the letters of the marks.
    QString prompt() const;

private:
    Console& m_console;
    std::vector<Screen> m_screens;
    QStringList m_typed;
};

/// What came of one move of ours.
struct Turn {
    enum class Kind {
        Played,    ///< It got its mark, and any reply that was due is legal.
        Unread,    ///< What it showed says neither that nor anything else.
        Failed,    ///< It crashed or hung.
        Refused,   ///< The cell stayed free.
        WrongMark, ///< The board is not the last one with our mark added.
        NoReply,
        IllegalReply,
        PlayedOn, ///< The computer moved after the game had ended.
        Stopped   ///< It takes no more moves, though the game is not over.
    };

    Kind kind = Kind::Unread;
    Cell move{};
    Position after{};             ///< With our move, and before any reply.
    std::optional<Cell> reply{};  ///< One that ends the game counts as made if the game has ended.
    std::optional<Marks> shown{}; ///< The last board.
    std::optional<Failure> failure{};
    QString text{};
    int outcomes = 1;

    Position position() const { return reply ? after.result(*reply) : after; }
    bool isReplyDue() const { return !reply && !after.isTerminal(); }
};

/// A run in which a game is played.
class GameRun : public Run {
public:
    /// `controls` must outlive it.
    GameRun(Console& console, const Controls& controls, int luck = 0);

    /// Whether it waits at a board that is empty, or has only the computer's first move.
    bool hasBegun() const { return m_hasBegun; }
    const Position& position() const { return m_position; }
    /// Gives the move's key, with the luck, time and extras of `how`. Play can go on only if the
    /// turn is Played.
    Turn play(Cell move, const Input& how = {});

    /// Whether it asks as it did for the first move. A window does while it has a board.
    bool asksForAMove() const;
    /// Each board shown since the screen of that number, but for those of a new game.
    std::vector<Marks> boardsSince(std::size_t screen) const;
    /// Whether a new game's board has been shown since then, and none of this game's after it.
    bool hasClearedSince(std::size_t screen) const;

private:
    std::vector<Marks> allBoardsSince(std::size_t screen) const;
    bool isOfANewGame(const Marks& board) const;
    Turn read(Cell move, std::size_t since) const;
    void compare(Turn& turn) const;
    Turn::Kind confirmed(const Turn& turn);

    const Controls& m_controls;
    Position m_position;
    bool m_hasBegun = false;
    bool m_hasShownStart = false;
    QString m_movePrompt;
};

} // namespace ttt::check
