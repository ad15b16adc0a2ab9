#include "coach/reason.h"

namespace ttt {

std::string_view keyOf(Reason reason)
{
    switch (reason) {
    case Reason::CompletesLine: return "completes a line";
    case Reason::LeavesNoSafeMove: return "leaves no safe move";
    case Reason::BlocksLine: return "blocks a line";
    case Reason::MakesFork: return "makes a fork";
    case Reason::PreventsFork: return "prevents a fork";
    case Reason::ForcesReply:
    case Reason::ForcesIdleReply:
    case Reason::ForcesHarmlessReply: return "forces a reply";
    case Reason::KeepsWin:
    case Reason::WinsSoonest: return "keeps a forced win";
    case Reason::LastCell: return "last empty cell";
    case Reason::OnlyDraw: return "only move that draws";
    case Reason::AvoidsOwnLine: return "avoids its own line";
    case Reason::EqualMoves: return "one of several equal moves";
    case Reason::HoldsOut: return "holds out longest";
    case Reason::CannotBlockAll: return "cannot block every line";
    case Reason::NoSafeMove: return "has no safe move";
    case Reason::LooksBest: return "looks best";
    case Reason::MakesOwnLine: return "makes its own line";
    case Reason::MissesWinningMove:
    case Reason::MissesWin: return "misses a win";
    case Reason::AllowsWin: return "allows a win";
    case Reason::AllowsFork: return "allows a fork";
    case Reason::AllowsForcedWin: return "allows a forced win";
    case Reason::MissesForcedWin: return "misses a forced win";
    case Reason::WinsLater: return "wins later";
    case Reason::LosesSooner: return "loses sooner";
    case Reason::PassesUpWin: return "passes up a proven win";
    case Reason::WinsTheGame: return "wins the game";
    case Reason::OnlyMove: return "only legal move";
    case Reason::TakesBoard: return "wins a board";
    case Reason::SavesBoard: return "saves a board";
    case Reason::LinesUpBoards: return "lines up two boards";
    case Reason::KeepsOutOfBoard: return "keeps the opponent out of a board";
    case Reason::GuardsBoard: return "keeps a block out of a board";
    case Reason::KeepsOutOfCentre: return "keeps the opponent out of the centre";
    case Reason::SendsToHarmlessBoard: return "sends to a harmless board";
    case Reason::SendsToUselessBoard: return "sends to a useless board";
    case Reason::SendsToUnmarkedBoard: return "sends to an unmarked board";
    case Reason::SendsToEdgeBoard: return "sends to an edge board";
    case Reason::KeepsOutOfKeyBoard: return "keeps the opponent out of a key board";
    case Reason::SpoilsLine: return "spoils a line";
    case Reason::ThreatensBoard: return "threatens a board";
    case Reason::DeniesFreeMove: return "gives no free move";
    case Reason::GainsFromEveryReply: return "gains from every reply";
    case Reason::PlaysInCentreBoard: return "plays in the centre board";
    case Reason::MissesBoard: return "misses a board";
    case Reason::SendsToBlock: return "sends to a block";
    case Reason::SendsToCentre: return "sends to the centre";
    case Reason::SendsToQuietBoard: return "sends to a quiet board";
    case Reason::SendsToWin: return "sends to a win";
    case Reason::SendsToCapture: return "gives a board away";
    case Reason::GivesFreeMove: return "gives a free move";
    case Reason::IgnoresFadingLine: return "ignores a fading line";
    case Reason::AimsAtFadingMark: return "lines up with a fading mark";
    case Reason::PreparesAim: return "prepares to line up with a fading mark";
    case Reason::PreventsAim: return "guards its fading mark";
    case Reason::LeavesNoThreat: return "leaves no threat to make";
    case Reason::KeepsInitiative: return "keeps a threat in hand";
    case Reason::HindersNewestMark: return "hinders the newest mark";
    case Reason::TakesEdge: return "takes an edge";
    case Reason::TakesCentre: return "takes the centre";
    case Reason::AllowsAim: return "exposes its fading mark";
    case Reason::AllowsPreparedAim: return "allows a threat and a line with its fading mark";
    case Reason::LosesItsBlock: return "loses its block";
    case Reason::BlocksFadingLine: return "blocks a fading line";
    case Reason::CountsOnFadingMark: return "counts on a fading mark";
    case Reason::BlocksFour: return "blocks a four";
    case Reason::MakesOpenFour: return "makes an open four";
    case Reason::MakesDoubleFour: return "makes a double four";
    case Reason::MakesFourThree: return "makes a four-three";
    case Reason::MakesDoubleThree: return "makes a double three";
    case Reason::BlocksOpenThreeBest:
    case Reason::BlocksOpenThree: return "blocks an open three";
    case Reason::StopsFourThree: return "stops a four-three";
    case Reason::StopsDoubleThree: return "stops a double three";
    case Reason::MakesFour: return "makes a four";
    case Reason::MakesOpenThree: return "makes an open three";
    case Reason::MakesTwoOpenTwos: return "makes two open twos";
    case Reason::BlocksOpenTwo: return "blocks an open two";
    case Reason::MakesThree: return "makes a three";
    case Reason::MakesOpenTwo: return "makes an open two";
    case Reason::AllowsOpenFour: return "allows an open four";
    case Reason::AllowsDoubleFour: return "allows a double four";
    case Reason::AllowsFourThree: return "allows a four-three";
    case Reason::AllowsDoubleThree: return "allows a double three";
    case Reason::ForcesForbiddenBlock: return "forces a forbidden block";
    case Reason::StopsForbiddenBlock: return "stops a four with a forbidden block";
    case Reason::BlockIsForbidden: return "may not block";
    case Reason::AllowsForbiddenBlock: return "allows a four with a forbidden block";
    case Reason::AlreadyLost: return "already lost";
    case Reason::LooksWeaker: break;
    }
    return "looks weaker";
}

} // namespace ttt
