#include "classroom/checker/judging/judgement.h"

namespace ttt::check {

namespace {

/// A fault in refusing a move does not depend on the rest of the board, so openings are enough.
constexpr int mostMarksForIllegalMoves = 2;

std::vector<Cell> movesToTry(const Position& position)
{
    if (position.markCount() > mostMarksForIllegalMoves)
        return position.legalMoves();
    std::vector<Cell> moves = position.rules().cells();
    moves.insert(moves.end(), {{0, -1}, {-1, 0}, {-1, -1}, {0, 3}, {3, 0}, {3, 3}});
    return moves;
}

std::optional<FaultKind> faultInMove(const Position& position, const Answer& answer,
                                     const SolvedGame& game)
{
    const auto move = legalMoveIn(answer, position);
    if (!move)
        return FaultKind::IllegalMove;
    const Verdict played = game.after(position, *move);
    const Verdict best = game.verdict(position);
    if (played == best)
        return std::nullopt;
    return played.value == best.value ? FaultKind::Slower : FaultKind::WrongMove;
}

} // namespace

std::vector<Question> questionsFor(Function function, const SolvedGame& game, PerMark<bool> sides,
                                   bool afterTheEnd)
{
    std::vector<Question> questions;
    for (const Position& position : game.positions()) {
        const bool isOver = position.isTerminal();
        bool isAsked = true;
        switch (function) {
        case Function::InitialState: isAsked = position.markCount() == 0; break;
        case Function::Winner:
        case Function::Terminal: break;
        case Function::Utility: isAsked = isOver; break;
        case Function::Player:
        case Function::Actions:
        case Function::Result: isAsked = !isOver; break;
        case Function::Move: isAsked = isOver ? afterTheEnd : sides[position.sideToMove()]; break;
        }
        if (isAsked && function == Function::Result) {
            for (const Cell move : movesToTry(position))
                questions.push_back({function, position, move});
        } else if (isAsked) {
            questions.push_back({function, position});
        }
    }
    if (function == Function::Move)
        std::ranges::reverse(questions);
    return questions;
}

std::optional<Returned> rightAnswer(const Question& question)
{
    const Position& position = question.position;
    switch (question.function) {
    case Function::InitialState: return position.marks();
    case Function::Winner:
        if (const auto winner = position.winner())
            return *winner;
        return None();
    case Function::Terminal: return position.isTerminal();
    case Function::Utility: return position.utility();
    case Function::Player: return position.sideToMove();
    case Function::Actions: return position.legalMoves();
    case Function::Result:
        if (position.whyIllegal(question.move))
            break;
        return position.result(question.move).marks();
    case Function::Move:
        if (position.isTerminal())
            return None();
        break;
    }
    return std::nullopt;
}

std::optional<Cell> legalMoveIn(const Answer& answer, const Position& position)
{
    const Cell* move = std::get_if<Cell>(&answer.value);
    return move && !position.whyIllegal(*move) ? std::optional(*move) : std::nullopt;
}

std::optional<FaultKind> faultIn(const Question& question, const Answer& answer,
                                 const SolvedGame& game)
{
    const std::optional<Returned> right = rightAnswer(question);
    if (question.function == Function::Result && !right) {
        if (answer.failure == FaultKind::Exception)
            return std::nullopt;
        return answer.failure.value_or(FaultKind::AcceptsIllegalMove);
    }
    if (answer.failure)
        return answer.failure;
    if (right == answer.value)
        return answer.isList ? std::optional(FaultKind::NotASet) : std::nullopt;
    if (std::holds_alternative<None>(answer.value) && question.function != Function::Winner)
        return FaultKind::GivesNone;
    if (question.function != Function::Move)
        return FaultKind::WrongAnswer;
    return right ? FaultKind::MovesAfterTheEnd : faultInMove(question.position, answer, game);
}

} // namespace ttt::check
