#pragma once

// Why a move is good or bad, worked out from the position and the engine's analysis of it.

#include "engine/engine.h"

#include <string_view>

namespace ttt {

enum class Grade {
    Best,
    Slower, ///< Proven to keep the value, and to win later or lose sooner than it might.
    Mistake,
    Unclear ///< Not the engine's choice, but nothing is proven against it.
};

/// Best moves' reasons come first, the most instructive at the top.
enum class Reason {
    CompletesLine,
    WinsTheGame,      ///< Ultimate.
    LeavesNoSafeMove, ///< Misère: every reply makes a line.
    BlocksLine,
    BlocksFour, ///< Five in a row, like all that speak of fours, threes and twos.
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
    MakesFork,
    PreventsFork,
    ForcesReply,
    ForcesHarmlessReply, ///< Unlike some other threat, whose block would make a fork.
    KeepsWin,
    WinsSoonest, ///< Where a slower move wins too.
    LastCell,
    OnlyMove, ///< Ultimate: the last empty cell where play must go.
    OnlyDraw,
    AvoidsOwnLine,     ///< Misère.
    IgnoresFadingLine, ///< Vanishing: the opponent's line is about to lose a mark.
    EqualMoves,
    HoldsOut,
    CannotBlockAll,
    NoSafeMove,        ///< Misère: every move makes a line.
    LosesItsBlock,     ///< Vanishing: the mark that goes was in the opponent's way.
    TakesBoard,        ///< Ultimate: a small one.
    SavesBoard,        ///< Ultimate: the opponent would have won a small board on this cell.
    SendsToQuietBoard, ///< Ultimate: where the opponent cannot win a small board.
    MakesTwoOpenTwos,
    BlocksOpenTwo,
    MakesThree,
    MakesOpenTwo,
    LooksBest, ///< By estimate.

    MakesOwnLine, ///< Misère.
    MissesWin,    ///< A line could have been completed.
    AllowsWin,    ///< The opponent can complete a line.
    AllowsFork,
    AllowsOpenFour,
    AllowsDoubleFour,
    AllowsFourThree,
    AllowsDoubleThree,
    MissesWinningMove,  ///< Ultimate.
    SendsToWin,         ///< Ultimate: to where the opponent wins the game.
    SendsToCapture,     ///< Ultimate: to where the opponent wins a small board.
    GivesFreeMove,      ///< Ultimate.
    BlocksFadingLine,   ///< Vanishing.
    CountsOnFadingMark, ///< Vanishing: it would be a line, but for the mark that goes.
    AllowsForcedWin,
    MissesForcedWin,
    WinsLater,
    LosesSooner,
    AlreadyLost,
    PassesUpWin, ///< Another move is proven to win, and this one is not.
    LooksWeaker  ///< By estimate.
};

/// Names for scripts. Never translated.
std::string_view keyOf(Grade grade);
std::string_view keyOf(Reason reason);

/// A kind of cell that a hint can name. All but the first and last are for the 3×3 board.
enum class CellGroup { Anywhere, Centre, Corners, Edges, Unnamed };

struct Explanation {
    Mark side = Mark::X;
    MoveAnalysis move{};
    Grade grade = Grade::Best;
    bool proven = true; ///< Otherwise the grade rests on an estimate.
    Reason reason = Reason::EqualMoves;
    /// What the reason points at: the cells threatened, missed or to be avoided, or the fork's.
    std::vector<Cell> cells{};
    std::vector<Line> lines{};
    Mark linesOwner = Mark::X;
    std::vector<Cell> alsoThreatened{}; ///< By a block that makes a fork as well.
    CellGroup equals =
        CellGroup::Unnamed; ///< The move lies here, and every move here is a best one.
};

/// `analysis` is of `position`, in which `move` is legal.
Explanation explain(const Position& position, Cell move, const Analysis& analysis);

/// The best move that teaches most. The game is not over. Its reason is true of best moves alone,
/// so it can serve as a hint, and says why the move is better than any that is not among them.
Explanation suggest(const Position& position, const Analysis& analysis);

/// A distance in plies, as the number of the winner's own moves.
constexpr int winnersMoves(Value value, int plies)
{
    return value == Value::Win ? (plies + 1) / 2 : plies / 2;
}

} // namespace ttt
