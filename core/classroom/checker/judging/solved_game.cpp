#include "classroom/checker/judging/solved_game.h"

namespace ttt::check {

SolvedGame::SolvedGame(Mark first) : m_verdicts(codeCount)
{
    solve(Position({}, first));
    std::ranges::stable_sort(m_positions, {}, &Position::markCount);
}

int SolvedGame::codeOf(const Position& position)
{
    const auto& marks = position.state().marks;
    int code = 0;
    for (std::size_t index = 0; index < 9; ++index)
        code = 3 * code + (marks.x[index] ? 1 : 0) + (marks.o[index] ? 2 : 0);
    return code;
}

Verdict SolvedGame::solve(const Position& position)
{
    std::optional<Verdict>& known = m_verdicts[codeOf(position)];
    if (known)
        return *known;
    m_positions.push_back(position);
    Verdict best{position.outcome() == Outcome::Draw ? Value::Draw : Value::Loss};
    for (const Cell move : position.legalMoves())
        best = std::max(best, solve(position.result(move)).oneMoveEarlier());
    known = best;
    return best;
}

} // namespace ttt::check
