#pragma once

#include <string_view>

namespace ttt {

/// What the coach can say of a move. Each kind of game puts its own reasons in order: see ideas.h.
enum class Reason {
    // From the move's value, in any game.
    KeepsWin,
    WinsSoonest, ///< Where a slower move wins too.
    LastCell,
    OnlyDraw,
    EqualMoves,
    HoldsOut,
    LooksBest, ///< By estimate.
    AllowsForcedWin,
    MissesForcedWin,
    WinsLater,
    LosesSooner,
    AlreadyLost,
    PassesUpWin, ///< Another move is proven to win, and this one is not.
    LooksWeaker, ///< By estimate.

    // Lines and forks.
    CompletesLine,
    BlocksLine,
    CannotBlockAll,
    MakesFork,
    PreventsFork,
    ForcesReply,
    ForcesHarmlessReply, ///< The block makes no fork.
    MissesWin,           ///< A line could have been completed.
    AllowsWin,           ///< The opponent can complete a line.
    AllowsFork,

    // Misère.
    LeavesNoSafeMove,
    NoSafeMove,
    AvoidsOwnLine,
    MakesOwnLine,

    // Five in a row.
    BlocksFour,
    MakesOpenFour,
    MakesDoubleFour,
    MakesFourThree,
    MakesDoubleThree,
    BlocksOpenThree,
    BlocksOpenThreeBest, ///< By estimate, where other moves block it too.
    StopsFourThree,
    StopsDoubleThree,
    MakesFour,
    MakesOpenThree,
    MakesTwoOpenTwos,
    BlocksOpenTwo,
    MakesThree,
    MakesOpenTwo,
    AllowsOpenFour,
    AllowsDoubleFour,
    AllowsFourThree,
    AllowsDoubleThree,

    // Renju: all are about a four of O's whose block is a forbidden point.
    ForcesForbiddenBlock,
    StopsForbiddenBlock,
    BlockIsForbidden,
    AllowsForbiddenBlock,

    // Ultimate. A board is a small one.
    WinsTheGame,
    OnlyMove,
    TakesBoard,
    LinesUpBoards,   ///< It wins a board in an open line with one that is won already.
    SavesBoard,      ///< The opponent would have won a board on this cell.
    KeepsOutOfBoard, ///< One in which the opponent has two in a line.
    GuardsBoard,     ///< Keeps the opponent out of one in which the mover has two in a line.
    KeepsOutOfCentre,
    SendsToQuietBoard,    ///< The opponent cannot win it.
    SendsToHarmlessBoard, ///< Nor threaten to, nor block a line there.
    SendsToUselessBoard,  ///< It is on no line of boards that is open to the opponent.
    SendsToUnmarkedBoard, ///< The opponent has no mark there.
    SendsToEdgeBoard,
    KeepsOutOfKeyBoard, ///< One in an open line with a board that the opponent has won.
    ThreatensBoard,
    SpoilsLine, ///< One in which the opponent has a mark.
    DeniesFreeMove,
    GainsFromEveryReply, ///< Each gives a free move, or a board to win.
    PlaysInCentreBoard,
    MissesWinningMove,
    MissesBoard,
    SendsToWin,
    SendsToCapture,
    SendsToBlock,
    SendsToCentre,
    GivesFreeMove,

    // Vanishing. To aim is to line up two marks with the opponent's fading one, whose cell its
    // owner cannot play on. That wins.
    AimsAtFadingMark,
    PreparesAim, ///< A threat, after whose block the mover can aim.
    PreventsAim,
    ForcesIdleReply, ///< The block makes no threat.
    LeavesNoThreat,
    KeepsInitiative, ///< After any reply the mover can make a threat.
    HindersNewestMark,
    TakesEdge,
    TakesCentre,       ///< In Ultimate too, of a small board.
    IgnoresFadingLine, ///< The opponent's line is about to lose a mark.
    LosesItsBlock,     ///< The mark that goes was in the opponent's way.
    BlocksFadingLine,
    CountsOnFadingMark, ///< It would be a line, but for the mark that goes.
    AllowsAim,
    AllowsPreparedAim
};

/// Its name for scripts. Never translated.
std::string_view keyOf(Reason reason);

} // namespace ttt
