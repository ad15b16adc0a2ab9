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

struct Question {
    Function function = Function::Move;
    Position position{};
    Cell move{}; ///< For Result.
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
};

} // namespace ttt::check
