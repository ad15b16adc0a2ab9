#include "classroom/minimax/number_tree.h"

#include "formats/typed_text.h"

#include <charconv>

namespace ttt::textbook {

namespace {

/// A to Z, then AA, AB and so on.
std::string lettersFor(int number)
{
    const char last = static_cast<char>('A' + number % 26);
    return (number < 26 ? std::string() : lettersFor(number / 26 - 1)) + last;
}

} // namespace

class NumberTree::Parser {
public:
    using Cause = TreeError::Cause;

    /// A name before the tree, as in "tree =", is left out.
    Parser(std::string_view text, Mark first) : m_text(normalised(text)), m_first(first)
    {
        const std::size_t nameEnd = m_text.find_first_of("=:");
        if (nameEnd < m_text.find(','))
            m_text.erase(0, nameEnd + 1);
    }

    /// Who moves at the root. A tree that says max or min decides that itself.
    Mark first() const { return m_first; }

    Expected<std::vector<Node>, TreeError> parse()
    {
        for (std::size_t at = 0; at < m_text.size();) {
            // One mark of punctuation, or all up to the next.
            const std::size_t end = std::max(at + 1, m_text.find_first_of(punctuation, at));
            if (const auto error = take(m_text.substr(at, end - at)))
                return *error;
            at = end;
        }
        if (m_nodes.empty() || !m_open.empty())
            return TreeError{Cause::Brackets};
        nameNodes();
        return m_nodes;
    }

private:
    static constexpr std::string_view punctuation = "[](){},; \n";

    std::optional<TreeError> take(const std::string& token)
    {
        if (token == "max" || token == "min")
            return takeSide(token);
        if (consistsOf(token, "[({"))
            return add({}, true);
        if (consistsOf(token, "])}"))
            return close();
        if (punctuation.find(token) != std::string_view::npos)
            return std::nullopt;
        const auto number = parseNumber(token);
        return number ? add({*number}, false) : TreeError{Cause::NotANumber, token};
    }

    /// "max" or "min", which must be the side that moves in the list that follows.
    std::optional<TreeError> takeSide(const std::string& word)
    {
        const Mark side = word == "max" ? Mark::X : Mark::O;
        const Mark first = m_open.size() % 2 == 0 ? side : opponent(side);
        if (m_hasNamedSide && first != m_first)
            return TreeError{Cause::OutOfTurn, word};
        m_first = first;
        m_hasNamedSide = true;
        m_awaitsList = true;
        return std::nullopt;
    }

    std::optional<TreeError> add(const Node& node, bool isList)
    {
        if (m_hasNamedSide && m_awaitsList != isList) // "max([3,4])" could be one list or two
            return TreeError{Cause::NoList};
        m_awaitsList = false;
        const int index = static_cast<int>(m_nodes.size());
        if (m_open.empty() && (index > 0 || !isList))
            return TreeError{index == 0 ? Cause::NoList : Cause::Brackets};
        if (std::ssize(m_open) > maxDepth)
            return TreeError{Cause::TooDeep};
        if (index == maxNodes)
            return TreeError{Cause::TooLarge};
        if (!m_open.empty())
            m_nodes[m_open.back()].children.push_back(index);
        m_nodes.push_back(node);
        if (isList)
            m_open.push_back(index);
        return std::nullopt;
    }

    std::optional<TreeError> close()
    {
        if (m_open.empty())
            return TreeError{Cause::Brackets};
        if (m_nodes[m_open.back()].children.empty())
            return TreeError{Cause::EmptyList};
        m_open.pop_back();
        return std::nullopt;
    }

    void nameNodes()
    {
        std::vector<int> inner{0};
        for (int next = 0; next < std::ssize(inner); ++next) {
            Node& parent = m_nodes[inner[next]];
            parent.name = lettersFor(next);
            int place = 0;
            for (const int child : parent.children) {
                m_nodes[child].name = parent.name + std::to_string(++place);
                if (!m_nodes[child].children.empty())
                    inner.push_back(child);
            }
        }
    }

    std::string m_text;
    Mark m_first;
    bool m_hasNamedSide = false;
    bool m_awaitsList = false; ///< After "max" or "min".
    std::vector<Node> m_nodes;
    std::vector<int> m_open; ///< The lists that are not closed yet.
};

NumberTree::NumberTree(std::vector<Node> nodes, Mark first)
    : m_nodes(std::make_shared<const std::vector<Node>>(std::move(nodes))), m_sideToMove(first)
{
}

Expected<NumberTree, TreeError> NumberTree::parse(std::string_view text, Mark first)
{
    if (text.size() > maxTextBytes)
        return TreeError{TreeError::Cause::TooLarge};
    Parser parser(text, first);
    const auto nodes = parser.parse();
    if (!nodes)
        return nodes.error();
    return NumberTree(*nodes, parser.first());
}

bool NumberTree::operator==(const NumberTree& other) const
{
    return m_sideToMove == other.m_sideToMove && text() == other.text();
}

NumberTree NumberTree::result(int move) const
{
    NumberTree subtree = *this;
    subtree.m_index = node().children.at(move);
    subtree.m_sideToMove = opponent(m_sideToMove);
    return subtree;
}

std::string NumberTree::text() const
{
    if (isTerminal())
        return std::to_string(utility());
    std::string list;
    for (int move = 0; move < moveCount(); ++move) {
        list += move == 0 ? '[' : ',';
        list += result(move).text();
    }
    return list + ']';
}

std::vector<int> NumberTree::leaves() const
{
    std::vector<int> numbers;
    for (const Node& each : *m_nodes) {
        if (each.children.empty())
            numbers.push_back(each.number);
    }
    return numbers;
}

NumberTree NumberTree::withLeaves(const std::vector<int>& numbers) const
{
    std::vector<Node> nodes = *m_nodes;
    std::size_t next = 0;
    for (Node& each : nodes) {
        if (each.children.empty())
            each.number = numbers.at(next++);
    }
    return {std::move(nodes), m_sideToMove};
}

std::optional<int> parseNumber(std::string_view text)
{
    std::string digits = normalised(text);
    const int sign = digits.starts_with('-') ? -1 : +1;
    if (hasAnyOf(digits.substr(0, 1), "+-"))
        digits.erase(0, 1);
    unsigned number = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, number);
    if (error != std::errc() || end != last || number > NumberTree::maxNumber)
        return std::nullopt;
    return sign * static_cast<int>(number);
}

} // namespace ttt::textbook
