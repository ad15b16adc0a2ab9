#include "classroom/checker/move_tally.h"

#include "rules/game_text.h"

#include <queue>

namespace ttt::check {

namespace {

/// Every position with its true value and distance, whoever starts.
class SolvedGame {
public:
    SolvedGame()
    {
        for (const Mark first : bothMarks) {
            solve(Position({}, first));
            std::ranges::stable_sort(unfinished[first], std::greater(), &Position::markCount);
        }
    }

    std::unordered_map<int, Verdict> verdicts; ///< By codeOf().
    PerMark<std::vector<Position>> unfinished;

private:
    Verdict solve(const Position& position)
    {
        if (const auto known = verdicts.find(codeOf(position)); known != verdicts.end())
            return known->second;
        if (!position.isTerminal())
            unfinished[position.first()].push_back(position);
        Verdict best{position.outcome() == Outcome::Draw ? Value::Draw : Value::Loss};
        for (const Cell move : position.legalMoves())
            best = std::max(best, solve(position.result(move)).oneMoveEarlier());
        return verdicts[codeOf(position)] = best;
    }
};

const SolvedGame& solvedGame()
{
    static const SolvedGame game;
    return game;
}

Verdict verdictOf(const Position& position)
{
    return solvedGame().verdicts.at(codeOf(position));
}

Verdict verdictAfter(const Position& position, Cell move)
{
    return verdictOf(position.result(move)).oneMoveEarlier();
}

} // namespace

int codeOf(const Position& position)
{
    const auto& marks = position.state().marks;
    int code = position.first() == Mark::X ? 0 : 1;
    for (std::size_t index = 0; index < 9; ++index)
        code = 3 * code + (marks.x[index] ? 1 : 0) + (marks.o[index] ? 2 : 0);
    return code;
}

const std::vector<Position>& unfinishedPositions(Mark first)
{
    return solvedGame().unfinished[first];
}

Value valueOf(const Position& position)
{
    return verdictOf(position).value;
}

bool keepsValue(const Position& position, Cell move)
{
    return !position.whyIllegal(move) && verdictAfter(position, move).value == valueOf(position);
}

Fault wrongMove(const Position& position, Cell move, const QStringList& names)
{
    const Cell best = std::ranges::max(position.legalMoves(), {},
                                       [&](Cell each) { return verdictAfter(position, each); });
    const QString sentence =
        valueOf(position) == Value::Win
            ? CheckText::tr("As %1 it plays %2, and throws away a win: %3 would win.")
            : CheckText::tr("As %1 it plays %2, and can then be beaten: %3 would hold the draw.");
    return {.kind = FaultKind::WrongMove,
            .sentence = sentence.arg(GameText::mark(position.sideToMove()),
                                     names.value(Rules().indexOf(move)),
                                     names.value(Rules().indexOf(best))),
            .board = position.marks(),
            .choice = position,
            .move = move};
}

bool MoveTally::record(const Position& position, std::optional<Cell> move)
{
    return m_moves.try_emplace(codeOf(position), Moves{position})
        .first->second.made.insert(move)
        .second;
}

void MoveTally::merge(const MoveTally& other)
{
    for (const auto& [code, moves] : other.m_moves) {
        for (const std::optional<Cell> move : moves.made)
            record(moves.position, move);
    }
}

void MoveTally::addTo(Report& report, const QString& rowName) const
{
    report.moves = {};
    report.lostGame.reset();
    int slower = 0;
    for (const auto& [code, moves] : m_moves) {
        const Position& position = moves.position;
        auto& counts = report.moves[position.sideToMove()];
        counts = counts.value_or(MoveCounts());
        ++counts->checked;
        if (std::ranges::any_of(moves.made,
                                [&](auto move) { return !move || !keepsValue(position, *move); })) {
            ++counts->wrong;
        } else if (std::ranges::any_of(moves.made, [&](auto move) {
                       return verdictAfter(position, *move) != verdictOf(position);
                   })) {
            ++counts->slower;
            ++slower;
        }
    }
    for (const Mark first : bothMarks) {
        for (const Mark side : bothMarks) {
            const auto game = shortestLoss(first, side);
            if (game && (!report.lostGame || game->moveCount() < report.lostGame->moveCount()))
                report.lostGame = game;
        }
    }

    Row row = *report.row(rowName);
    if (row.status == Status::Pass && slower > 0) {
        row.notes << CheckText::tr(
            "In %Ln position(s) it could win sooner or lose later. That is no fault.", nullptr,
            slower);
    }
    if (row.status == Status::Fail && report.lostGame) {
        QStringList moves;
        for (const Cell move : report.lostGame->moves())
            moves << GameText::mark(*report.lostGame->position().at(move)) + ' ' +
                         row.cellNames.value(Rules().indexOf(move));
        row.notes << CheckText::tr("The shortest game that beats it: %1").arg(moves.join(" → "));
    }
    report.set(row);
}

/// Breadth-first search. The program is `side`, and makes only the moves that it was seen to.
std::optional<Game> MoveTally::shortestLoss(Mark first, Mark side) const
{
    std::queue<Game> waiting({Game(Position({}, first))});
    std::set<int> seen;
    for (; !waiting.empty(); waiting.pop()) {
        const Position position = waiting.front().position();
        if (position.winner() == opponent(side))
            return waiting.front();
        if (!seen.insert(codeOf(position)).second)
            continue;
        const auto known = m_moves.find(codeOf(position));
        for (const Cell move : position.legalMoves()) {
            const bool isPlayed = position.sideToMove() != side ||
                                  (known != m_moves.end() && known->second.made.contains(move));
            if (Game next = waiting.front(); isPlayed && !next.play(move))
                waiting.push(next);
        }
    }
    return std::nullopt;
}

} // namespace ttt::check
