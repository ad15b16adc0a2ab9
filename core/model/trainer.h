#pragma once

#include "coach/puzzles/response.h"
#include "model/puzzle_progress.h"
#include "model/worker.h"
#include "storage/storage.h"

namespace ttt {

/// A puzzle, and how far the player has come with it.
struct Attempt {
    enum class Source {
        Stream, ///< The endless series of generated puzzles, whose difficulty follows the player.
        OwnMistake,
        Day
    };

    Source source = Source::Stream;
    Puzzle puzzle{};            ///< As it was set.
    Puzzle step = puzzle;       ///< What the player has to find now, or last moved in.
    std::optional<Cell> move{}; ///< The player's move in `step`, until play goes on from it.
    /// What came of the player's last move. Empty while that is being worked out.
    std::optional<Response> response{};
    bool isRevealed = false; ///< The answers are shown from now on.
    bool isHinted = false;   ///< A few candidates are shown, for this step.
    bool isFirstTry = true;

    bool isSolved() const { return response && response->kind == Response::Kind::Solved; }
    bool isWrong() const { return response && response->isWrong(); }
    /// All that has been played, with the end of the game that a wrong move leads to.
    Game game() const;
};

/// Sets puzzles, plays against the player in them, and keeps the progress.
class Trainer : public QObject {
    Q_OBJECT

public:
    /// The mistakes that it sets are those of `people`, by name. `storage` outlives it.
    Trainer(Storage& storage, QStringList people, Seed seed);

    const Rules& rules() const { return m_rules; }
    const PuzzleProgress& progress() const { return m_progress; }
    /// Empty while a puzzle is being found.
    const std::optional<Attempt>& attempt() const { return m_attempt; }
    /// Whether solving the attempt counts: its answer has not been shown, now or before.
    bool earnsCredit() const;

public slots:
    /// Begins the stream of the game that is most like `rules`.
    void chooseGame(const ttt::Rules& rules);
    void chooseDay(QDate day);
    void next();

    /// Ignores a move that is illegal, or not due.
    void answer(ttt::Cell move);
    /// Takes back a wrong move.
    void retry();
    /// It costs the first try, but does not count as a miss.
    void hint();
    void reveal();

signals:
    void changed();

private:
    void clearAttempt();
    void setFromStream(const std::vector<PlayedGame>& games);
    void takeResponse(const Response& response);
    void countSolved();
    void countMiss();
    void saveProgress();

    Storage& m_storage;
    QStringList m_people;
    Random m_random;
    Rules m_rules;
    QDate m_day; ///< Of the puzzle with Source::Day.
    PuzzleProgress m_progress;
    bool m_hasProgress = false;
    std::optional<Attempt> m_attempt;
    std::set<QString> m_seen; ///< By puzzleKey(), since the trainer was made.
    int m_puzzlesAsked = 0;   ///< It also tells a late reply of the storage from the latest.
    Worker m_worker{QThread::LowPriority};
};

} // namespace ttt
