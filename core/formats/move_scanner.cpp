#include "formats/move_scanner.h"

#include "formats/typed_text.h"

#include <algorithm>
#include <utility>

namespace ttt {

namespace {

using Form = TypedMove::Form;

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

std::optional<Mark> sideNamed(std::string_view word)
{
    for (const auto& [name, side] : wordsForSides) {
        if (word == name)
            return side;
    }
    return std::nullopt;
}

/// Words that people put between moves, and that say nothing more.
bool isFiller(std::string_view word)
{
    return isAmong(
        word, {"move", "moves", "player", "plays", "played", "takes", "then", "and", "at", "to"});
}

/// The place of a compass point in a square of three by three.
std::optional<Cell> compassPoint(std::string_view word)
{
    constexpr auto points =
        std::to_array<std::string_view>({"nw", "n", "ne", "w", "c", "e", "sw", "s", "se"});
    const auto index = static_cast<int>(std::ranges::find(points, word) - points.begin());
    return index < std::ssize(points) ? std::optional(Rules().cellAt(index)) : std::nullopt;
}

/// A run of letters or of digits, with the punctuation on either side.
struct Token {
    std::string_view text;
    std::string_view before;
    std::string_view after;

    bool isNumber() const { return !text.empty() && isDigit(text.front()); }
    bool isColumn() const { return text.size() == 1 && text.front() >= 'a' && text.front() <= 'z'; }
    bool isJoinedToNext() const { return after.empty() || after == "-"; }
    /// "2.", "2)", "2:" or "#2"
    bool looksLikeMoveNumber() const
    {
        return isNumber() && (hasAnyOf(after.substr(0, 1), ".):") || before.ends_with('#'));
    }
};

std::string_view leadingRun(std::string_view text, bool (*belongs)(char))
{
    return {text.begin(), std::ranges::find_if_not(text, belongs)};
}

/// The digits or letters that the text starts with. In "xb2", the side is a word of its own.
std::string_view leadingWord(std::string_view text)
{
    if (isDigit(text.front()))
        return leadingRun(text, isDigit);
    const std::string_view word = leadingRun(text, isLetter);
    const std::string_view side = word.substr(0, word.size() - 1);
    const bool digitFollows = word.size() < text.size() && isDigit(text[word.size()]);
    return digitFollows && sideNamed(side) ? side : word;
}

std::vector<Token> tokensOf(std::string_view line)
{
    const auto isPunctuation = [](char c) { return !isLetter(c) && !isDigit(c); };
    std::vector<Token> tokens;
    std::string_view before = leadingRun(line, isPunctuation);
    line.remove_prefix(before.size());
    while (!line.empty()) {
        const std::string_view word = leadingWord(line);
        const std::string_view after = leadingRun(line.substr(word.size()), isPunctuation);
        tokens.push_back({word, before, after});
        line.remove_prefix(word.size() + after.size());
        before = after;
    }
    return tokens;
}

/// Each take function looks at the next tokens, and uses them up if they are of its kind.
class MoveScanner {
public:
    MoveScanner(std::string_view line, bool oIsASide)
        : m_line(line), m_tokens(tokensOf(line)), m_oIsASide(oIsASide)
    {
    }

    TypedMoves scan()
    {
        while (m_next < m_tokens.size()) {
            const bool isKnown = takePair() || takeCompass() || takeSide() || takePlayer() ||
                                 takeName() || takeRowFirst() || takeMoveNumber() || takeNumber() ||
                                 takeLabel() || takeFiller();
            if (!isKnown)
                takeUnknownWord();
        }
        if (m_move.side) // a side with no move: more likely a row of a board
            m_moves.push_back({.text = std::string(m_tokens.back().text)});
        return m_moves;
    }

private:
    /// An empty token past the end.
    Token ahead(std::size_t count = 0) const
    {
        return m_next + count < m_tokens.size() ? m_tokens[m_next + count] : Token();
    }

    std::size_t placeOf(const Token& token) const { return token.text.data() - m_line.data(); }

    /// The next `count` tokens, with what lies between them.
    std::string textOf(std::size_t count) const
    {
        const Token last = ahead(count - 1);
        const std::size_t begin = placeOf(ahead());
        return std::string(m_line.substr(begin, placeOf(last) + last.text.size() - begin));
    }

    /// Adds the move that the next `count` tokens make.
    TypedMove& add(Form form, std::size_t count, Cell cell = {})
    {
        m_move.form = form;
        m_move.cell = cell;
        m_move.text = textOf(count);
        m_move.after = ahead(count - 1).after;
        m_move.startsLine = m_next == 0;
        m_next += count;
        return m_moves.emplace_back(std::exchange(m_move, {}));
    }

    /// "(1, 2)"
    bool takePair()
    {
        const auto row = toNumber(ahead().text);
        const auto column = toNumber(ahead(1).text);
        const std::string_view before = trimmed(ahead().before, " \t'\"");
        const std::string_view after = trimmed(ahead(1).after, " \t'\"");
        if (!row || !column || before.empty() || after.empty() || !isOneOf(before.back(), "([{") ||
            !isOneOf(after.front(), ")]}") || !consistsOf(ahead().after, " ,;'\""))
            return false;
        TypedMove& move = add(Form::Pair, 2, {*column, *row});
        move.text = before.back() + move.text + after.front();
        return true;
    }

    /// "ne/c"
    bool takeCompass()
    {
        const auto board = compassPoint(ahead().text);
        const auto cell = compassPoint(ahead(1).text);
        const bool isAName = ahead(1).isJoinedToNext() && ahead(2).isNumber();
        if (!board || !cell || isAName || !isAmong(trimmed(ahead().after), {"/", "-", ".", ":"}))
            return false;
        add(Form::Compass, 2, step(*cell, *board, 3));
        return true;
    }

    bool sideIsNext() const
    {
        const bool isColumnO =
            ahead().text == "o" && ahead().isJoinedToNext() && ahead(1).isNumber() && !m_oIsASide;
        return sideNamed(ahead().text) && !isColumnO;
    }

    /// The "x" of "x b2" or of "b2 (x)"
    bool takeSide()
    {
        const bool isInARow = std::ranges::count(ahead().after, ',') > 1 ||
                              (hasAnyOf(ahead().after, "|._") && ahead(1).isNumber()); // "x . 0"
        if (!sideIsNext() || m_move.side || isInARow)
            return false;
        const bool isInBrackets = ahead().before.ends_with('(') && ahead().after.starts_with(')');
        const bool followsItsMove =
            isInBrackets && !m_moves.empty() && m_moves.back().isCell() && !m_moves.back().side;
        (followsItsMove ? m_moves.back() : m_move).side = sideNamed(ahead().text);
        ++m_next;
        return true;
    }

    /// "player 2", "p1:" or "p2:"
    bool takePlayer()
    {
        const bool isShort = ahead().text == "p" && isAmong(ahead(1).text, {"1", "2"}) &&
                             trimmed(ahead(1).after).starts_with(':');
        if (!isShort && (ahead().text != "player" || !ahead(1).isNumber()))
            return false;
        m_move.label = 'p' + std::string(ahead(1).text);
        m_next += 2;
        return true;
    }

    /// "b2", "b-2" or "b 2"
    bool takeName()
    {
        const auto row = toNumber(ahead(1).text);
        const bool sizeFollows = ahead(1).after.empty() && ahead(2).text == "x"; // "a 3x3 board"
        const bool isOneWord = ahead().isJoinedToNext() || (ahead().after == " " && !sizeFollows);
        if (!ahead().isColumn() || !row || !isOneWord || sideIsNext())
            return false;
        add(Form::Name, 2, {ahead().text.front() - 'a', *row - 1});
        return true;
    }

    /// "2b" or "2-b", but not the "1b" of "1b2", whose word ends in a row.
    bool takeRowFirst()
    {
        const auto row = toNumber(ahead().text);
        if (!row || !ahead().isJoinedToNext() || !ahead(1).isColumn() || ahead(1).text == "x")
            return false;
        std::size_t last = 1;
        while (ahead(last).after.empty() && !ahead(last + 1).text.empty() &&
               last < Rules::maxCells * 2)
            ++last;
        if (ahead(last).isNumber())
            return false;
        add(Form::RowFirst, 2, {ahead(1).text.front() - 'a', *row - 1});
        return true;
    }

    /// The "2." of "2. b2". A move must follow: "5 1 9." ends with a full stop.
    bool takeMoveNumber()
    {
        if (!ahead().looksLikeMoveNumber() || ahead(1).text.empty())
            return false;
        const bool anotherFollows = ahead(1).looksLikeMoveNumber() && !ahead(2).text.empty() &&
                                    !hasAnyOf(ahead().after, "([");
        // After a cell, "0:03" and "1.5" are times.
        const bool isATime = ahead().after.size() == 1 && hasAnyOf(ahead().after, ".:") &&
                             ahead(1).isNumber() && !ahead(2).isColumn() && !m_moves.empty() &&
                             m_moves.back().isCell();
        if (anotherFollows || isATime) {
            takeUnknownWord();
        } else {
            m_move.moveNumber = toNumber(ahead().text);
            ++m_next;
        }
        return true;
    }

    /// "5", but neither "-5" nor the "3" of "3x3" or "3rd"
    bool takeNumber()
    {
        const Token token = ahead();
        const auto number = toNumber(token.text);
        const bool joinsTwoMoves = token.before == "-" && m_next > 0;
        const bool isNegative =
            token.before.ends_with('-') && !token.before.ends_with("--") && !joinsTwoMoves;
        const bool moveFollows = ahead(1).text == "x"
                                     ? m_move.side.has_value()
                                     : ahead(1).isColumn() || sideNamed(ahead(1).text);
        const bool startsWord = token.after.empty() && !ahead(1).text.empty() && !moveFollows;
        if (!number || isNegative || startsWord)
            return false;
        add(Form::Number, 1).number = *number;
        return true;
    }

    /// A few words that end in a colon or an equals sign. A number can only be the last: "game 2:".
    bool takeLabel()
    {
        constexpr std::size_t longestLabel = 8;
        std::optional<Mark> side = m_move.side;
        for (std::size_t last = 0; last < longestLabel && hasWord(ahead().text); ++last) {
            const Token token = ahead(last);
            if (token.isColumn() && token.isJoinedToNext() && ahead(last + 1).isNumber())
                return false;
            if (sideNamed(token.text))
                side = sideNamed(token.text);
            if (hasAnyOf(trimmed(token.after, " '\")").substr(0, 1), ":=")) {
                m_move.side = side;
                m_move.label = textOf(last + 1);
                if (last == 1 && ahead().text == "move")
                    m_move.moveNumber = toNumber(token.text);
                m_next += last + 1;
                return true;
            }
            if (token.isNumber())
                return false;
        }
        return false;
    }

    bool takeFiller()
    {
        if (!isFiller(ahead().text))
            return false;
        ++m_next;
        return true;
    }

    /// All from blank to blank, so that it can be quoted.
    void takeUnknownWord()
    {
        constexpr std::string_view ends = " \t,;";
        const std::size_t begin = m_line.find_last_of(ends, placeOf(ahead())) + 1; // npos + 1 is 0
        const std::size_t end = std::min(m_line.find_first_of(ends, begin), m_line.size());
        add(Form::Unknown, 1).text = m_line.substr(begin, end - begin);
        while (m_next < m_tokens.size() && placeOf(ahead()) < end)
            ++m_next;
    }

    std::string_view m_line;
    std::vector<Token> m_tokens;
    bool m_oIsASide;
    std::size_t m_next = 0;
    TypedMove m_move; ///< Holds the side, label and number that wait for the next move.
    TypedMoves m_moves;
};

} // namespace

bool hasForm(const TypedMoves& moves, TypedMove::Form form)
{
    return std::ranges::find(moves, form, &TypedMove::form) != moves.end();
}

bool hasCells(const TypedMoves& moves)
{
    return std::ranges::any_of(moves, &TypedMove::isCell);
}

NotationError errorAt(const TypedMove& move, decltype(NotationError::cause) cause, int moveNumber)
{
    return {cause, move.text, moveNumber, {}, move.line};
}

TypedMoves scanMoves(std::string_view line, bool oIsASide)
{
    return MoveScanner(line, oIsASide || joinsSideToNumber(line)).scan();
}

bool joinsSideToNumber(std::string_view line)
{
    const std::vector<Token> tokens = tokensOf(line);
    return std::ranges::adjacent_find(tokens, [](const Token& token, const Token& next) {
               return token.text == "x" && next.isNumber();
           }) != tokens.end();
}

} // namespace ttt
