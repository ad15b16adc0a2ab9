#include "formats/records.h"
#include "formats/typed_text.h"

#include <algorithm>

namespace ttt::sgf {

namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

struct Property {
    std::string name;
    std::string value;
    int line = 0;
};

std::string_view withoutLeading(std::string_view set, std::string_view text)
{
    return text.substr(std::min(text.find_first_not_of(set), text.size()));
}

/// Whether the text starts with a value, or with a name and its value.
bool startsWithProperty(std::string_view text)
{
    return withoutLeading(blanks, withoutLeading(letters, text)).starts_with('[');
}

/// The bracket that opens the game. Below a title, only a property tells it from a winking face.
std::size_t startOfTree(std::string_view text)
{
    const std::size_t first = text.find_first_not_of(blanks);
    for (std::size_t at = text.find('('); at < text.size(); at = text.find('(', at + 1)) {
        const std::string_view node = withoutLeading(blanks, text.substr(at + 1));
        if (node.starts_with(';') &&
            (at == first || startsWithProperty(withoutLeading("; \t\r\n", node))))
            return at;
    }
    return std::string_view::npos;
}

/// Goes through one game tree. Nodes mean nothing here, since some programs leave them out.
class Scanner {
public:
    explicit Scanner(std::string_view text)
        : m_rest(text), m_isUtf8(text.find("\xEF\xBF\xBD") == std::string_view::npos)
    {
        skip(startOfTree(text));
    }

    /// The properties up to the first closing bracket, which are those of the main line.
    Expected<std::vector<Property>, NotationError> mainLine()
    {
        std::vector<Property> properties;
        std::size_t inMainLine = std::string_view::npos;
        int depth = 0;
        while (!m_rest.empty()) {
            const char c = m_rest.front();
            if (!isOneOf(c, "(;)")) {
                if (const auto error = takeProperty(properties))
                    return *error;
                continue;
            }
            skip(1);
            if (c == '(')
                ++depth;
            if (c == ')') {
                --depth;
                inMainLine = std::min(inMainLine, properties.size());
            }
            if (depth == 0) {
                // If the game goes on, that bracket was a slip.
                if (m_rest.starts_with(';') || m_rest.starts_with("B[") || m_rest.starts_with("W["))
                    return strayText();
                properties.resize(inMainLine);
                return properties;
            }
        }
        return brokenOff();
    }

private:
    NotationError strayText() const
    {
        const std::string_view line = m_rest.substr(0, m_rest.find_first_of("\r\n"));
        return {.cause = SyntaxError::StrayInRecord,
                .text = std::string(line.substr(0, 100)),
                .line = m_line};
    }

    NotationError brokenOff() const
    {
        return {.cause = SyntaxError::RecordBreaksOff, .line = m_line};
    }

    /// Skips so many bytes, and the blanks after them.
    void skip(std::size_t count)
    {
        const std::string_view rest = withoutLeading(blanks, m_rest.substr(count));
        m_line += static_cast<int>(std::count(m_rest.begin(), rest.begin(), '\n'));
        m_rest = rest;
    }

    /// Takes a name and its values, and adds a property for each value.
    std::optional<NotationError> takeProperty(std::vector<Property>& properties)
    {
        constexpr std::size_t longestName = 32;
        const std::size_t length = m_rest.find_first_not_of(letters);
        if (length == std::string_view::npos)
            return brokenOff();
        if (length == 0 || length > longestName || !startsWithProperty(m_rest))
            return strayText();
        const std::string name = nameOf(m_rest.substr(0, length));
        skip(length);
        while (m_rest.starts_with('[')) {
            const std::size_t end = endOfValue();
            if (end == std::string_view::npos)
                return brokenOff();
            properties.push_back({name, unescaped(m_rest.substr(1, end - 1)), m_line});
            skip(end + 1);
        }
        return std::nullopt;
    }

    /// The place of the closing bracket of the value that comes next.
    std::size_t endOfValue() const
    {
        bool hasInnerBracket = false;
        for (std::size_t at = 1; at < m_rest.size(); ++at) {
            // In Shift-JIS and Big5, the second byte of a character can be that of a backslash.
            const bool mayEndACharacter = !m_isUtf8 && !isAscii(m_rest[at - 1]);
            if (m_rest[at] == '\\' && !mayEndACharacter)
                ++at;
            else if (m_rest[at] == '[')
                hasInnerBracket = true;
            else if (m_rest[at] == ']' && closesValue(at, hasInnerBracket))
                return at;
        }
        return std::string_view::npos;
    }

    /// People forget to escape a bracket in a comment, so one that is clearly part of it does not
    /// close the value.
    bool closesValue(std::size_t at, bool hasInnerBracket) const
    {
        if (at < std::string_view("[hh]").size() && !hasInnerBracket)
            return true;
        const std::string_view after = withoutLeading(blanks, m_rest.substr(at + 1));
        const std::size_t nextBracket = after.find_first_of("[]");
        if (nextBracket == std::string_view::npos)
            return true;
        const bool recordGoesOn = isOneOf(after.front(), "(;)") || startsWithProperty(after);
        return after[nextBracket] == '[' && (recordGoesOn || !hasInnerBracket);
    }

    static std::string unescaped(std::string_view value)
    {
        std::string text;
        for (std::size_t at = 0; at < value.size(); ++at) {
            if (value[at] == '\\' && at + 1 < value.size())
                ++at;
            text += value[at];
        }
        return text;
    }

    /// In lower case. Old files spell names out, and then only the capitals count: AddBlack is AB.
    static std::string nameOf(std::string_view word)
    {
        std::string capitals(word);
        std::erase_if(capitals, [](char c) { return c >= 'a'; });
        return normalised(capitals.empty() ? word : capitals);
    }

    std::string_view m_rest;
    bool m_isUtf8; ///< Decoding left no replacement character in the text.
    int m_line = 1;
};

std::optional<Cell> pointIn(const std::string& value)
{
    if (value.size() != 2 || !consistsOf(value, letters))
        return std::nullopt;
    return Cell{value[0] - 'a', value[1] - 'a'};
}

std::string toPoint(Cell cell)
{
    return {'[', static_cast<char>('a' + cell.column), static_cast<char>('a' + cell.row), ']'};
}

/// AB, AW or AE, for a point or for a rectangle between two.
std::optional<SyntaxError> setUp(Record& record, const std::string& name, const std::string& value)
{
    const auto from = pointIn(value.substr(0, value.find(':')));
    const auto to = pointIn(value.substr(value.find(':') + 1));
    if (!from || !to)
        return SyntaxError::NotARecordedMove;
    if (!record.moves.empty())
        return SyntaxError::SetUpAfterMoves;
    for (int row = from->row; row <= to->row; ++row) {
        for (int column = from->column; column <= to->column; ++column) {
            if (name == "ae")
                record.setUp.erase({column, row});
            else
                record.setUp[{column, row}] = name == "ab" ? Mark::X : Mark::O;
        }
    }
    return std::nullopt;
}

/// Tournament managers write the Gomocup protocol's number for the rule, which has a bit for each.
std::string ruleNamed(const std::string& value)
{
    const std::optional<int> number = toNumber(value);
    if (!number)
        return value;
    for (const auto& [bit, name] :
         {std::pair(8, "caro"), {2, "continuous"}, {4, "renju"}, {1, "standard"}}) {
        if ((*number & bit) != 0)
            return name;
    }
    return "freestyle";
}

/// The game that GM stands for, unless it is five in a row. That is 4, but programs also write 5,
/// and editors made for Go write 1.
std::optional<std::string> otherGameIn(const std::string& value)
{
    static const std::map<int, std::string> names{
        {2, "Othello"}, {3, "Chess"},           {6, "Backgammon"}, {7, "Xiangqi"},
        {8, "Shogi"},   {9, "Lines of Action"}, {10, "Ataxx"},     {11, "Hex"}};
    const int number = toNumber(normalised(value)).value_or(4);
    if (number <= 1 || number == 4 || number == 5)
        return std::nullopt;
    return names.contains(number) ? names.at(number) : "GM[" + std::to_string(number) + ']';
}

std::optional<SyntaxError> take(Record& record, const Property& property)
{
    const std::string& name = property.name;
    const std::string value = normalised(property.value);
    if (name == "ab" || name == "aw" || name == "ae")
        return setUp(record, name, value);
    if (name == "b" || name == "w") {
        const bool isPass = value.empty() || (value == "tt" && record.size.width < Rules::maxSide);
        if (const auto cell = pointIn(value); cell && !isPass)
            record.moves.push_back({*cell, property.line, name == "b" ? Mark::X : Mark::O});
        else if (!isPass)
            return SyntaxError::NotARecordedMove;
    } else if (name == "sz") {
        const auto size = parseBoardSize(value.substr(0, value.find(':')) + 'x' +
                                         value.substr(value.find(':') + 1));
        if (!size)
            return SyntaxError::NotABoardSize;
        record.size = *size;
    } else if (name == "ru") {
        record.rule = ruleNamed(value);
    } else if (name == "rows") { // our own
        record.rowsFromTop = value != "up";
    } else if (name == "pl") {
        record.toMove = value == "w" ? Mark::O : Mark::X;
    } else if (name == "pb" || name == "pw") {
        record.names[name == "pb" ? Mark::X : Mark::O] = property.value;
    }
    return std::nullopt;
}

std::string escaped(const std::string& text)
{
    std::string value;
    for (const char c : text)
        value += isOneOf(c, "]\\") ? std::string{'\\', c} : std::string{c};
    return value;
}

} // namespace

bool begins(std::string_view text)
{
    return startOfTree(text) < text.size();
}

Expected<Reading, NotationError> read(std::string_view text, const RuleChoices& choices)
{
    const auto properties = Scanner(text).mainLine();
    if (!properties)
        return properties.error();
    for (const Property& property : *properties) {
        const auto game = property.name == "gm" ? otherGameIn(property.value) : std::nullopt;
        if (game)
            return NotationError{SyntaxError::OtherGame, *game};
    }
    const Rules usual = rulesOf(Preset::FiveInARow);
    Record record{.size = {usual.width, usual.height}};
    for (const Property& property : *properties) {
        if (const auto error = take(record, property))
            return NotationError{.cause = *error, .text = property.value, .line = property.line};
    }
    return record.replay(choices);
}

bool canHold(const Rules& rules)
{
    return rules.lineLength == 5 && !rules.misere;
}

std::string write(const Game& game, const PerMark<std::string>& names, bool rowsFromTop)
{
    const Rules& rules = game.rules();
    const auto colourOf = [](Mark mark) { return std::string(mark == Mark::X ? "B" : "W"); };
    std::string text = "(;FF[4]GM[4]CA[UTF-8]SZ[" + std::to_string(rules.width);
    if (rules.height != rules.width)
        text += ':' + std::to_string(rules.height);
    if (rules.renju)
        text += "]RU[Renju]";
    else
        text += rules.exact ? "]RU[Standard]" : "]RU[Freestyle]";
    if (!rowsFromTop)
        text += "ROWS[up]";
    for (const Mark mark : bothMarks) {
        if (!names[mark].empty())
            text += 'P' + colourOf(mark) + '[' + escaped(names[mark]) + ']';
        std::string stones;
        for (const Cell cell : rules.cells())
            stones += game.start().at(cell) == mark ? toPoint(cell) : "";
        if (!stones.empty())
            text += 'A' + colourOf(mark) + stones;
    }
    if (game.start().markCount() > 0 || game.start().first() != Mark::X)
        text += "PL[" + colourOf(game.start().sideToMove()) + ']';
    if (const auto result = game.result()) {
        const std::string how = result->reason == Ending::Resignation ? "+R" : "+";
        text += "RE[" + (result->winner() ? colourOf(*result->winner()) + how : "0") + ']';
    }
    for (int index = 0; index < game.moveCount(); ++index)
        text += (index % 10 == 0 ? "\n;" : ";") + colourOf(game.sideOfMove(index)) +
                toPoint(game.moves()[index]);
    return text + ")\n";
}

} // namespace ttt::sgf
