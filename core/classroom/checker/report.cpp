#include "classroom/checker/report.h"

namespace ttt::check {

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
    case Cause::DepthIgnored: break;
    }
    return "depth ignored";
}

} // namespace ttt::check
