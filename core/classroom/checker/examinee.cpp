#include "classroom/checker/examinee.h"

namespace ttt::check {

std::string_view keyOf(Function function)
{
    constexpr std::array keys{"initial_state", "winner",  "terminal", "utility",
                              "player",        "actions", "result",   "minimax"};
    return keys.at(static_cast<std::size_t>(function));
}

std::string_view keyOf(FaultKind kind)
{
    switch (kind) {
    case FaultKind::ChangesBoard: return "changes the board";
    case FaultKind::EndlessRecursion: return "endless recursion";
    case FaultKind::Exception: return "exception";
    case FaultKind::AsksForInput: return "asks for input";
    case FaultKind::Exits: return "exits";
    case FaultKind::OutOfMemory: return "out of memory";
    case FaultKind::Crash: return "crash";
    case FaultKind::TimeOut: return "time-out";
    case FaultKind::GivesNone: return "gives none";
    case FaultKind::IllegalMove: return "illegal move";
    case FaultKind::WrongMove: return "wrong move";
    case FaultKind::WrongAnswer: return "wrong answer";
    case FaultKind::MovesAfterTheEnd: return "moves after the end";
    case FaultKind::AcceptsIllegalMove: return "accepts an illegal move";
    case FaultKind::NotASet: return "not a set";
    case FaultKind::Slower: break;
    }
    return "slower";
}

} // namespace ttt::check
