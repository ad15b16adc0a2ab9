#include "classroom/checker/playing/coverage.h"

#include "classroom/checker/move_tally.h"

#include <bit>

namespace ttt::check {

namespace {

/// What a finished game would show of a program's rules, as numbers.
std::set<int> featuresOf(const Position& end)
{
    if (!end.winner())
        return {-codeOf(end)};
    std::set<int> features;
    for (const Line& line : end.completedLines()) {
        if (end.completedLines().size() == 1)
            features.insert(10'000 + 1'000 * end.markCount() + 10 * Rules().indexOf(line[0]) +
                            Rules().indexOf(line[1]));
    }
    const Mark loser = opponent(*end.winner());
    const auto cells = static_cast<unsigned>(end.state().marks[loser].to_ulong());
    for (unsigned three = 0; three < 512; ++three) {
        if (std::popcount(three) == 3 && (cells & three) == three)
            features.insert(static_cast<int>(three) + (loser == Mark::X ? 0 : 512));
    }
    return features;
}

} // namespace

bool Coverage::isOpen(const Edge& edge)
{
    return !edge.isTried || std::ranges::any_of(edge.leadsTo, [this](const QString& name) {
        Node& node = m_nodes.at(name);
        node.isDone = node.isDone || std::ranges::none_of(node.edges, [this](const Edge& each) {
                          return isOpen(each);
                      });
        return !node.isDone;
    });
}

std::optional<Choice> Coverage::choose(Walk& walk, std::size_t offset)
{
    if (walk.nodes.empty())
        walk.nodes.emplace_back();
    std::vector<Edge>& edges = m_nodes.at(walk.nodes.back()).edges;
    if (m_isScattered)
        offset = m_random();
    for (std::size_t count = 0; count < edges.size(); ++count) {
        walk.edge = (offset + count) % edges.size();
        Edge& edge = edges[walk.edge];
        // Every walk begins with the start, which another may be in the middle of.
        if (isOpen(edge) ||
            (walk.nodes.size() == 1 && edge.leadsTo.isEmpty() && edges.size() == 1)) {
            walk.isNew = !std::exchange(edge.isTried, true) || walk.isNew;
            walk.history += QString::number(Rules().indexOf(edge.choice.move));
            return edge.choice;
        }
    }
    return std::nullopt;
}

void Coverage::arrive(Walk& walk, const Position& position, int outcomes)
{
    std::vector<Edge>& edges = m_nodes.at(walk.nodes.back()).edges;
    const Choice choice = edges[walk.edge].choice;
    for (int luck = 1; choice.luck == 0 && luck < outcomes; ++luck) {
        if (std::ranges::none_of(edges, [&](const Edge& each) {
                return each.choice.move == choice.move && each.choice.luck == luck;
            }))
            edges.push_back({{choice.move, luck}});
    }
    const QString code = ' ' + QString::number(codeOf(position)) + ' ';
    walk.history += code;
    QSet<QString>& known = edges[walk.edge].leadsTo;
    m_hasSeenChance = m_hasSeenChance || outcomes > 1 ||
                      (!known.isEmpty() && !known.contains(walk.history) && !known.contains(code));
    const bool isMerged = m_hasSeenChance || (m_mergesOrders && !known.contains(walk.history));
    const QString name = isMerged ? code : walk.history;
    known << name;
    if (const auto [node, isNew] = m_nodes.try_emplace(name); isNew) {
        for (const Cell move : position.legalMoves())
            node->second.edges.push_back({{move}});
    }
    for (const QString& passed : walk.nodes)
        m_nodes.at(passed).isDone = false;
    walk.nodes.push_back(name);
}

const std::vector<std::vector<Cell>>& gamesForTwo()
{
    static const auto games = [] {
        constexpr int candidates = 5'000;
        std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): the same each time
        std::vector<std::vector<Cell>> kept;
        std::set<int> seen;
        for (int count = 0; count < candidates; ++count) {
            Position position;
            std::vector<Cell> moves;
            while (!position.isTerminal()) {
                const std::vector<Cell> free = position.legalMoves();
                position = position.result(moves.emplace_back(free[random() % free.size()]));
            }
            const std::size_t known = seen.size();
            seen.merge(featuresOf(position));
            if (seen.size() > known)
                kept.push_back(moves);
        }
        return kept;
    }();
    return games;
}

} // namespace ttt::check
