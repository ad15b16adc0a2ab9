#include "formats/typed_moves.h"

#include "formats/typed_text.h"

#include <algorithm>
#include <functional>

namespace ttt {

namespace {

using MoveForm = TypedMove::Form;

bool hasForm(const TypedMoves& moves, MoveForm form)
{
    return std::ranges::find(moves, form, &TypedMove::form) != moves.end();
}

bool hasCells(const TypedMoves& moves)
{
    return hasForm(moves, MoveForm::Name) || hasForm(moves, MoveForm::Pair);
}

/// Without a score such as "1-0" after the last move.
std::string_view withoutScore(std::string_view line)
{
    line = trimmed(line);
    for (const std::string_view score : {"1-0", "0-1", "1/2-1/2"}) {
        if (line == score || line.ends_with(' ' + std::string(score)))
            line.remove_suffix(score.size());
    }
    return line;
}

/// Whether a line that could be a title, such as "moves: 5 1 9" or "round: 3", says it is moves.
bool announcesMoves(const std::string& line)
{
    const TypedMoves moves = scanMoves(line);
    return holdsOnlyMoves(line) &&
           (moves.front().side || hasAnyOf(line, "[") || line.find("move") != std::string::npos);
}

/// The moves without the numbers that count them, if they have such numbers.
std::optional<TypedMoves> withoutCounting(const TypedMoves& moves)
{
    const bool hasOtherCells = hasCells(moves);
    const bool byLine = std::ranges::count(moves, true, &TypedMove::startsLine) > 1;
    TypedMoves rest;
    std::vector<int> counts;
    bool onlyAtLineStarts = true;
    bool awaitsMove = false;
    for (const TypedMove& move : moves) {
        const bool counting = move.form == MoveForm::Number && !move.side &&
                              (hasOtherCells || (byLine && move.startsLine));
        if ((counting && awaitsMove) || (!counting && counts.empty()))
            return std::nullopt;
        awaitsMove = counting;
        if (counting) {
            counts.push_back(move.number);
            onlyAtLineStarts = onlyAtLineStarts && move.startsLine;
        } else {
            rest.push_back(move);
        }
    }
    if (counts.empty() || awaitsMove)
        return std::nullopt;
    const bool rises = std::ranges::adjacent_find(counts, std::greater_equal()) == counts.end();
    const bool fromOne = counts.front() == 1 && counts.back() == std::ssize(counts);
    const bool headsLines = hasOtherCells && onlyAtLineStarts && counts.size() > 1;
    return rises && (fromOne || headsLines) ? std::optional(rest) : std::nullopt;
}

/// "0,1 1,1" as pairs, if all the numbers come in twos like that.
std::optional<TypedMoves> asBarePairs(const TypedMoves& moves)
{
    if (moves.size() < 4 || moves.size() % 2 != 0 || hasCells(moves))
        return std::nullopt;
    TypedMoves pairs;
    for (std::size_t i = 0; i < moves.size(); i += 2) {
        const TypedMove& row = moves[i];
        const TypedMove& column = moves[i + 1];
        if (!row.commaFollows || column.commaFollows)
            return std::nullopt;
        pairs.push_back({MoveForm::Pair,
                         row.text + ',' + column.text,
                         {column.number, row.number},
                         0,
                         row.side});
    }
    return pairs;
}

Expected<Game, NotationError> playCountingFrom(int first, const TypedMoves& moves,
                                               const Position& start)
{
    Game game(start);
    const Rules& rules = start.rules();
    for (const TypedMove& move : moves) {
        const int moveNumber = game.moveCount() + 1;
        Cell cell = move.cell;
        if (move.form == MoveForm::Pair)
            cell = {cell.column - first, cell.row - first};
        if (move.form == MoveForm::Number) {
            if (!rules.hasNumberedCells() || move.number < first ||
                move.number - first >= rules.cellCount())
                return NotationError{SyntaxError::NotACell, move.text, moveNumber};
            cell = rules.cellAt(move.number - first);
        }
        if (move.side && move.side != game.position().sideToMove() && !game.isOver())
            return NotationError{SyntaxError::WrongSide, move.text, moveNumber};
        if (const auto error = game.play(cell))
            return NotationError{*error, move.text, moveNumber};
    }
    return game;
}

/// Works out where the numbers start: a 0 shows it, and so does the board's last row or cell.
Expected<Game, NotationError> playAsCounted(const TypedMoves& moves, const Position& start,
                                            std::optional<int> countFrom)
{
    const auto hasZero = [](const TypedMove& move) {
        if (move.form == MoveForm::Pair)
            return move.cell.row == 0 || move.cell.column == 0;
        return move.form == MoveForm::Number && move.number == 0;
    };
    const auto hasLast = [&](const TypedMove& move) {
        if (move.form == MoveForm::Pair)
            return !start.rules().contains(move.cell);
        return move.form == MoveForm::Number && move.number >= start.rules().cellCount();
    };
    if (std::ranges::any_of(moves, hasZero))
        return playCountingFrom(0, moves, start);
    if (std::ranges::any_of(moves, hasLast))
        return playCountingFrom(1, moves, start);
    if (countFrom || !hasForm(moves, MoveForm::Pair))
        return playCountingFrom(countFrom.value_or(1), moves, start);

    auto fromZero = playCountingFrom(0, moves, start);
    auto fromOne = playCountingFrom(1, moves, start);
    if (fromZero && fromOne)
        return NotationError{.cause = SyntaxError::FromZeroOrOne,
                             .readings = {*fromZero, *fromOne}};
    return fromZero ? fromZero : fromOne;
}

} // namespace

bool namesACell(const std::string& line)
{
    return hasCells(scanMoves(line));
}

bool holdsOnlyMoves(const std::string& line)
{
    const TypedMoves moves = scanMoves(line);
    // "[1, 0, 2]" is rather a row of a board.
    const bool isCodedRow = hasAnyOf(line, "[({") && !hasCells(moves) &&
                            moves.size() >= Rules::minSide && !hasAnyOf(line, "3456789");
    return !moves.empty() && !hasForm(moves, MoveForm::Unknown) && !isCodedRow;
}

bool isTitle(const std::string& line)
{
    const auto words = splitAt(line, " \t,;|[](){}'\"");
    const auto isProse = [](const std::string& word) {
        return hasWord(word) && !toGrid(CellTexts(3, {word, "", ""}), {});
    };
    const auto isYear = [](const std::string& number) {
        return number.size() == 4 && toNumber(number) >= 1900 && toNumber(number) < 2100 &&
               hasAnyOf(number, "3456789");
    };
    const bool isDate = hasAnyOf(line, "-/.") && !hasAnyOf(line, "xo") &&
                        std::ranges::any_of(splitAt(line, " -/."), isYear);
    const auto size = parseBoardSize(line);
    return (std::ranges::any_of(words, isProse) || isDate ||
            (size && RuleChoices{*size}.rules())) &&
           !namesACell(line);
}

Expected<TypedMoves, NotationError> findMoves(const Lines& lines)
{
    const bool hasNames = std::ranges::any_of(lines, namesACell); // then "moves: 3" is a title
    const auto hasMoves = [&](const std::string& line) {
        return !scanMoves(withoutScore(line)).empty() &&
               (!isTitle(line) || (!hasNames && announcesMoves(line)));
    };
    auto first = std::ranges::find_if(lines, hasMoves);
    auto last = std::find_if(lines.rbegin(), std::make_reverse_iterator(first), hasMoves).base();
    if (first == lines.end() && std::ranges::count_if(lines, holdsOnlyMoves) == 1) {
        first = std::ranges::find_if(lines, [](const std::string& line) {
            return holdsOnlyMoves(line) && scanMoves(line).size() > 1;
        });
        last = first == lines.end() ? first : first + 1;
    }
    TypedMoves moves;
    for (auto line = first; line != last; ++line) {
        for (TypedMove& move : scanMoves(withoutScore(*line))) {
            if (move.form == MoveForm::Unknown) {
                const auto before = withoutCounting(moves).value_or(moves).size();
                return NotationError{SyntaxError::NotACell, move.text,
                                     static_cast<int>(before) + 1};
            }
            moves.push_back(std::move(move));
        }
    }
    // Alone in square brackets, two numbers are a list of two moves.
    if (moves.size() == 1 && moves.front().text.starts_with('[') &&
        std::ranges::count(*first, '[') == 1)
        return scanMoves(trimmed(moves.front().text, "[]"));
    return moves;
}

int reachOf(const TypedMoves& moves)
{
    int reach = 0;
    for (const TypedMove& move : moves) {
        const int further = std::max(move.cell.column, move.cell.row);
        reach = std::max(reach, move.form == MoveForm::Name ? further + 1 : further);
    }
    return reach;
}

Expected<Game, NotationError> play(const TypedMoves& moves, const Position& start,
                                   std::optional<int> countFrom)
{
    auto asWritten = playAsCounted(moves, start, countFrom);
    if (const auto uncounted = withoutCounting(moves)) {
        auto counted = playAsCounted(*uncounted, start, countFrom);
        const bool oneNumber = uncounted->size() + 1 == moves.size();
        if (!asWritten || (hasCells(moves) && !oneNumber) || hasForm(moves, MoveForm::Pair))
            return counted;
        if (counted && !oneNumber)
            return NotationError{.cause = SyntaxError::NumberedOrNot,
                                 .readings = {*counted, *asWritten}};
    }
    if (const auto pairs = asWritten ? std::nullopt : asBarePairs(moves)) {
        auto paired = playAsCounted(*pairs, start, countFrom);
        if (paired || !paired.error().readings.empty())
            return paired;
    }
    return asWritten;
}

} // namespace ttt
