#include "formats/typed_moves.h"

#include <algorithm>
#include <functional>

namespace ttt {

namespace {

/// "0,1 1,1" as pairs, if all the numbers come in twos like that.
std::optional<TypedMoves> asBarePairs(const TypedMoves& moves)
{
    if (moves.size() < 4 || moves.size() % 2 != 0 || hasCells(moves))
        return std::nullopt;
    TypedMoves pairs;
    for (std::size_t i = 0; i < moves.size(); i += 2) {
        const TypedMove& row = moves[i];
        const TypedMove& column = moves[i + 1];
        if (row.after != "," || column.after == ",")
            return std::nullopt;
        TypedMove& pair = pairs.emplace_back(row);
        pair.form = TypedMove::Form::Pair;
        pair.text = row.text + ',' + column.text;
        pair.cell = {column.number, row.number};
    }
    return pairs;
}

/// Empty if this game has no cell that is written so.
std::optional<Cell> cellOf(const TypedMove& move, const Position& start, int first)
{
    const Rules& rules = start.rules();
    if (move.form == TypedMove::Form::Pair)
        return Cell{move.cell.column - first, move.cell.row - first};
    if (move.form == TypedMove::Form::Compass && start.features().regions.empty())
        return std::nullopt;
    if (move.form != TypedMove::Form::Number)
        return move.cell;
    const int index = move.number - first;
    if (!rules.hasNumberedCells() || index < 0 || index >= rules.cellCount())
        return std::nullopt;
    return rules.cellAt(index);
}

Expected<Game, NotationError> playCountingFrom(int first, const TypedMoves& moves,
                                               const Position& start)
{
    Game game(start);
    for (const TypedMove& move : moves) {
        const int moveNumber = game.moveCount() + 1;
        const auto cell = cellOf(move, start, first);
        if (!cell)
            return move.error(SyntaxError::NotACell, moveNumber);
        if (move.side && move.side != game.position().sideToMove() && !game.isOver())
            return move.error(SyntaxError::WrongSide, moveNumber);
        if (const auto error = game.play(*cell))
            return move.error(*error, moveNumber);
    }
    return game;
}

/// Works out where the numbers start: a 0 shows it, and so does the board's last row or cell.
Expected<Game, NotationError> playAsCounted(const TypedMoves& moves, const Position& start,
                                            std::optional<int> countFrom)
{
    const auto hasZero = [](const TypedMove& move) {
        if (move.form == TypedMove::Form::Pair)
            return move.cell.row == 0 || move.cell.column == 0;
        return move.form == TypedMove::Form::Number && move.number == 0;
    };
    const auto hasLast = [&](const TypedMove& move) {
        if (move.form == TypedMove::Form::Pair)
            return !start.rules().contains(move.cell);
        return move.form == TypedMove::Form::Number && move.number >= start.rules().cellCount();
    };
    if (std::ranges::any_of(moves, hasZero))
        return playCountingFrom(0, moves, start);
    if (std::ranges::any_of(moves, hasLast))
        return playCountingFrom(1, moves, start);
    if (countFrom || !hasForm(moves, TypedMove::Form::Pair))
        return playCountingFrom(countFrom.value_or(1), moves, start);

    auto fromZero = playCountingFrom(0, moves, start);
    auto fromOne = playCountingFrom(1, moves, start);
    if (fromZero && fromOne)
        return NotationError{.cause = SyntaxError::FromZeroOrOne,
                             .readings = {*fromZero, *fromOne}};
    return fromZero ? fromZero : fromOne;
}

} // namespace

std::optional<TypedMoves> withoutCounting(const TypedMoves& moves)
{
    const bool hasOtherCells = hasCells(moves);
    const bool byLine = std::ranges::count(moves, true, &TypedMove::startsLine) > 1;
    const auto counts = [&](const TypedMove& move) {
        return move.form == TypedMove::Form::Number &&
               (hasOtherCells || (byLine && move.startsLine));
    };
    if (moves.empty() || !counts(moves.front()) || counts(moves.back()))
        return std::nullopt;

    TypedMoves rest;
    TypedMoves numbers;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        if (!counts(moves[index])) {
            rest.push_back(moves[index]);
            continue;
        }
        const TypedMove& number = numbers.emplace_back(moves[index]);
        TypedMove& move = rest.emplace_back(moves[++index]);
        if (counts(move) || (number.side && move.side))
            return std::nullopt;
        if (number.side) // "black 1 h8"
            move.side = number.side;
    }
    const bool rises = std::ranges::adjacent_find(numbers, std::greater_equal(),
                                                  &TypedMove::number) == numbers.end();
    const bool fromOne =
        numbers.front().number == 1 && numbers.back().number == std::ssize(numbers);
    const bool headLines =
        hasOtherCells && numbers.size() > 1 && std::ranges::all_of(numbers, &TypedMove::startsLine);
    return rises && (fromOne || headLines) ? std::optional(rest) : std::nullopt;
}

std::optional<RuleChoices::Size> boardToHold(const TypedMoves& moves)
{
    int side = 0;
    for (const TypedMove& move : moves) {
        const int further = std::max(move.cell.column, move.cell.row);
        side = std::max(side, move.form == TypedMove::Form::Pair ? further : further + 1);
    }
    if (side <= largestSmallSide || side > Rules::maxSide)
        return std::nullopt;
    constexpr int goBoard = 19;
    side = side <= fiveInARowRules.width ? fiveInARowRules.width : std::max(side, goBoard);
    return RuleChoices::Size{side, side};
}

Expected<Game, NotationError> play(const TypedMoves& moves, const Position& start,
                                   std::optional<int> countFrom)
{
    // A bare number is usually a move.
    auto asWritten = playAsCounted(moves, start, countFrom);

    // It may count the moves instead: "1 b2 2 a1", or "1 5" above "2 9".
    if (const auto rest = withoutCounting(moves)) {
        auto counted = playAsCounted(*rest, start, countFrom);
        if (!asWritten)
            return counted;
        if (rest->size() + 1 == moves.size() && !hasForm(moves, TypedMove::Form::Pair))
            return asWritten; // "1 b2" is two moves in plain notation
        if (hasCells(moves))
            return counted;
        if (counted)
            return NotationError{.cause = SyntaxError::NumberedOrNot,
                                 .readings = {*counted, *asWritten}};
    }

    // Numbers that make no game may be rows and columns: "1,1 0,2".
    const auto pairs = asBarePairs(moves);
    if (asWritten || !pairs)
        return asWritten;
    auto paired = playAsCounted(*pairs, start, countFrom);
    return paired || !paired.error().readings.empty() ? paired : asWritten;
}

} // namespace ttt
