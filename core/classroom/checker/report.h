#pragma once

// A report card: a list of named checks, each with one sentence and its evidence.

#include "classroom/checker/learner_program.h"
#include "players/child_process.h"
#include "rules/game.h"

#include <QSet>

namespace ttt::check {

/// The checks of a whole game, in the order in which a beginner writes it.
enum class Check {
    Starts,
    Moves,
    TakenCell,
    BadInput,
    Win,
    Draw,
    Announces,
    LegalMoves,
    BestMoves
};

inline constexpr std::array allChecks{Check::Starts,    Check::Moves,      Check::TakenCell,
                                      Check::BadInput,  Check::Win,        Check::Draw,
                                      Check::Announces, Check::LegalMoves, Check::BestMoves};

enum class Status { Waiting, Pass, Fail, NotWritten, NotTried };

/// The gravest first. Code compares them, so the order matters.
enum class FaultKind {
    // The run fails.
    Exception,
    DoesNotCompile,
    EndlessRecursion,
    AsksForInput,
    Exits,
    OutOfMemory,
    Crash,
    TimeOut,
    // It gives or shows the wrong thing.
    ChangesBoard,
    GivesNone,
    IllegalMove,
    WrongMove,
    WrongAnswer,
    WrongBoard,
    RefusesMove,
    EndsEarly,
    WrongAnnouncement,
    MovesAfterTheEnd,
    AcceptsIllegalMove,
    NotASet
};

// The fixed phrases for scripts, which are never translated.
QString keyOf(Check check);
QString keyOf(Status status);
QString keyOf(FaultKind kind);
FaultKind faultKindOf(const QString& key);
FaultKind faultKindOf(ProcessError error);

/// A line of the learner's source. The file is empty if the place is not known.
struct SourceLine {
    QString file{};
    int line = 0;
    QString text{};
    QString function{}; ///< Known only for a line that is blamed.

    bool operator==(const SourceLine&) const = default;
};

/// Why a run or a call broke off.
struct Failure {
    FaultKind kind = FaultKind::Crash;
    QString message{}; ///< The program's own, untranslated.
    SourceLine place{};
    bool isOurs = false;     ///< The checker may have caused it, so it is never a fault.
    bool mayBeInput = false; ///< A program may fail so on any answer that it does not expect.
    bool isInSearch = false; ///< It happened while the computer was choosing its move.
};

/// One call in a program's own search.
struct TracedCall {
    int depth = 0;
    QString function{};
    int line = 0;    ///< Where it returned.
    QString board{}; ///< "x../.o./...". Empty if none was found.
    QString returned{};
    std::optional<int> truth{}; ///< 1 if X wins, and -1 if O does. Empty if no game gets there.
};

/// What tests have shown of why a fault happens.
struct Blame {
    std::vector<SourceLine> lines{}; ///< A small edit of any one of them makes the check pass.
    QString cause{};                 ///< A fixed phrase for scripts.
    std::vector<TracedCall> calls{}; ///< Shown where no line is known.
};

/// One kind of fault, with the simplest example of it.
struct Fault {
    FaultKind kind = FaultKind::WrongMove;
    QString sentence{};
    Marks board = Marks(Rules().cellCount());
    std::optional<Position> choice{}; ///< The board again, if the computer had to move on it.
    std::optional<Cell> move{};       ///< What was played there.
    QString gave{};
    SourceLine place{};  ///< Where it broke off.
    QStringList typed{}; ///< The lines or clicks that show it in the game.
    QString reproduce{}; ///< Those in words, or else a line of Python or for the shell.
    QString printed{};   ///< The end of that game, as a player sees it.
    bool isPlayed = false;
    bool usedChance = false;
    int count = 1;
    QString follows{}; ///< A faulty function that this one calls.
    Blame blame{};
};

struct Row {
    QString name{}; ///< The key of a check, or the name of a function.
    Status status = Status::Waiting;
    QString detail{};
    std::vector<Fault> faults{}; ///< The gravest first.
    QStringList cellNames{};     ///< In the learner's own numbering.
    QStringList notes{};
    QString printed{}; ///< For a row that could not be tried.

    static Row of(Check check, Status status = Status::Waiting, const QString& detail = {})
    {
        return {keyOf(check), status, detail};
    }
    /// Empty for a function's row.
    std::optional<Check> check() const;
    /// Counts the fault, and fails the row with the simplest example of its gravest kind.
    void add(const Fault& fault);
};

/// One side's moves, counted by position.
struct MoveCounts {
    int checked = 0;
    int wrong = 0;  ///< Those that worsen the value, or are no legal move.
    int slower = 0; ///< Those that win later, or lose sooner, than need be.
};

struct Report {
    LearnerProgram program{};
    QString student{}; ///< Only where a class is marked.
    std::vector<Row> rows{};
    bool isPlayed = false;                      ///< Or else only called.
    bool isComplete = false;                    ///< False while the check runs, and if it gave up.
    QString function{};                         ///< The one that was called for its moves.
    PerMark<std::optional<MoveCounts>> moves{}; ///< Empty for a side that it does not play.
    std::optional<Game> lostGame{};             ///< The shortest that it loses.
    QStringList refused{};                      ///< Paths and calls that were denied to it.
    QSet<QString> files{};                      ///< The Python files that were read.
    ProgramOutput output{};                     ///< What it printed while it was called.
    QString progress{};

    /// Null if there is none.
    const Row* row(const QString& name) const;
    /// Replaces the row of that name, or adds it.
    void set(const Row& row);
    /// Settles each row that still waits.
    void leaveRest(Status status, const QString& detail);
    int count(Status status) const;
    /// False if a check fails, but for `bad input`. True if the computer's moves pass besides, and
    /// in a game `moves` too. Otherwise empty.
    std::optional<bool> isCorrect() const;
    /// The row that most needs the learner's attention. Null if all pass.
    const Row* firstToMend() const;
};

using ReportListener = std::function<void(const Report&)>;

} // namespace ttt::check
