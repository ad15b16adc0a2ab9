#include "engine/ultimate/mcts.h"

#include <cmath>
#include <span>
#include <tuple>

namespace ttt::ultimate {

namespace {

/// UCB1's weight for trying moves that have had few visits, with results from 0 to 1.
constexpr float exploration = 0.6F;
constexpr std::uint32_t mostVisits = 2'000'000'000;

} // namespace

Mcts::Mcts(const FastBoard& root, const std::vector<RootMove>& known, Seed seed,
           std::size_t mostNodes)
    : m_root(root), m_mostNodes(mostNodes), m_randomState(scrambled(seed))
{
    m_nodes.reserve(mostNodes); // only the pages that are used take memory
    m_nodes.push_back({.firstChild = 1, .childCount = static_cast<std::uint8_t>(known.size())});
    for (const RootMove& move : known)
        m_nodes.push_back({.move = move.move,
                           .proof = move.value ? static_cast<Proof>(*move.value) : Proof::None});
}

void Mcts::search(Budget& budget, bool everyMove)
{
    Node& root = m_nodes.front();
    const auto children = std::span(m_nodes).subspan(1, root.childCount);
    const auto isFinished = [&] {
        return everyMove ? std::ranges::count(children, Proof::None, &Node::proof) == 0
                         : proofFromChildren(root) != Proof::None;
    };
    for (bool finished = isFinished();
         !finished && root.visits < mostVisits && budget.enterNode();) {
        const std::uint32_t child = select(root, everyMove);
        FastBoard board = m_root.after(m_nodes[child].move);
        visit(child, board);
        ++root.visits;
        finished = m_nodes[child].proof != Proof::None && isFinished();
    }
}

std::vector<RootMove> Mcts::rootMoves() const
{
    std::vector<RootMove> moves;
    for (const Node& node : std::span(m_nodes).subspan(1, m_nodes.front().childCount)) {
        moves.push_back({node.move, std::nullopt, node.visits, node.halfPoints, lineAfter(node)});
        if (node.proof != Proof::None)
            moves.back().value = static_cast<Value>(node.proof);
    }
    return moves;
}

/// A proven win if there is one, else the most visited move that is not proven lost.
std::vector<Move> Mcts::lineAfter(const Node& node) const
{
    constexpr std::uint32_t fewestVisitsToTrust = 8;
    const auto rankOf = [](const Node& child) {
        return std::tuple(child.proof == Proof::Win, child.proof != Proof::Loss, child.visits);
    };
    std::vector<Move> line;
    for (const Node* parent = &node; parent->childCount > 0;) {
        const auto children = std::span(m_nodes).subspan(parent->firstChild, parent->childCount);
        const Node& best = *std::ranges::max_element(children, {}, rankOf);
        if (best.proof == Proof::None && best.visits < fewestVisitsToTrust)
            break;
        line.push_back(best.move);
        parent = &best;
    }
    return line;
}

/// One round from the node on, whose position is `board`. Returns the half points for its mover.
int Mcts::visit(std::uint32_t index, FastBoard& board)
{
    Node& node = m_nodes[index]; // the vector never moves: its room is reserved
    if (node.proof == Proof::None && node.childCount == 0 && isDueToGrow(node))
        expand(index, board);

    int halfPoints = static_cast<int>(node.proof);
    if (node.proof == Proof::None && node.childCount == 0) {
        halfPoints = playOut(board);
    } else if (node.proof == Proof::None) {
        const std::uint32_t child = select(node, false);
        board.play(m_nodes[child].move);
        halfPoints = 2 - visit(child, board);
        if (m_nodes[child].proof != Proof::None)
            node.proof = proofFromChildren(node);
    }
    ++node.visits;
    node.halfPoints += halfPoints;
    return halfPoints;
}

std::uint32_t Mcts::select(const Node& parent, bool unprovenOnly) const
{
    const float weight = exploration * std::sqrt(std::log(static_cast<float>(parent.visits + 1)));
    std::uint32_t best = 0;
    float bestBound = -1;
    for (std::uint32_t index = parent.firstChild; index < parent.firstChild + parent.childCount;
         ++index) {
        const Node& child = m_nodes[index];
        if (child.proof == Proof::Loss || (unprovenOnly && child.proof != Proof::None))
            continue;
        if (child.visits == 0)
            return index;
        const float perVisit = 1 / static_cast<float>(child.visits);
        const float mean = child.proof == Proof::Draw
                               ? 0.5F
                               : 0.5F * static_cast<float>(child.halfPoints) * perVisit;
        if (const float bound = mean + weight * std::sqrt(perVisit); bound > bestBound) {
            bestBound = bound;
            best = index;
        }
    }
    return best;
}

/// The fuller the tree, the more visits a leaf needs, so that a long search still deepens it.
bool Mcts::isDueToGrow(const Node& node) const
{
    const std::size_t eighthsUsed = 8 * m_nodes.size() / m_mostNodes;
    return node.visits >= 2U << eighthsUsed && m_nodes.size() + 81 <= m_mostNodes;
}

void Mcts::expand(std::uint32_t index, const FastBoard& board)
{
    Node& node = m_nodes[index];
    node.firstChild = static_cast<std::uint32_t>(m_nodes.size());
    board.forEachMove([&](Move move) {
        const FastBoard next = board.after(move);
        Proof proof = Proof::None;
        if (next.result())
            proof = static_cast<Proof>(*next.result());
        else if (next.canWinNow())
            proof = Proof::Loss;
        m_nodes.push_back({.move = move, .proof = proof});
        ++node.childCount;
    });
    node.proof = proofFromChildren(node);
}

/// A move loses if some reply wins. Once all replies are proven, the best of them decides.
Mcts::Proof Mcts::proofFromChildren(const Node& parent) const
{
    Proof proof = Proof::Win;
    for (const Node& child : std::span(m_nodes).subspan(parent.firstChild, parent.childCount)) {
        if (child.proof == Proof::Win)
            return Proof::Loss;
        if (child.proof == Proof::None || (child.proof == Proof::Draw && proof == Proof::Win))
            proof = child.proof;
    }
    return proof;
}

/// Plays at random, except that a move that wins the game is never missed. Returns the half points
/// for the side that moved last before it.
int Mcts::playOut(FastBoard& board)
{
    const int mover = board.sideToMove() ^ 1;
    while (!board.result()) {
        if (board.canWinNow())
            return board.sideToMove() == mover ? 2 : 0;
        board.play(randomMove(board));
    }
    return static_cast<int>(board.sideToMove() == mover ? -*board.result() : *board.result());
}

/// A board, then a place in it.
Move Mcts::randomMove(const FastBoard& board)
{
    const PlacesFacts& boards = factsOf[board.boardsInPlay()];
    const std::uint8_t chosen = boards.nth[boards.count == 1 ? 0 : randomBelow(boards.count)];
    const PlacesFacts& places = factsOf[board.emptyPlaces(chosen)];
    return {chosen, places.nth[randomBelow(places.count)]};
}

/// A linear congruential generator: far quicker than Random, and good enough in its high bits.
unsigned Mcts::randomBelow(unsigned bound)
{
    m_randomState = m_randomState * 6364136223846793005U + 1442695040888963407U;
    return static_cast<unsigned>((m_randomState >> 32) * bound >> 32);
}

} // namespace ttt::ultimate
