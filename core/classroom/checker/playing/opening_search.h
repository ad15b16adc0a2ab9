#pragma once

#include "classroom/checker/playing/game_run.h"

#include <QDeadlineTimer>

namespace ttt::check {

/// Finds by trial which answers to a program's menus lead to a game, and how a move is made in it.
class OpeningSearch {
public:
    /// A crash or a hang that no answer of ours can be the cause of.
    struct Breakdown {
        Failure failure;
        bool isAfterAMove = false;
        bool isAtABoard = false; ///< Otherwise our move may have answered a menu.
        Fault fault{};
    };

    /// What was seen on the way.
    struct Facts {
        bool hasShownABoard = false;
        bool hasWaited = false;
        bool isCutShort = false; ///< Some answers were left untried.
        bool hasDeadEnd = false; ///< Beyond some question there was neither a game nor a crash.
        bool mentionsAComputer = false;
        std::optional<Breakdown> breakdown{};
        std::optional<Fault> sideCrash{};  ///< Before any board, and not at the dead end.
        std::optional<Failure> obstacle{}; ///< One that is no fault of the program's.
        QString transcript{};              ///< Of the run that got furthest.
        /// Games whose board and keys were found, but whose first moves went wrong.
        std::vector<Controls> brokenGames{};
    };

    /// `onGame` is given each game whose first moves work. `onBoard` is called at the first board.
    OpeningSearch(Console& console, std::stop_token stop, std::function<void()> onBoard,
                  std::function<bool(const Controls&)> onGame);

    /// Every opening begins with `given`. It ends early if `onGame` returns false.
    Facts run(const QStringList& given);

private:
    /// The way to a question.
    struct Path {
        QStringList answers{};
        QStringList questions{}; ///< Those that were answered.
        int strength = 0;
        bool isOffered = true; ///< Whether each answer was one that the program offered.
        int guesses = 0;       ///< Answers that were neither that, nor a name.
    };

    enum class Found { Nothing, Question, Game };

    /// What the keymaps did at one question, besides making moves.
    struct KeymapTrials {
        std::optional<Run> crashed{}; ///< The first, of those that the key cannot explain.
        bool hasDrawnAnything = false;
    };

    Found visit(const Path& path);
    Found search(const Path& path, const Screen& screen, const QString& question);
    FormatFit tryKeymap(const Path& path, const Screen& screen, const QStringList& keymap,
                        KeymapTrials& trials);
    Found answer(const Path& path, const Screen& screen, const QString& question, bool asOffered);
    Found tryMoves(const Path& path, const Screen& screen);
    std::optional<Controls> learnControls(const Path& path, const Screen& screen);
    std::optional<Controls> withKnownControls(const Path& path, const Screen& screen);
    bool learnTurns(Controls& controls);
    void noteFailure(const Run& run, const Path& path, bool isOurDoing);
    void noteBoard();
    bool hasGivenUp();

    Console& m_console;
    std::stop_token m_stop;
    std::function<void()> m_onBoard;
    std::function<bool(const Controls&)> m_onGame;
    Facts m_facts;
    std::optional<Controls> m_known;          ///< Of the first game that was found.
    QString m_movePrompt;                     ///< Of that game.
    QHash<QString, qsizetype> m_windowStates; ///< With the fewest clicks that reach each.
    int m_visits = 0;
    int m_breakdowns = 0;
    qsizetype m_transcribed = -1; ///< The number of answers in the transcript.
    bool m_isDone = false;
    QDeadlineTimer m_deadline;
};

} // namespace ttt::check
