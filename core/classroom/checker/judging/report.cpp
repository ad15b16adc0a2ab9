#include "classroom/checker/judging/report.h"

#include <algorithm>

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

std::string_view keyOf(Cause cause)
{
    switch (cause) {
    case Cause::SameSideTwice: return "same side optimised twice";
    case Cause::SignsSwapped: return "signs swapped";
    case Cause::RowAndColumnSwapped: return "row and column swapped";
    case Cause::CountsFromOne: return "counts from one";
    case Cause::ChangedInPlace: return "board changed in place";
    case Cause::LastCellIsDraw: return "last cell called a draw";
    case Cause::EmptyLineWins: return "empty line taken for a win";
    case Cause::LineMissed: return "line missed";
    case Cause::NoReturn: return "no return";
    case Cause::NoMoveWhenLost: return "no move when lost";
    case Cause::CountsFromZero: return "counts from zero";
    case Cause::StartsAtZero: return "best score starts at 0";
    case Cause::SharedBestMove: return "shared best move";
    case Cause::DepthOutweighs: return "depth outweighs the result";
    case Cause::MoveAsScore: return "move used as a score";
    case Cause::NoDrawTest: return "no test for a full board";
    case Cause::DepthIgnored: break;
    }
    return "depth ignored";
}

bool harmsPlay(std::optional<FaultKind> kind)
{
    return kind && kind != FaultKind::MovesAfterTheEnd && kind != FaultKind::AcceptsIllegalMove &&
           kind != FaultKind::NotASet && kind != FaultKind::Slower;
}

const TracedCall* Trace::wrongCall() const
{
    const auto found = std::ranges::find_if(calls, &TracedCall::isWrong);
    return found == calls.end() ? nullptr : &*found;
}

bool Finding::isTraceable() const
{
    return question.function == Function::Move && !follows &&
           (kind == FaultKind::WrongMove || kind == FaultKind::IllegalMove ||
            kind == FaultKind::GivesNone);
}

void Finding::setTrace(Trace found)
{
    trace = std::move(found);
    if (!cause && (kind == FaultKind::WrongMove || trace.cause != Cause::SharedBestMove))
        cause = trace.cause;
}

bool Report::playsPerfectly() const
{
    return isComplete() && std::ranges::none_of(faults, harmsPlay, &Finding::kind);
}

} // namespace ttt::check
