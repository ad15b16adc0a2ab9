#include "coach/explain.h"

#include "coach/judgement.h"

#include <algorithm>

namespace ttt {

namespace {

CellGroup groupOf(Cell cell)
{
    constexpr std::array byMiddles{CellGroup::Corners, CellGroup::Edges, CellGroup::Centre};
    return byMiddles.at((cell.column == 1 ? 1 : 0) + (cell.row == 1 ? 1 : 0));
}

Explanation amongEquals(const Judgement& judged, Reason reason)
{
    const auto isWorseInSameGroup = [&](const MoveAnalysis& move) {
        return groupOf(move.cell) == groupOf(judged.played.cell) &&
               !judged.analysis.isBest(move.cell);
    };
    Explanation explanation = judged.because(reason);
    if (judged.analysis.best.size() == judged.analysis.moves.size())
        explanation.equals = CellGroup::Anywhere;
    else if (judged.before.rules().hasNumberedCells() &&
             judged.movesThat(isWorseInSameGroup).empty())
        explanation.equals = groupOf(judged.played.cell);
    return explanation;
}

Explanation goodValue(const Judgement& judged)
{
    if (judged.analysis.moves.size() == 1)
        return judged.because(Reason::LastCell);
    if (judged.played.value == Value::Win) {
        const auto wins = [](const MoveAnalysis& move) { return move.value == Value::Win; };
        const bool isSoonest = judged.played.plies && judged.analysis.isBest(judged.played.cell);
        return judged.because(!isSoonest || judged.mayShareWith(judged.movesThat(wins))
                                  ? Reason::KeepsWin
                                  : Reason::WinsSoonest);
    }
    if (judged.isOnlyDraw())
        return judged.because(Reason::OnlyDraw);
    if (judged.analysis.value == Value::Draw && judged.analysis.best.size() > 1)
        return amongEquals(judged, Reason::EqualMoves);
    if (judged.analysis.value == Value::Loss)
        return amongEquals(judged, judged.played.plies ? Reason::HoldsOut : Reason::AlreadyLost);
    return judged.because(Reason::LooksBest);
}

Explanation badValue(const Judgement& judged)
{
    if (judged.grade() == Grade::Mistake)
        return judged.because(judged.played.value == Value::Loss ? Reason::AllowsForcedWin
                                                                 : Reason::MissesForcedWin);
    if (judged.grade() == Grade::Slower)
        return judged.because(judged.played.value == Value::Win ? Reason::WinsLater
                                                                : Reason::LosesSooner);
    if (judged.analysis.value == Value::Loss)
        return judged.because(Reason::AlreadyLost);
    return judged.because(judged.analysis.value == Value::Win && !judged.played.value
                              ? Reason::PassesUpWin
                              : Reason::LooksWeaker);
}

/// The kind's own reason if it has one, and otherwise the move's value.
Explanation explanationOf(const Judgement& judged)
{
    constexpr PerKind tactics{&mnk::tacticOf, &ultimate::tacticOf, &vanishing::tacticOf};
    if (const auto tactic = tactics[judged.before.rules().kind](judged))
        return *tactic;
    return judged.isBest() ? goodValue(judged) : badValue(judged);
}

} // namespace

std::string_view keyOf(Grade grade)
{
    constexpr std::array keys{"best", "slower", "mistake", "unclear"};
    return keys.at(static_cast<std::size_t>(grade));
}

std::string_view keyOf(Reason reason)
{
    switch (reason) {
    case Reason::CompletesLine: return "completes a line";
    case Reason::LeavesNoSafeMove: return "leaves no safe move";
    case Reason::BlocksLine: return "blocks a line";
    case Reason::MakesFork: return "makes a fork";
    case Reason::PreventsFork: return "prevents a fork";
    case Reason::ForcesReply:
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
    case Reason::SendsToQuietBoard: return "sends to a quiet board";
    case Reason::SendsToWin: return "sends to a win";
    case Reason::SendsToCapture: return "gives a board away";
    case Reason::GivesFreeMove: return "gives a free move";
    case Reason::IgnoresFadingLine: return "ignores a fading line";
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
    case Reason::AlreadyLost: return "already lost";
    case Reason::LooksWeaker: break;
    }
    return "looks weaker";
}

Explanation explain(const Position& position, Cell move, const Analysis& analysis)
{
    return explanationOf({position, move, analysis, Claim::True});
}

Explanation suggest(const Position& position, const Analysis& analysis)
{
    // Between equal reasons, the cell nearest the centre is the easier habit to learn.
    const auto rank = [&rules = position.rules()](const Explanation& explanation) {
        return std::tuple(explanation.reason, explanation.equals,
                          rules.ringOf(explanation.move.cell));
    };
    std::vector<Explanation> candidates;
    candidates.reserve(analysis.best.size());
    for (const Cell move : analysis.best)
        candidates.push_back(
            explanationOf({position, move, analysis, Claim::TrueOfBestMovesAlone}));
    return std::ranges::min(candidates, {}, rank);
}

} // namespace ttt
