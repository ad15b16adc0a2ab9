#pragma once

#include "engine/exact/gaps.h"

namespace ttt::exact {

/// Spots in the order in which a search should try them.
class MoveOrder {
public:
    static constexpr int topPriority = 1 << 20;

    MoveOrder() = default;
    explicit MoveOrder(Spot only) { add(only, 0); }

    void add(Spot spot, int priority) { m_moves[m_count++] = priority * maxSpots + spot; }
    bool isEmpty() const { return m_count == 0; }

    /// Removes the spot of highest priority. Most nodes need only one, so nothing is sorted.
    Spot takeBest()
    {
        const auto moves = std::span(m_moves).first(m_count--);
        std::iter_swap(std::ranges::max_element(moves), moves.rbegin());
        return moves.back() & (maxSpots - 1);
    }

private:
    /// Priority and spot in one number, set up to m_count. There is room to add one spot twice.
    std::array<int, maxSpots + 1> m_moves;
    std::size_t m_count = 0;
};

/// The weight of a gap is the chance of filling it if coin tosses shared out its spots, scaled so
/// that certainty is this.
inline constexpr int fullWeight = 64;

constexpr int weightOf(Gap gap)
{
    return fullWeight >> gap.size;
}

/// What some gaps say about each spot.
class Survey {
public:
    Survey() { m_companions.fill(Spots::all()); }

    void add(const Gaps& gaps, int importance = 1);

    /// The spots that lie in any gap.
    Spots live() const { return m_live; }
    int totalWeight() const { return m_totalWeight; }
    /// The total weight of the gaps through `spot`.
    int weight(Spot spot) const { return m_weights[spot]; }

    /// The `candidates`, heaviest first, less the dominated ones. A spot is dominated by another
    /// that lies in all its gaps: marking that one does all the same good, and perhaps more.
    /// Not so in misère, where a mark can do harm.
    MoveOrder worthTrying(Spots candidates) const;
    /// The spots that lie in exactly the same gaps as some other spot.
    Spots twins() const;

private:
    Spots m_live;
    int m_totalWeight = 0;
    std::array<int, maxSpots> m_weights{};
    std::array<Spots, maxSpots> m_companions; ///< The spots common to all of a spot's gaps.
};

} // namespace ttt::exact
