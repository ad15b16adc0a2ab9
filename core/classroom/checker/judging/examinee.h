#pragma once

// What the checker asks of a learner's program, and what comes back.

#include "rules/position.h"

#include <chrono>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>

namespace ttt::check {

/// The textbook operations, as a course has them written. Every program has Move.
enum class Function { InitialState, Winner, Terminal, Utility, Player, Actions, Result, Move };

inline constexpr std::array allFunctions{
    Function::InitialState, Function::Winner,  Function::Terminal, Function::Utility,
    Function::Player,       Function::Actions, Function::Result,   Function::Move};

/// Its name in the CS50 shape.
std::string_view keyOf(Function function);

/// For each function that a program has besides Move, all those that it can reach.
using CallGraph = std::map<Function, std::set<Function>>;

/// What can be wrong with an answer. Within a function, the deeper cause comes first.
enum class FaultKind {
    ChangesBoard,
    // The call fails.
    EndlessRecursion,
    Exception,
    AsksForInput,
    Exits,
    OutOfMemory,
    Crash,
    TimeOut,
    // It gives the wrong thing.
    GivesNone,
    IllegalMove,
    WrongMove,
    WrongAnswer,
    // It breaks the course's specification, but not the play.
    MovesAfterTheEnd,
    AcceptsIllegalMove,
    NotASet,
    /// Only a note: the move keeps the value, but wins later or loses sooner than need be.
    Slower
};

/// The fixed phrase for scripts. Never translated.
std::string_view keyOf(FaultKind kind);
/// False for no fault, for a note, and for a breach of the specification alone.
bool harmsPlay(std::optional<FaultKind> kind);

struct Question {
    Function function = Function::Move;
    Position position{};
    Cell move{}; ///< For Result.
    std::vector<Cell>
        history{}; ///< The moves that led to it, in a game whose marks do not tell all.
};

struct Unreadable {
    bool operator==(const Unreadable&) const = default;
};
struct None {
    bool operator==(const None&) const = default;
};
/// A Cell may be off the board. A list of them is in reading order.
using Returned = std::variant<Unreadable, None, bool, int, Mark, Cell, std::vector<Cell>, Marks>;

/// A line of the learner's source. The file is empty if the place is not known.
struct Place {
    std::string file{};
    int line = 0;
};

struct Answer {
    std::optional<FaultKind> failure{}; ///< Why the call gave nothing.
    Returned value{};
    std::string text{}; ///< The value as the program writes it, or the failure's message.
    Place place{};      ///< Of the failure.
    bool changedBoard = false;
    bool isList = false; ///< Where a set is expected.
    bool usedChance = false;
    std::chrono::microseconds time{};
};

/// What a function's answers, or its own recursive calls, point to.
enum class Cause {
    SameSideTwice,
    SignsSwapped,
    RowAndColumnSwapped,
    CountsFromOne,
    ChangedInPlace,
    LastCellIsDraw,
    EmptyLineWins,
    LineMissed,
    NoReturn,
    NoMoveWhenLost,
    CountsFromZero,
    StartsAtZero,
    SharedBestMove,
    DepthOutweighs,
    MoveAsScore,
    NoDrawTest,
    DepthIgnored
};

/// The fixed phrase for scripts. Never translated.
std::string_view keyOf(Cause cause);

/// One call in a program's own search.
struct TracedCall {
    int depth = 0;
    std::string function{};
    Place place{};       ///< Where it returned.
    std::string board{}; ///< Nine letters. Empty if none was found.
    std::string returned{};
    std::optional<int> truth{}; ///< 1 if X wins, and -1 if O does. Empty if no game gets there.
    bool isWrong = false;       ///< The deepest call that goes wrong.
};

struct Trace {
    std::vector<TracedCall> calls{}; ///< Each before the calls that it makes.
    std::optional<Cause> cause{};

    const TracedCall* wrongCall() const;
};

/// A running program. It is played classic tic-tac-toe.
class Examinee {
public:
    /// Returns whether to go on.
    using Listener = std::function<bool(const Question&, const Answer&)>;

    virtual ~Examinee() = default;
    /// Blocks, and gives `heard` the answers in order. Gives no more once it has been cancelled.
    virtual void ask(std::span<const Question> questions, const Listener& heard) = 0;
    /// Ends the program's run. The next question starts another.
    virtual void forget() = 0;
    /// The calls that lead it to `move`, where they can be recorded.
    virtual Trace trace(const Position&, Cell /*move*/) { return {}; }
};

} // namespace ttt::check
