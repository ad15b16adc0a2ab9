#include "classroom/checker/judging/flawed_search.h"

#include <algorithm>
#include <bit>

namespace ttt::check {

namespace {

constexpr unsigned everyCell = 0x1ff;
constexpr int beyondAnyScore = 100;

unsigned bitOfCell(Cell cell)
{
    return 1U << Rules().indexOf(cell);
}

} // namespace

std::vector<Flaw> usualFlaws()
{
    std::vector<Flaw> flaws{{.cause = Cause::SignsSwapped, .rootSign = -1},
                            {.cause = Cause::SignsSwapped, .leafSign = -1},

                            {.cause = Cause::LastCellIsDraw, .fullBoardIsDraw = true}};
    for (unsigned wrongCalls = 1; wrongCalls < 8; ++wrongCalls) {
        for (const bool marksFollowChoice : {false, true}) {
            flaws.push_back({.ownAfterRoot = (wrongCalls & 1U) != 0,
                             .ownAfterOwn = (wrongCalls & 2U) != 0,
                             .ownAfterOther = (wrongCalls & 4U) == 0,
                             .marksFollowChoice = marksFollowChoice});
        }
    }
    // Any one line, or all the rows, columns or diagonals.
    std::map<Cell, unsigned> byDirection;
    unsigned line = 1;
    for (const Line& cells : Rules().lines()) {
        flaws.push_back({.cause = Cause::LineMissed, .missedLines = line});
        byDirection[{std::abs(cells[1].column - cells[0].column),
                     std::abs(cells[1].row - cells[0].row)}] |= line;
        line <<= 1U;
    }
    for (const auto& [direction, lines] : byDirection)
        flaws.push_back({.cause = Cause::LineMissed, .missedLines = lines});
    for (const int score : {-1, 0, 1})
        flaws.push_back({.cause = Cause::EmptyLineWins, .scoreOfEmptyLine = score});
    // With both at 0, a search plays just as one that looks two moves ahead.
    flaws.push_back({.cause = Cause::StartsAtZero, .ownStartsAtZero = true});
    flaws.push_back({.cause = Cause::StartsAtZero, .otherStartsAtZero = true});
    flaws.push_back({.cause = Cause::NoDrawTest, .testsForAFullBoard = false});
    for (Flaw flaw : std::vector(flaws)) {
        flaw.prefersQuickWins = true;
        flaws.push_back(flaw);
    }
    return flaws;
}

FlawedSearch::FlawedSearch(const Flaw& flaw, Mark side) : m_flaw(flaw), m_side(side)
{
    unsigned missed = flaw.missedLines;
    for (const Line& line : Rules().lines()) {
        if ((missed & 1U) == 0)
            m_lines.push_back(bitOfCell(line[0]) | bitOfCell(line[1]) | bitOfCell(line[2]));
        missed >>= 1U;
    }
}

std::vector<Cell> FlawedSearch::choices(const Position& position)
{
    std::map<int, std::vector<Cell>> byValue;
    for (const Cell move : position.legalMoves()) {
        Board board{static_cast<unsigned>(position.state().marks.x.to_ulong()),
                    static_cast<unsigned>(position.state().marks.o.to_ulong())};
        board[m_side] |= bitOfCell(move);
        byValue[m_flaw.rootSign * value(board, opponent(m_side), m_flaw.ownAfterRoot)].push_back(
            move);
    }
    return byValue.rbegin()->second;
}

std::optional<int> FlawedSearch::leafScore(const Board& board) const
{
    const auto hasLine = [&](unsigned cells) {
        return std::ranges::any_of(m_lines, [&](unsigned line) { return (cells & line) == line; });
    };
    const unsigned empty = everyCell & ~(board.x | board.o);
    if (empty == 0 && m_flaw.fullBoardIsDraw)
        return 0;
    if (m_flaw.scoreOfEmptyLine && hasLine(empty))
        return m_flaw.scoreOfEmptyLine;
    const int win = m_flaw.leafSign * (m_flaw.prefersQuickWins ? 1 + std::popcount(empty) : 1);
    for (const Mark mark : bothMarks) {
        if (hasLine(board[mark]))
            return mark == m_side ? win : -win;
    }
    return empty == 0 && m_flaw.testsForAFullBoard ? std::optional(0) : std::nullopt;
}

int FlawedSearch::value(const Board& board, Mark turn, bool choosesForOwn)
{
    if (const auto score = leafScore(board))
        return *score;
    const unsigned key = board.x << 10U | board.o << 1U | (choosesForOwn ? 1U : 0U);
    if (const auto known = m_known.find(key); known != m_known.end())
        return known->second;

    if (m_flaw.marksFollowChoice)
        turn = choosesForOwn ? m_side : opponent(m_side);
    int best = choosesForOwn ? -beyondAnyScore : beyondAnyScore;
    if (choosesForOwn ? m_flaw.ownStartsAtZero : m_flaw.otherStartsAtZero)
        best = 0;
    for (unsigned empty = everyCell & ~(board.x | board.o); empty != 0; empty &= empty - 1) {
        Board next = board;
        next[turn] |= 1U << std::countr_zero(empty);
        const int reply =
            value(next, opponent(turn), choosesForOwn ? m_flaw.ownAfterOwn : m_flaw.ownAfterOther);
        best = choosesForOwn ? std::max(best, reply) : std::min(best, reply);
    }
    return m_known[key] = best;
}

} // namespace ttt::check
