#include "classroom/minimax/number_tree.h"

#include "formats/typed_text.h"

namespace ttt::textbook {

namespace {

/// A to Z, then AA, AB and so on.
QString lettersFor(int number)
{
    const QChar last('A' + number % 26);
    return (number < 26 ? QString() : lettersFor(number / 26 - 1)) + last;
}

/// Whether so many leaves could be shared evenly among the root's moves.
bool isComposite(int count)
{
    for (int factor = 2; factor * factor <= count; ++factor) {
        if (count % factor == 0)
            return true;
    }
    return false;
}

/// The leaves in lists of `branching`, and so on up to one root. Empty if that does not come out.
QString nested(const std::vector<int>& leaves, int branching)
{
    QStringList level;
    for (const int leaf : leaves)
        level << QString::number(leaf);
    while (level.size() % branching == 0) {
        QStringList above;
        for (qsizetype first = 0; first < level.size(); first += branching)
            above << '[' + level.mid(first, branching).join(',') + ']';
        level = above;
    }
    return level.size() == 1 && leaves.size() > 1 ? level.front() : QString();
}

} // namespace

class NumberTree::Parser {
public:
    using Cause = TreeError::Cause;

    /// Comments, and a name before the tree as in "tree =", are left out.
    Parser(const QString& text, Mark first)
        : m_text(normalised(text).remove("(#|//).*"_re).remove("^[^,=:]*+[=:]"_re)), m_first(first)
    {
    }

    /// Who moves at the root. A tree that says max or min decides that itself.
    Mark first() const { return m_first; }
    bool hasNamedSide() const { return m_hasNamedSide; }

    Expected<std::vector<Node>, TreeError> parse()
    {
        for (const auto& token : R"([\[\](){}]|[^\[\](){},;\s]+)"_re.globalMatch(m_text)) {
            if (const auto error = take(token.captured()))
                return *error;
        }
        if (m_nodes.empty() || !m_open.empty())
            return TreeError{Cause::Brackets};
        nameNodes();
        return m_nodes;
    }

private:
    std::optional<TreeError> take(const QString& token)
    {
        if (token == "max" || token == "min")
            return takeSide(token);
        if (consistsOf(token, u"[({"))
            return add({}, true);
        if (consistsOf(token, u"])}"))
            return close();
        const auto number = parseNumber(token);
        return number ? add({*number}, false) : TreeError{Cause::NotANumber, token};
    }

    /// "max" or "min", which must be the side that moves in the list that follows.
    std::optional<TreeError> takeSide(const QString& word)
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
                m_nodes[child].name = parent.name + QString::number(++place);
                if (!m_nodes[child].children.empty())
                    inner.push_back(child);
            }
        }
    }

    QString m_text;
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

Expected<NumberTree, TreeError> NumberTree::parse(const QString& text, Mark first, int branching)
{
    if (text.size() > maxTextLength)
        return TreeError{TreeError::Cause::TooLarge};
    Parser parser(branching > 0 && !hasAnyOf(normalised(text), u"[({") ? '[' + text + "\n]" : text,
                  first);
    const auto nodes = parser.parse();
    if (!nodes)
        return nodes.error();
    const NumberTree tree(*nodes, parser.first());
    const bool isFlat = std::ssize(*nodes) == tree.moveCount() + 1 && !parser.hasNamedSide();
    if (branching == 0 && isFlat && isComposite(tree.moveCount()))
        return TreeError{TreeError::Cause::Flat};
    if (branching == 0 || (isFlat && branching == tree.moveCount()))
        return tree;
    const QString folded = isFlat ? nested(tree.leaves(), branching) : QString();
    if (folded.isEmpty())
        return TreeError{TreeError::Cause::DoesNotBranch, QString::number(branching)};
    return parse(folded, first);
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

QString NumberTree::text() const
{
    if (isTerminal())
        return QString::number(utility());
    QString list;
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

std::optional<int> parseNumber(const QString& text)
{
    const QString digits = normalised(text);
    const int number = digits.toInt();
    const bool fits =
        digits.contains(R"(^[+-]?\d{1,9}$)"_re) && std::abs(number) <= NumberTree::maxNumber;
    return fits ? std::optional(number) : std::nullopt;
}

} // namespace ttt::textbook
