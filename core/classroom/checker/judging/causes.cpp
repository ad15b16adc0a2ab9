#include "classroom/checker/judging/causes.h"

#include "classroom/checker/judging/flawed_search.h"
#include "classroom/checker/judging/judgement.h"

namespace ttt::check {

namespace {

using Exchanges = std::vector<Exchange>;
using Causes = std::set<Cause>;

Cell transposed(Cell cell)
{
    return {cell.row, cell.column};
}

bool hasEmptyLine(const Position& position)
{
    static const std::vector<Line> lines = Rules().lines();
    return std::ranges::any_of(lines, [&](const Line& line) {
        return std::ranges::none_of(line, [&](Cell cell) { return position.at(cell).has_value(); });
    });
}

/// What a function would give if it took X for O.
Returned withSidesSwapped(const Returned& value)
{
    if (const Mark* mark = std::get_if<Mark>(&value))
        return opponent(*mark);
    const int* score = std::get_if<int>(&value);
    return score ? Returned(-*score) : value;
}

/// Whether the wrong answers are just those wins whose every line is one that is never seen.
bool missesLines(const Exchanges& exchanges)
{
    std::set<Line> missed;
    for (const Exchange& each : exchanges) {
        if (const auto lines = each.question->position.completedLines(); each.fault)
            missed.insert(lines.begin(), lines.end());
    }
    return missed.size() < Rules().lines().size() &&
           std::ranges::all_of(
               exchanges,
               [&](const Exchange& each) {
                   const auto lines = each.question->position.completedLines();
                   const auto isMissed = [&](const Line& line) { return missed.contains(line); };
                   return each.fault.has_value() ==
                          (!lines.empty() && std::ranges::all_of(lines, isMissed));
               });
}

bool isTransposedAnswer(const Exchange& each)
{
    const auto& [function, position, move, history] = *each.question;
    if (function == Function::Actions) {
        std::vector<Cell> moves = position.legalMoves();
        std::ranges::transform(moves, moves.begin(), transposed);
        std::ranges::sort(moves);
        return each.value == Returned(moves);
    }
    Marks marks = position.marks();
    marks.at(position.rules().indexOf(transposed(move))) = position.sideToMove();
    return each.value == Returned(marks);
}

Causes causesOfWrongAnswers(Function function, const Exchanges& exchanges)
{
    const auto always = [&](const auto& holds) { return std::ranges::all_of(exchanges, holds); };
    const auto wheneverWrong = [&](const auto& holds) {
        return always(
            [&](const Exchange& e) { return e.fault != FaultKind::WrongAnswer || holds(e); });
    };
    if (function == Function::Actions || function == Function::Result)
        return wheneverWrong(isTransposedAnswer) ? Causes{Cause::RowAndColumnSwapped} : Causes{};
    if (function == Function::InitialState)
        return {};

    Causes causes;
    if (always([](const Exchange& e) {
            return e.value == withSidesSwapped(*rightAnswer(*e.question));
        }))
        causes.insert(Cause::SignsSwapped);
    if (function == Function::Player)
        return causes;
    if (function != Function::Terminal && always([](const Exchange& e) {
            const Position& position = e.question->position;
            return e.fault.has_value() == (position.winner() && position.markCount() == 9);
        }))
        causes.insert(Cause::LastCellIsDraw);
    // Wrong on the empty board alone is some other slip.
    if (wheneverWrong([](const Exchange& e) { return hasEmptyLine(e.question->position); }) &&
        !wheneverWrong([](const Exchange& e) { return e.question->position.markCount() == 0; }))
        causes.insert(Cause::EmptyLineWins);
    if (missesLines(exchanges))
        causes.insert(Cause::LineMissed);
    return causes;
}

bool keepsValue(const Position& position, Cell move, const SolvedGame& game)
{
    return !position.whyIllegal(move) &&
           game.after(position, move).value == game.verdict(position).value;
}

/// Whether a search with the flaw could have made every one of the moves. Some flaws leave so many
/// moves tied that any sensible player fits them, so the program must also err at least half as
/// often as such a search would. One that ties every move says nothing at all.
bool accountsFor(const Flaw& flaw, const Exchanges& exchanges, const SolvedGame& game)
{
    FlawedSearch search(flaw, exchanges.front().question->position.sideToMove());
    double expectedErrors = 0;
    int errors = 0;
    bool rulesOutAMove = false;
    for (const Exchange& each : exchanges) {
        const Position& position = each.question->position;
        const std::vector<Cell> choices = search.choices(position);
        const Cell* move = std::get_if<Cell>(&each.value);
        if (!move || std::ranges::find(choices, *move) == choices.end())
            return false;
        const auto isWrong = [&](Cell cell) { return !keepsValue(position, cell, game); };
        expectedErrors += static_cast<double>(std::ranges::count_if(choices, isWrong)) /
                          static_cast<double>(choices.size());
        errors += isWrong(*move) ? 1 : 0;
        rulesOutAMove = rulesOutAMove || choices != position.legalMoves();
    }
    return rulesOutAMove && 2 * errors >= expectedErrors;
}

/// A root whose best score starts at 0 finds every forced win, and elsewhere keeps the move that it
/// began with: always the same answer, or the first free cell.
bool onlyFindsWins(const Exchanges& exchanges, const SolvedGame& game)
{
    Exchanges others;
    bool findsALongWin = false;
    for (const Exchange& each : exchanges) {
        const Position& position = each.question->position;
        const Cell* move = std::get_if<Cell>(&each.value);
        if (game.verdict(position).value != Value::Win)
            others.push_back(each);
        else if (!move || !keepsValue(position, *move, game))
            return false;
        else
            findsALongWin = findsALongWin || !position.result(*move).isTerminal();
    }
    const auto isTheSame = [&](const Exchange& each) { return each.value == others.front().value; };
    const auto isFirstFree = [](const Exchange& each) {
        return each.value == Returned(each.question->position.legalMoves().front());
    };
    return findsALongWin &&
           (std::ranges::all_of(others, isTheSame) || std::ranges::all_of(others, isFirstFree));
}

/// `exchanges` are all about one side's unfinished positions.
Causes causesOfWrongMoves(const Exchanges& exchanges, const SolvedGame& game)
{
    const auto isRightIfItMeans = [&](Cell (*meant)(Cell)) {
        return std::ranges::all_of(exchanges, [&](const Exchange& each) {
            const Cell* move = std::get_if<Cell>(&each.value);
            return move && keepsValue(each.question->position, meant(*move), game);
        });
    };
    Causes causes;
    if (isRightIfItMeans(transposed))
        causes.insert(Cause::RowAndColumnSwapped);
    if (isRightIfItMeans([](Cell cell) { return Rules().cellAt(Rules().indexOf(cell) - 1); }) ||
        isRightIfItMeans([](Cell cell) { return step(cell, {-1, -1}); }))
        causes.insert(Cause::CountsFromOne);
    if (isRightIfItMeans([](Cell cell) { return Rules().cellAt(Rules().indexOf(cell) + 1); }))
        causes.insert(Cause::CountsFromZero);
    if (onlyFindsWins(exchanges, game))
        return {Cause::StartsAtZero};
    for (const Flaw& flaw : usualFlaws()) {
        if (!causes.contains(flaw.cause) && accountsFor(flaw, exchanges, game))
            causes.insert(flaw.cause);
    }
    return causes;
}

/// A search often has a branch for each side, and the mistake in only one of them.
Causes causesOnEachSide(const Exchanges& exchanges, const SolvedGame& game)
{
    Causes causes;
    for (const Mark side : bothMarks) {
        Exchanges own = exchanges;
        std::erase_if(own, [&](const Exchange& each) {
            return each.question->position.isTerminal() ||
                   each.question->position.sideToMove() != side;
        });
        if (std::ranges::none_of(own, harmsPlay, &Exchange::fault))
            continue;
        Causes found = causesOfWrongMoves(own, game);
        if (found.empty())
            return {};
        causes.merge(found);
    }
    return causes;
}

Causes causesOfNone(const Exchanges& exchanges, const SolvedGame& game)
{
    const auto always = [&](const auto& holds) { return std::ranges::all_of(exchanges, holds); };
    // A call that fails, as `result` should on an illegal move, leaves the value unreadable.
    if (always([](const Exchange& e) {
            return std::holds_alternative<None>(e.value) ||
                   std::holds_alternative<Unreadable>(e.value);
        }))
        return {Cause::NoReturn};
    if (always([&](const Exchange& e) {
            return e.fault != FaultKind::GivesNone ||
                   (e.question->function == Function::Move &&
                    game.verdict(e.question->position).value == Value::Loss);
        }))
        return {Cause::NoMoveWhenLost};
    if (exchanges.front().question->function == Function::Move &&
        causesOnEachSide(exchanges, game) == Causes{Cause::StartsAtZero})
        return {Cause::StartsAtZero};
    return {};
}

/// One that rewards depth the wrong way round always dawdles. One that ignores it often does not.
bool ignoresDepth(const Exchanges& exchanges, const SolvedGame& game)
{
    return std::ranges::any_of(exchanges, [&](const Exchange& each) {
        const Position& position = each.question->position;
        return !each.fault && std::ranges::any_of(position.legalMoves(), [&](Cell move) {
            const Verdict verdict = game.after(position, move);
            return verdict.value == Value::Win && verdict != game.verdict(position);
        });
    });
}

} // namespace

std::optional<Cause> likelyCause(const Finding& finding, const Exchanges& exchanges,
                                 const SolvedGame& game)
{
    Causes causes;
    switch (finding.kind) {
    case FaultKind::ChangesBoard: return Cause::ChangedInPlace;
    case FaultKind::GivesNone: causes = causesOfNone(exchanges, game); break;
    case FaultKind::IllegalMove:
    case FaultKind::WrongMove: causes = causesOnEachSide(exchanges, game); break;
    case FaultKind::WrongAnswer:
        causes = causesOfWrongAnswers(finding.question.function, exchanges);
        break;
    case FaultKind::Slower:
        return ignoresDepth(exchanges, game) ? std::optional(Cause::DepthIgnored) : std::nullopt;
    default: break;
    }
    return causes.size() == 1 ? std::optional(*causes.begin()) : std::nullopt;
}

} // namespace ttt::check
