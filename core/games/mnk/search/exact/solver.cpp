#include "games/mnk/search/exact/solver.h"

namespace ttt::exact {

namespace {

/// How many of the question's plies fall to `mark`.
int movesOf(Mark mark, const Node& node, Question question)
{
    return (question.plies + (mark == node.mover ? 1 : 0)) / 2;
}

Turn turnIn(const Node& node, Mark attacker)
{
    return node.mover == attacker ? Turn::Maker : Turn::Blocker;
}

/// The answer, if the next three plies settle it.
std::optional<bool> quickAnswer(const Node& node, Question question)
{
    const auto winsIn = [question](Mark winner, int plies) {
        return winner == question.attacker && plies <= question.plies;
    };
    if (!node.completions().isEmpty())
        return winsIn(node.mover, 1);
    const Bitboard threats = node.gaps[opponent(node.mover)].squaresWithin(1);
    if (threats.hasSeveral())
        return winsIn(opponent(node.mover), 2);
    if (node.gaps[node.mover].forks().meets(threats.isEmpty() ? node.empty : threats))
        return winsIn(node.mover, 3);
    if (movesOf(question.attacker, node, question) < (node.mover == question.attacker ? 3 : 2))
        return false;
    return std::nullopt;
}

/// The moves that can decide the question. None if the attacker plainly cannot win.
MoveOrder movesToTry(const Node& node, Question question)
{
    const Mark defender = opponent(question.attacker);
    const Gaps& own = node.gaps[node.mover];
    const Gaps& other = node.gaps[opponent(node.mover)];
    if (const Bitboard threats = other.squaresWithin(1); !threats.isEmpty())
        return MoveOrder(*threats.begin());

    const Gaps attack =
        node.gaps[question.attacker].within(movesOf(question.attacker, node, question));
    Gaps unpaired = attack;
    const Survey ofAttack = pairOffTwins(unpaired);
    if (isTooLight(ofAttack, turnIn(node, question.attacker)))
        return {};

    // The question is about the attacker's lines, so they count double in the order.
    Survey survey;
    survey.add(attack, 2);
    survey.add(node.gaps[defender].within(movesOf(defender, node, question)));
    // Against a coming fork there is only stopping it, or making a threat first.
    const Bitboard candidates = other.forkDefences() | own.squaresWithin(2);
    if (candidates.isEmpty())
        return MoveOrder(*other.forks().begin()); // All moves lose alike, so one will do.
    return survey.worthTrying(candidates);
}

std::optional<bool> quickMisereAnswer(const Node& node, Question question)
{
    const Mark defender = opponent(question.attacker);
    if (node.gaps[defender].squaresWithin(movesOf(defender, node, question)).isEmpty())
        return false;
    if (node.completions() == node.empty)
        return node.mover == defender;
    return std::nullopt;
}

/// Every move that makes no line, except that squares in nobody's gaps are all alike.
MoveOrder misereMovesToTry(const Node& node)
{
    Survey survey;
    survey.add(node.gaps[node.mover]);
    survey.add(node.gaps[opponent(node.mover)]);
    MoveOrder moves;
    for (const Square square : survey.live() - node.completions())
        moves.add(square, -survey.weight(square));
    if (const Bitboard dead = node.empty - survey.live(); !dead.isEmpty())
        moves.add(*dead.begin(), 0);
    return moves;
}

} // namespace

bool Solver::canTake(const Rules& rules)
{
    return !rules.needsExactLine(Mark::X) ||
           std::max(rules.width, rules.height) == rules.lineLength;
}

bool Solver::canTake(const Position& position)
{
    return canTake(position.rules()) &&
           position.rules().cellCount() - position.markCount() <= maxSquares;
}

Solver::Solver(const Position& position, Budget& budget)
    : m_budget(budget), m_isMisere(position.rules().misere), m_symmetries(symmetriesOf(position)),
      m_root(Node::root(position, m_symmetries)), m_blocking(budget)
{
}

bool Solver::wins(const Node& node, Mark attacker)
{
    if (!m_isMisere &&
        m_blocking.isBlocked(node.gaps[attacker], turnIn(node, attacker), node.symmetry))
        return false;
    // Iterative broadening: a poor move takes long to refute, and most wins need none.
    if (node.emptyCount > fewCells) {
        for (const int breadth : {3, 6, 12}) {
            if (winsWithin(node, {attacker, node.emptyCount, breadth}))
                return true;
        }
    }
    return winsWithin(node, {attacker, node.emptyCount});
}

bool Solver::winsWithin(const Node& node, Question question)
{
    if (!m_budget.enterNode())
        return false;
    if (const auto answer = (m_isMisere ? quickMisereAnswer : quickAnswer)(node, question))
        return *answer;

    const Key key = node.key() + static_cast<Key>(question.attacker);
    const Bounds* known = m_table.find(key);
    Bounds bounds = known ? *known : Bounds{};
    if (question.plies >= bounds.enoughPlies)
        return true;
    if (question.plies <= bounds.tooFewPlies && question.breadth <= bounds.breadth)
        return false;

    const std::uint64_t nodesBefore = m_budget.nodes();
    const bool wins = tryMoves(
        node, question, m_isMisere ? misereMovesToTry(node) : movesToTry(node, question), bounds);
    if (m_budget.isSpent())
        return false;
    if (wins) {
        bounds.enoughPlies = static_cast<std::int8_t>(question.plies);
    } else {
        bounds.tooFewPlies = static_cast<std::int8_t>(question.plies);
        bounds.breadth = static_cast<std::int8_t>(question.breadth);
    }
    m_table.store(key, bounds, m_budget.nodes() - nodesBefore);
    return wins;
}

bool Solver::tryMoves(const Node& node, Question question, MoveOrder moves, Bounds& bounds)
{
    if (moves.isEmpty())
        return false;
    // The attacker needs one move that wins; the defender needs one that does not lose.
    const bool wanted = node.mover == question.attacker;
    if (bounds.decidingMove >= 0 && node.empty.contains(bounds.decidingMove))
        moves.add(bounds.decidingMove, MoveOrder::topPriority);
    int left = wanted ? question.breadth : maxSquares;
    for (Bitboard tried; left > 0 && !moves.isEmpty() && !m_budget.isSpent();) {
        const Square move = moves.takeBest();
        if (tried.contains(move))
            continue;
        if (winsWithin(node.after(move),
                       {question.attacker, question.plies - 1, question.breadth}) == wanted) {
            bounds.decidingMove = static_cast<std::int8_t>(move);
            return wanted;
        }
        --left;
        tried |= node.symmetry.equivalents(move);
    }
    return !wanted;
}

} // namespace ttt::exact
