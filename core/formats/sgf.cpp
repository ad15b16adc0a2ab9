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

/// The first bracket that a node follows. A title may come before it.
std::size_t startOfTree(std::string_view text)
{
    std::size_t at = text.find('(');
    while (at < text.size() &&
           !text.substr(std::min(text.find_first_not_of(blanks, at + 1), text.size()))
                .starts_with(';'))
        at = text.find('(', at + 1);
    return at;
}

/// Goes through one game tree. Nodes mean nothing here, since some programs leave them out.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_text(text) {}

    /// The properties up to the first closing bracket, which are those of the main line.
    Expected<std::vector<Property>, NotationError> mainLine()
    {
        std::vector<Property> properties;
        std::string name;
        bool isMainLine = true;
        int depth = 0;
        for (skipTo(startOfTree(m_text)); m_at < m_text.size(); skipTo(firstNotOf(blanks, m_at))) {
            const char c = m_text[m_at];
            const std::size_t end =
                c == '[' ? endOfValue() : std::max(firstNotOf(letters, m_at), m_at + 1);
            if (end > m_text.size())
                break;
            const std::string_view token = m_text.substr(m_at, end - m_at);
            if (c == '[' && isMainLine)
                properties.push_back({name, unescaped(token.substr(1, token.size() - 2)), m_line});
            else if (letters.find(c) != std::string_view::npos)
                name = nameOf(token);
            else if (c == '(' || c == ')')
                depth += c == '(' ? 1 : -1;
            else if (c != ';' && c != '[')
                return NotationError{.cause = SyntaxError::StrayInRecord,
                                     .text = std::string(m_text.substr(m_at, 8)),
                                     .line = m_line};
            if (depth == 0)
                return properties;
            isMainLine = isMainLine && c != ')';
            skipTo(end);
        }
        return NotationError{.cause = SyntaxError::RecordBreaksOff, .line = m_line};
    }

private:
    std::size_t firstNotOf(std::string_view set, std::size_t from) const
    {
        return std::min(m_text.find_first_not_of(set, from), m_text.size());
    }

    void skipTo(std::size_t place)
    {
        m_line += static_cast<int>(std::ranges::count(m_text.substr(m_at, place - m_at), '\n'));
        m_at = place;
    }

    /// Past the closing bracket. People forget to escape one in a comment, so a bracket that is
    /// followed by more prose does not count.
    std::size_t endOfValue() const
    {
        constexpr std::size_t longestPoint = 2;
        for (std::size_t at = m_at + 1; at < m_text.size(); ++at) {
            if (m_text[at] == '\\') {
                ++at;
            } else if (m_text[at] == ']') {
                const std::size_t next = firstNotOf(blanks, at + 1);
                const std::size_t afterName = firstNotOf(blanks, firstNotOf(letters, next));
                if (at - m_at <= longestPoint + 1 || afterName == m_text.size() ||
                    m_text[afterName] == '[' || isOneOf(m_text[next], "();"))
                    return at + 1;
            }
        }
        return std::string_view::npos;
    }

    static std::string unescaped(std::string_view value)
    {
        std::string text;
        for (std::size_t at = 0; at < value.size(); ++at)
            text += value[value[at] == '\\' ? ++at : at];
        return text;
    }

    /// In lower case. Old files spell names out, and then only the capitals count: AddBlack is AB.
    static std::string nameOf(std::string_view word)
    {
        std::string capitals(word);
        std::erase_if(capitals, [](char c) { return c >= 'a'; });
        return normalised(capitals.empty() ? word : capitals);
    }

    std::string_view m_text;
    std::size_t m_at = 0;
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

/// Tournament managers write the Gomocup protocol's number for the rule.
std::string ruleNamed(const std::string& value)
{
    static const std::map<std::string, std::string> names{
        {"0", "freestyle"}, {"1", "standard"}, {"4", "renju"}};
    return names.contains(value) ? names.at(value) : value;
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
    const Rules usual = rulesOf(Preset::FiveInARow);
    Record record{.size = {usual.width, usual.height}};
    for (const Property& property : *properties) {
        if (const auto error = take(record, property))
            return NotationError{.cause = *error, .text = property.value, .line = property.line};
    }
    return record.replay(choices.exact);
}

bool canHold(const Rules& rules)
{
    return rules.lineLength == 5 && !rules.misere;
}

std::string write(const Game& game, const PerMark<std::string>& names)
{
    const Rules& rules = game.rules();
    const auto colourOf = [](Mark mark) { return std::string(mark == Mark::X ? "B" : "W"); };
    std::string text = "(;FF[4]GM[4]CA[UTF-8]SZ[" + std::to_string(rules.width);
    if (rules.height != rules.width)
        text += ':' + std::to_string(rules.height);
    text += rules.exact ? "]RU[Standard]" : "]RU[Freestyle]";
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
