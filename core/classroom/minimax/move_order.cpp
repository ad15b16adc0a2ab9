#include "classroom/minimax/move_order.h"

#include "classroom/minimax/observer.h"

namespace ttt::textbook {

namespace {

/// Lowest rank first, and ties in reading order. Each move is ranked once.
template <typename Rank>
std::vector<Move> rankedBy(std::vector<Move> moves, Rank rank)
{
    std::vector<std::pair<int, Move>> ranked;
    ranked.reserve(moves.size());
    for (const Move move : moves)
        ranked.emplace_back(rank(move), move);
    std::ranges::sort(ranked);
    std::ranges::transform(ranked, moves.begin(), &std::pair<int, Move>::second);
    return moves;
}

} // namespace

std::vector<Move> MoveOrder::moves(const State& state)
{
    if (m_order != Order::Best && m_order != Order::Worst)
        return movesByPlace(state, m_order);
    const int sign = state.isMax() == (m_order == Order::Best) ? -1 : +1;
    return rankedBy(state.legalMoves(),
                    [&](Move move) { return sign * trueValue(state.result(move)); });
}

int MoveOrder::trueValue(const State& state)
{
    if (state.isTerminal())
        return state.utility();
    const TableKey key = symmetricKey(state);
    if (const auto known = m_trueValues.find(key); known != m_trueValues.end())
        return known->second;
    if (state.position())
        return m_trueValues[key] = solved(*state.position());
    const std::vector<Move> sorted = moves(state);
    const Move best = m_order == Order::Best ? sorted.front() : sorted.back();
    return m_trueValues[key] = trueValue(state.result(best));
}

int MoveOrder::solved(const Position& position) const
{
    using namespace std::chrono;
    constexpr seconds longestWait{10}; // a large board would otherwise never answer
    const auto spent = duration_cast<milliseconds>(steady_clock::now() - m_start);
    const milliseconds left = m_limits.time ? *m_limits.time - spent : longestWait;
    if (left <= milliseconds::zero() || m_limits.stop.stop_requested())
        throw SearchStopped();
    const auto value = solve(position, {.time = left, .stop = m_limits.stop}).value;
    if (!value)
        throw SearchStopped();
    if (value == Value::Draw)
        return 0;
    return (value == Value::Win) == (position.sideToMove() == Mark::X) ? +1 : -1;
}

std::vector<Move> movesByPlace(const State& state, Order order)
{
    if (order != Order::Centre || !state.position())
        return state.legalMoves();
    return rankedBy(state.legalMoves(), [&rules = state.position()->rules()](Move move) {
        const Cell cell = rules.cellAt(move);
        const bool isCornerOfRing = std::abs(2 * cell.column + 1 - rules.width) ==
                                    std::abs(2 * cell.row + 1 - rules.height);
        return 2 * rules.ringOf(cell) + (isCornerOfRing ? 0 : 1);
    });
}

bool isAvailable(Order order, const State& root)
{
    if (!root.position())
        return order != Order::Centre;
    return order == Order::Reading || order == Order::Centre ||
           playsExactly(root.position()->rules());
}

} // namespace ttt::textbook
