#include "formats/move_scanner.h"

#include "formats/typed_text.h"

#include <algorithm>
#include <utility>

namespace ttt {

namespace {

/// A run of letters or of digits, and the punctuation up to the next.
struct Token {
    std::string_view text;
    std::string_view before;
    std::string_view after;

    bool isNumber() const { return !text.empty() && isDigit(text.front()); }
    bool isColumn() const
    {
        return text.size() == 1 && isLetter(text.front()) && isAscii(text.front());
    }
    bool isJoinedToNext() const { return after.empty() || after == "-"; }
};

std::vector<Token> tokensOf(std::string_view line)
{
    const auto take = [&](auto belongs) {
        const std::string_view run(line.begin(), std::ranges::find_if_not(line, belongs));
        line.remove_prefix(run.size());
        return run;
    };
    const auto isPunctuation = [](char c) { return !isLetter(c) && !isDigit(c); };
    std::vector<Token> tokens;
    for (std::string_view before = take(isPunctuation); !line.empty();
         before = tokens.back().after) {
        const std::string_view text = take(isDigit(line.front()) ? isDigit : isLetter);
        tokens.push_back({text, before, take(isPunctuation)});
    }
    return tokens;
}

std::optional<Mark> sideNamed(std::string_view word)
{
    if (word == "x" || word == "black")
        return Mark::X;
    return word == "o" || word == "white" ? std::optional(Mark::O) : std::nullopt;
}

/// Words that people put between moves, and that say nothing more.
bool isFiller(std::string_view word)
{
    constexpr auto fillers = std::to_array<std::string_view>(
        {"move", "moves", "player", "plays", "played", "takes", "then", "and", "at", "to"});
    return std::ranges::find(fillers, word) != fillers.end();
}

class MoveScanner {
public:
    explicit MoveScanner(std::string_view line) : m_line(line), m_tokens(tokensOf(line))
    {
        // No board has a column x, so beside "x5" an "o1" is a side and a number too.
        for (std::size_t i = 0; i < m_tokens.size(); ++i)
            m_sidesAreJoined =
                m_sidesAreJoined || (m_tokens[i].text == "x" && ahead(i + 1).isNumber());
    }

    TypedMoves scan()
    {
        while (m_next < m_tokens.size()) {
            if (!takePair() && !takeName() && !takeSide() && !takeNumber() && !takeLabel())
                add({}, 1);
        }
        if (m_side) // a side with no move: more likely a row of a board
            m_moves.push_back({.text = std::string(m_tokens.back().text)});
        return m_moves;
    }

private:
    /// An empty token past the end.
    Token ahead(std::size_t count = 0) const
    {
        return m_next + count < m_tokens.size() ? m_tokens[m_next + count] : Token();
    }

    /// Adds the move that the next `count` tokens make.
    bool add(TypedMove move, std::size_t count)
    {
        const Token last = ahead(count - 1);
        std::size_t begin = ahead().text.data() - m_line.data();
        std::size_t end = last.text.data() + last.text.size() - m_line.data();
        move.startsLine = m_next == 0;
        m_next += count;
        if (move.form == TypedMove::Form::Unknown) { // the whole word, to quote it
            begin = m_line.find_last_of(" \t,;", begin) + 1;
            end = std::min(m_line.find_first_of(" \t,;", end), m_line.size());
            while (m_next < m_tokens.size() && ahead().text.data() < m_line.data() + end)
                ++m_next;
        }
        move.text = m_line.substr(begin, end - begin);
        if (move.form == TypedMove::Form::Pair)
            move.text = m_line.substr(0, begin).ends_with('[') ? '[' + move.text + ']'
                                                               : '(' + move.text + ')';
        move.side = std::exchange(m_side, std::nullopt);
        move.commaFollows = last.after == ",";
        m_moves.push_back(std::move(move));
        return true;
    }

    bool takePair()
    {
        const auto row = toNumber(ahead().text);
        const auto column = toNumber(ahead(1).text);
        const std::string_view before = trimmed(ahead().before, " \t'\"");
        const std::string_view after = trimmed(ahead(1).after, " \t'\"");
        if (!row || !column || before.empty() || after.empty() || !isOneOf(before.back(), "([{") ||
            !isOneOf(after.front(), ")]}") || !consistsOf(ahead().after, " ,;'\""))
            return false;
        return add({.form = TypedMove::Form::Pair, .cell = {*column, *row}}, 2);
    }

    bool takeName()
    {
        Token letter = ahead();
        Token digits = ahead(1);
        const bool reversed = letter.isNumber();
        if (reversed) {
            // "2b", but not the "1b" of "1b2" or "1-b2".
            std::size_t last = 1;
            while (ahead(last).after.empty() && !ahead(last + 1).text.empty() &&
                   last < Rules::maxCells * 2)
                ++last;
            if (!letter.isJoinedToNext() || ahead(last).isNumber() || digits.text == "x")
                return false;
            std::swap(letter, digits);
        } else if (letter.text.size() == 2 && sideNamed(letter.text.substr(0, 1)) &&
                   letter.after.empty() && digits.isNumber()) {
            m_side = sideNamed(letter.text.substr(0, 1)); // "xb2"
            letter.text.remove_prefix(1);
        } else {
            const bool isSide =
                sideNamed(letter.text) && (m_sidesAreJoined || !letter.isJoinedToNext());
            const bool isSpaced =
                letter.after == " " &&
                (ahead(2).text != "x" || !digits.after.empty()); // not "a 3x3 board"
            if (isSide || (!letter.isJoinedToNext() && !isSpaced))
                return false;
        }
        const auto row = toNumber(digits.text);
        return letter.isColumn() && row &&
               add({.form = TypedMove::Form::Name, .cell = {letter.text.front() - 'a', *row - 1}},
                   2);
    }

    bool takeSide()
    {
        const auto side = sideNamed(ahead().text);
        const bool isInARow = hasAnyOf(ahead().after, "|._") && ahead(1).isNumber(); // "x . 0"
        if (!side || m_side || isInARow)
            return false;
        // "b2 (x)" labels the move before it.
        if (ahead().before.ends_with('(') && ahead().after.starts_with(')') && !m_moves.empty() &&
            !m_moves.back().side && m_moves.back().form != TypedMove::Form::Number)
            m_moves.back().side = side;
        else
            m_side = side;
        ++m_next;
        return true;
    }

    bool takeNumber()
    {
        const Token token = ahead();
        const auto number = toNumber(token.text);
        if (!number)
            return false;
        const auto countsAMove = [](const Token& t) {
            return t.isNumber() &&
                   (hasAnyOf(t.after.substr(0, 1), ".):") || t.before.ends_with('#'));
        };
        // A number counts moves only if one follows: "5 1 9." ends with a full stop.
        const bool isLast = ahead(1).text.empty();
        if (countsAMove(token) && !isLast) {
            if (countsAMove(ahead(1)) && !ahead(2).text.empty() && !hasAnyOf(token.after, "(["))
                return add({}, 1);
            ++m_next;
            return true;
        }
        // Neither "-1" nor the "3" of "3x3" or "3rd" is a move.
        const bool isNegative =
            token.before.ends_with('-') && token.before.size() > 1 && !token.before.ends_with("--");
        const bool startsWord = token.after.empty() && !isLast &&
                                (!ahead(1).isColumn() || (ahead(1).text == "x" && !m_side));
        if (isNegative || startsWord || (m_next == 0 && token.before == "-"))
            return add({}, 1);
        return add({.form = TypedMove::Form::Number, .number = *number}, 1);
    }

    /// A filler, or a few words that end in a colon or an equals sign: "game 2:".
    bool takeLabel()
    {
        constexpr std::size_t longestLabel = 8;
        for (std::size_t count = 0; count < longestLabel && hasWord(ahead().text); ++count) {
            if (ahead(count).isColumn() && ahead(count).after.empty() &&
                ahead(count + 1).isNumber())
                break;
            if (const std::string_view after = trimmed(ahead(count).after, " '\")");
                after.starts_with(':') || after.starts_with('=')) {
                for (std::size_t i = 0; i <= count; ++i)
                    m_side = sideNamed(ahead(i).text) ? sideNamed(ahead(i).text) : m_side;
                m_next += count + 1;
                return true;
            }
            if (ahead(count).isNumber())
                break;
        }
        if (!isFiller(ahead().text))
            return false;
        m_next += ahead().text == "player" && ahead(1).isNumber() ? 2 : 1;
        return true;
    }

    std::string_view m_line;
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    bool m_sidesAreJoined = false;
    std::optional<Mark> m_side; ///< Named, and waiting for its move.
    TypedMoves m_moves;
};

} // namespace

TypedMoves scanMoves(std::string_view line)
{
    return MoveScanner(line).scan();
}

} // namespace ttt
