#include "formats/typed_moves.h"

#include "formats/typed_play.h"
#include "formats/typed_text.h"

#include <algorithm>
#include <set>
#include <span>

namespace ttt {

namespace {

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

bool isTag(std::string_view line)
{
    line = trimmed(line);
    const std::string_view name = line.substr(0, line.find(" \""));
    return line.starts_with('[') && line.ends_with("\"]") && std::ranges::count(line, '"') == 2 &&
           hasWord(name) && std::ranges::all_of(name.substr(1), isLetter);
}

bool hasYear(const std::string& line)
{
    return std::ranges::any_of(splitAt(line, " -/."), [](const std::string& number) {
        return number.size() == 4 && toNumber(number) >= 1900 && toNumber(number) < 2100 &&
               hasAnyOf(number, "3456789");
    });
}

/// "p1" or "p2"
bool isPlayersNumber(std::string_view label)
{
    return label.starts_with('p') && toNumber(label.substr(1));
}

/// Whether a line that could be a title, such as "moves: 5 1 9" or "round: 3", says it is moves.
bool announcesMoves(const std::string& line)
{
    if (!holdsOnlyMoves(line))
        return false;
    const TypedMove first = scanMoves(line).front();
    return first.side || isPlayersNumber(first.label) || hasAnyOf(line, "[") ||
           line.find("move") != std::string::npos;
}

/// Whether a title ends as "computer plays 9" does.
bool tellsOfAMove(const std::string& title)
{
    constexpr auto verbs =
        std::to_array<std::string_view>({"plays", "played", "takes", "chose", "chooses", "then"});
    const std::vector<std::string> words = splitAt(title, " \t.!");
    return words.size() > 1 && words.back().size() == 1 && isDigit(words.back().front()) &&
           std::ranges::count(verbs, words[words.size() - 2]) > 0;
}

/// Whether a title could as well be moves with a stray word among them, as "5 oops 1" and "x oops
/// 5" could and "round 3" could not.
bool isMostlyNumbers(const std::string& title)
{
    const TypedMoves words = scanMoves(withoutScore(title));
    const auto numbers = std::ranges::count_if(words, [](const TypedMove& word) {
        return word.form == TypedMove::Form::Number && word.number <= Rules::maxSide;
    });
    if (numbers == 0 || hasYear(title))
        return false;
    const TypedMove& first = words.front();
    const bool startsLikeAMove = first.side || first.moveNumber ||
                                 first.label.starts_with("move ") ||
                                 (first.form == TypedMove::Form::Number && first.label.empty());
    const auto others = std::ssize(words) - numbers;
    return startsLikeAMove ? numbers >= others : numbers > std::max<std::ptrdiff_t>(others, 1);
}

/// The indices of the first line of moves, and of the line after the last. Equal if there are none.
std::pair<std::size_t, std::size_t> linesOfMoves(const Lines& lines, std::size_t from)
{
    const auto begin = lines.begin() + static_cast<std::ptrdiff_t>(from);
    const bool hasNames = std::any_of(begin, lines.end(), namesACell); // then "moves: 3" is a title
    std::vector<std::size_t> sure;
    std::vector<std::size_t> labelled; // "my game: 5 1 9" is the moves if no other line is
    for (std::size_t index = from; index < lines.size(); ++index) {
        const std::string& line = lines[index];
        const std::size_t count = scanMoves(withoutScore(line)).size();
        if (count > 0 && (!isTitle(line) || (!hasNames && announcesMoves(line))))
            sure.push_back(index);
        else if (count > 1 && holdsOnlyMoves(line))
            labelled.push_back(index);
    }
    if (sure.empty() && labelled.size() == 1)
        sure = labelled;
    return sure.empty() ? std::pair(from, from) : std::pair(sure.front(), sure.back() + 1);
}

/// Whether a line above or below the moves is decoration: a title, a score, or a single rule.
bool isDecoration(const Lines& lines, std::size_t index, bool movesAreNames)
{
    const std::string& line = lines[index];
    if (isTitle(line))
        return !tellsOfAMove(line) && (movesAreNames || isTag(line) || !isMostlyNumbers(line));
    if (trimmed(withoutScore(line), " \t[](){};,").size() < Rules::minSide)
        return true;
    const bool isDoubled = index > 0 && lines[index - 1] == line; // as a board's rows would be
    return !isDoubled && (consistsOf(line, "-=~*#_+ \t") || consistsOf(line, "\"'`?!"));
}

/// An error unless the moves' numbers all count the moves, or all count the turns.
std::optional<NotationError> misnumberedIn(const TypedMoves& moves, bool turnsMayLackMoves)
{
    bool countMoves = true;
    bool countTurns = true;
    const TypedMove* last = nullptr;
    for (const TypedMove& move : moves) {
        if (!move.moveNumber)
            continue;
        if (last) {
            const auto movesSince = &move - last;
            const int rise = *move.moveNumber - *last->moveNumber;
            const bool isSameTurn = rise == 0 && movesSince == 1; // "1. b2 1... a1"
            countMoves = countMoves && rise == movesSince;
            countTurns = countTurns && (rise == 1 || isSameTurn || (rise > 1 && turnsMayLackMoves));
        }
        if (!countMoves && !countTurns)
            return errorAt(
                move, move.moveNumber == 1 ? SyntaxError::SecondGame : SyntaxError::OutOfOrder, 0);
        last = &move;
    }
    return std::nullopt;
}

/// An error unless the labels take turns. They do not in "ana: a1 b1 c1" above "li: a2 b2".
std::optional<NotationError> mislabelledIn(const TypedMoves& moves)
{
    const auto namesAPlayer = [](const TypedMove& move) {
        return !move.label.empty() && !move.label.starts_with("move");
    };
    const auto mostMovesAfter = [](const TypedMove& move) {
        // "turn 1: b2 a1"
        const bool isATurn = hasAnyOf(move.label, "0123456789") && !isPlayersNumber(move.label);
        return move.side || isATurn || (!move.isCell() && move.after == ",") ? 2 : 1;
    };
    std::set<std::string> labels;
    for (const TypedMove& move : moves) {
        if (namesAPlayer(move))
            labels.insert(move.label);
    }
    const TypedMove* last = nullptr;
    for (const TypedMove& move : moves) {
        if (!move.side && !namesAPlayer(move))
            continue;
        if (last && &move - last > mostMovesAfter(*last))
            return errorAt(move, SyntaxError::SecondGame, 0);
        if (last && !move.side && labels.size() == 2 && &move - last == 1 &&
            move.label == last->label)
            return errorAt(move, SyntaxError::WrongSide, 0);
        last = &move;
    }
    return std::nullopt;
}

/// Drops a move's number that stands alone, as the last does in "1. b2 a1 2.".
void dropLoneMoveNumbers(TypedMoves& moves)
{
    const bool amongCells = hasCells(moves);
    std::optional<int> last;
    TypedMoves rest;
    for (const TypedMove& move : moves) {
        const bool isLone = move.form == TypedMove::Form::Number && !move.moveNumber && last &&
                            move.number > last && hasAnyOf(move.after.substr(0, 1), ".):") &&
                            (amongCells || move.startsLine);
        if (move.moveNumber)
            last = move.moveNumber;
        if (!isLone)
            rest.push_back(move);
    }
    moves = rest;
}

/// A move that has the form of a cell, but stands where a player's label or a time would.
const TypedMove* doubtfulCellIn(const TypedMoves& moves)
{
    // "p1 h8" above "p2 i9"
    const auto startsLineIn = [&](std::size_t index, int row) {
        const TypedMove& move = moves[index];
        return move.startsLine && move.form == TypedMove::Form::Name && move.cell.row == row &&
               move.cell.column == moves.front().cell.column && !moves[index + 1].startsLine;
    };
    if (moves.size() >= 4 && startsLineIn(0, 0) && startsLineIn(2, 1) &&
        moves.front().cell.column >= rulesOf(Preset::SixBySix).width)
        return &moves.front();

    // "j1: h8 j2: i9", but not "j1:h8:i9"
    const auto endsInColon = [](const TypedMove& move) { return hasAnyOf(move.after, ":="); };
    const bool colonsPartAllCells = std::ranges::all_of(moves, [&](const TypedMove& move) {
        const bool isLabelOfOne = moves.size() == 2 && move.after == ": ";
        return !move.isCell() || &move == &moves.back() || (endsInColon(move) && !isLabelOfOne);
    });
    const bool hasNames = hasForm(moves, TypedMove::Form::Name);
    for (const TypedMove& move : moves) {
        if (move.form == TypedMove::Form::Name && endsInColon(move) && !colonsPartAllCells)
            return &move;
        // "h8 3s"
        if (move.form == TypedMove::Form::RowFirst && hasNames && isOneOf(move.text.back(), "smh"))
            return &move;
    }
    return nullptr;
}

/// The first word among the moves that is not surely a move.
std::optional<NotationError> strayWordIn(const TypedMoves& moves)
{
    const TypedMove* doubtful = doubtfulCellIn(moves);
    TypedMoves before;
    for (const TypedMove& move : moves) {
        if (move.form == TypedMove::Form::Unknown || &move == doubtful) {
            const auto count = std::ssize(withoutCounting(before).value_or(before));
            return errorAt(move, &move == doubtful ? SyntaxError::CellOrNot : SyntaxError::NotACell,
                           static_cast<int>(count) + 1);
        }
        before.push_back(move);
    }
    return std::nullopt;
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
    return !moves.empty() && !hasForm(moves, TypedMove::Form::Unknown) && !isCodedRow;
}

bool isTitle(const std::string& line)
{
    const auto isProse = [](const std::string& word) { return hasWord(word) && !isCellText(word); };
    const bool hasProse = std::ranges::any_of(splitAt(line, " \t,;|[](){}'\""), isProse);
    const bool isDate = hasAnyOf(line, "-/.") && !hasAnyOf(line, "xo") && hasYear(line);
    const auto size = parseBoardSize(line);
    const bool isSize = size && RuleChoices{*size}.rules();
    return isTag(line) || ((hasProse || isDate || isSize) && !namesACell(line));
}

Expected<TypedMoves, NotationError> findMoves(const Lines& lines, std::size_t first)
{
    const auto [begin, end] = linesOfMoves(lines, first);
    const bool oIsASide = std::any_of(lines.data() + begin, lines.data() + end, joinsSideToNumber);
    TypedMoves moves;
    for (std::size_t index = begin; index < end; ++index) {
        const std::string_view line = withoutScore(lines[index]);
        if (line != trimmed(lines[index]) && index + 1 < end)
            return errorOnLine(SyntaxError::SecondGame, trimmed(lines[end - 1]), end - 1);
        for (TypedMove& move : scanMoves(line, oIsASide)) {
            move.line = static_cast<int>(index) + 1;
            moves.push_back(std::move(move));
        }
    }
    dropLoneMoveNumbers(moves);
    // In a game below tags, "white" is a player's choice of colour, which has a move's place.
    const bool hasTags = std::ranges::any_of(lines, isTag);
    if (hasTags) {
        for (TypedMove& move : moves)
            move.side.reset();
    }
    if (const auto error = strayWordIn(moves))
        return *error;
    if (const auto error = misnumberedIn(moves, hasTags))
        return *error;
    if (const auto error = mislabelledIn(moves))
        return *error;
    if (!hasForm(moves, TypedMove::Form::Name) &&
        bracketsLeftOpen(std::span(lines).subspan(begin)) > 0 &&
        !moves.empty()) // what is left of a board of numbers would pass for moves
        return errorOnLine(SyntaxError::RecordBreaksOff, {}, end - 1);

    const bool areNames = moves.empty() || hasForm(moves, TypedMove::Form::Name);
    for (std::size_t index = first; index < lines.size(); ++index) {
        if ((index < begin || index >= end) && !isDecoration(lines, index, areNames))
            return errorOnLine(SyntaxError::StrayText, trimmed(lines[index]), index);
    }
    // Alone in square brackets, two numbers are a list of two moves.
    if (moves.size() == 1 && moves.front().text.starts_with('[') &&
        std::ranges::count(lines[begin], '[') == 1)
        return scanMoves(trimmed(moves.front().text, "[]"));
    return moves;
}

} // namespace ttt
