#include "formats/notation.h"

#include "formats/reader.h"
#include "formats/typed_text.h"

#include <algorithm>

namespace ttt {

namespace {

constexpr std::string_view decimalDigits = "0123456789";
constexpr std::string_view markCharacters = "xo._-";

/// The whole UTF-8 character that starts at `offset`.
std::string characterAt(std::string_view text, std::size_t offset)
{
    std::size_t end = offset + 1;
    while (end < text.size() && (text[end] & 0xC0) == 0x80)
        ++end;
    return std::string(text.substr(offset, end - offset));
}

/// The words of a move list, without its move numbers ("1." or "1)").
std::vector<std::string> moveWords(const std::string& text)
{
    std::string spaced;
    for (const char c : text) {
        spaced += c;
        if (c == '.' || c == ')')
            spaced += ' ';
    }
    const auto isMoveNumber = [](const std::string& word) {
        return (word.ends_with('.') || word.ends_with(')')) &&
               toNumber(word.substr(0, word.size() - 1));
    };
    std::vector<std::string> words = splitAt(spaced, " \n,;\"");
    std::erase(words, ".");

    std::vector<std::string> moves;
    for (std::size_t i = 0; i < words.size(); ++i) {
        // A number is a move number only if a move follows: "5 1 9." ends with a full stop.
        if (isMoveNumber(words[i]) && i + 1 < words.size() && !isMoveNumber(words[i + 1]))
            continue;
        moves.push_back(words[i]);
        if (moves.back().ends_with('.') && i + 1 == words.size())
            moves.back().pop_back();
    }
    return moves;
}

} // namespace

RuleChoices RuleChoices::exactly(const Rules& rules, Mark first)
{
    return {Size{rules.width, rules.height},
            rules.lineLength,
            rules.misere,
            first,
            rules.kind,
            {},
            rules.mostBoards,
            rules.exact,
            rules.renju};
}

Expected<Rules, NotationError> RuleChoices::rules() const
{
    const Rules usual = renju ? renjuRules : traitsOf(kind).usualRules;
    Rules chosen = board ? Rules::forBoard(board->width, board->height) : usual;
    chosen.lineLength = lineLength.value_or(chosen.lineLength);
    chosen.misere = misere;
    chosen.kind = kind;
    chosen.mostBoards = mostBoards;
    chosen.exact = exact;
    chosen.renju = renju;
    if (const auto error = chosen.whyInvalid())
        return NotationError{*error};
    if (!chosen.mayStart(first))
        return NotationError{RulesError::NotRenju};
    return chosen;
}

Expected<Position, NotationError> RuleChoices::start() const
{
    const auto chosen = rules();
    if (!chosen)
        return chosen.error();
    return Position(*chosen, first);
}

Expected<Position, NotationError> RuleChoices::setUp(Size size, const Marks& marks) const
{
    if (!traitsOf(kind).tools.setUp)
        return NotationError{SyntaxError::MovesOnly};
    if (board && *board != size)
        return NotationError{SyntaxError::WrongBoardSize, toText(size)};
    RuleChoices shown = *this;
    shown.board = size;
    const auto chosen = shown.rules();
    if (!chosen)
        return chosen.error();
    const auto position = Position::fromMarks(*chosen, marks, first);
    if (position)
        return *position;
    NotationError error{position.error()};
    const auto other = Position::fromMarks(*chosen, marks, opponent(first));
    if (other && chosen->mayStart(opponent(first)))
        error.readings.emplace_back(*other);
    return error;
}

std::string toText(RuleChoices::Size size)
{
    return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

std::string toText(Cell cell)
{
    return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::string toText(const Position& position)
{
    std::string text;
    for (const Cell cell : position.rules().cells()) {
        if (cell.column == 0 && cell.row > 0)
            text += '/';
        if (const auto mark = position.at(cell))
            text += mark == Mark::X ? 'x' : 'o';
        else
            text += '.';
    }
    return text;
}

std::string toText(const std::vector<Cell>& moves)
{
    std::string text;
    for (const Cell move : moves) {
        if (!text.empty())
            text += ' ';
        text += toText(move);
    }
    return text;
}

Expected<RuleChoices::Size, NotationError> parseBoardSize(std::string_view text)
{
    const std::string size = normalised(text);
    const std::size_t cross = size.find('x');
    if (cross != std::string::npos) {
        const auto width = toNumber(normalised(size.substr(0, cross)));
        const auto height = toNumber(normalised(size.substr(cross + 1)));
        if (width && height)
            return RuleChoices::Size{*width, *height};
    }
    return NotationError{SyntaxError::NotABoardSize, size};
}

Expected<Cell, NotationError> parseCell(std::string_view text, const Rules& rules)
{
    const std::string name = normalised(text);
    if (name.empty())
        return NotationError{SyntaxError::Empty};
    if (const auto number = toNumber(name); number && rules.hasNumberedCells()) {
        if (*number >= 1 && *number <= rules.cellCount())
            return rules.cellAt(*number - 1);
    } else if (name.front() >= 'a' && name.front() <= 'z') {
        if (const auto row = toNumber(trimmed(std::string_view(name).substr(1))))
            return Cell{name.front() - 'a', *row - 1};
    }
    return NotationError{SyntaxError::NotACell, name};
}

Expected<Position, NotationError> parsePosition(std::string_view text, const RuleChoices& choices)
{
    std::string compact = normalised(text);
    std::erase(compact, ' ');
    const std::vector<std::string> rows = splitAt(compact, "/\n");
    if (rows.empty())
        return NotationError{SyntaxError::Empty};

    Marks marks;
    for (const std::string& row : rows) {
        if (const std::size_t bad = row.find_first_not_of(markCharacters); bad != std::string::npos)
            return NotationError{SyntaxError::NotAMark, characterAt(row, bad)};
        if (row.size() != rows.front().size())
            return NotationError{SyntaxError::UnevenRows, row};
        for (const char c : row) {
            marks.emplace_back();
            if (c == 'x' || c == 'o')
                marks.back() = c == 'x' ? Mark::X : Mark::O;
        }
    }

    return choices.setUp({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())},
                         marks);
}

Expected<Game, NotationError> parseMoves(std::string_view text, const Position& start)
{
    Game game(start);
    for (const std::string& word : moveWords(normalised(text))) {
        const int moveNumber = game.moveCount() + 1;
        const auto cell = parseCell(word, game.rules());
        if (!cell)
            return NotationError{cell.error().cause, word, moveNumber};
        if (const auto error = game.play(*cell))
            return NotationError{*error, word, moveNumber};
    }
    return game;
}

Expected<Game, NotationError> parsePlainGame(std::string_view text, const RuleChoices& choices)
{
    const std::string all = normalised(text);
    if (all.empty())
        return NotationError{SyntaxError::Empty};

    // Every move has a digit and no position has one, so the moves start on the first such line.
    std::size_t movesStart = all.find_first_of(decimalDigits);
    if (movesStart == std::string::npos)
        movesStart = all.size();
    else
        movesStart = all.rfind('\n', movesStart) + 1; // npos + 1 is 0: the first line

    const auto start =
        movesStart == 0 ? choices.start() : parsePosition(all.substr(0, movesStart), choices);
    if (!start)
        return start.error();
    return parseMoves(all.substr(movesStart), *start);
}

Expected<Game, NotationError> parseGame(std::string_view text, const RuleChoices& choices)
{
    const auto reading = readTyped(text, choices);
    if (!reading)
        return reading.error();
    return reading->game;
}

} // namespace ttt
