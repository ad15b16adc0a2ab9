#pragma once

#include "games/mnk/search/exact/gaps.h"

namespace ttt::exact {

/// Squares in the order in which a search should try them.
class MoveOrder {
public:
    static constexpr int topPriority = 1 << 20;

    MoveOrder() = default;
    explicit MoveOrder(Square only) { add(only, 0); }

    void add(Square square, int priority) { m_moves[m_count++] = priority * maxSquares + square; }
    bool isEmpty() const { return m_count == 0; }

    /// Removes the square of highest priority. Most nodes need only one, so nothing is sorted.
    Square takeBest()
    {
        const auto moves = std::span(m_moves).first(m_count--);
        std::iter_swap(std::ranges::max_element(moves), moves.rbegin());
        return moves.back() & (maxSquares - 1);
    }

private:
    /// Priority and square in one number, set up to m_count. There is room to add one square twice.
    std::array<int, maxSquares + 1> m_moves;
    std::size_t m_count = 0;
};

/// The weight of a gap is the chance of filling it if coin tosses shared out its squares, scaled so
/// that certainty is this.
inline constexpr int fullWeight = 64;

constexpr int weightOf(Gap gap)
{
    return fullWeight >> gap.size;
}

/// What some gaps say about each square.
class Survey {
public:
    Survey() { m_companions.fill(Bitboard::all()); }

    void add(const Gaps& gaps, int importance = 1);

    /// The squares that lie in any gap.
    Bitboard live() const { return m_live; }
    int totalWeight() const { return m_totalWeight; }
    /// The total weight of the gaps through `square`.
    int weight(Square square) const { return m_weights[square]; }
    int heaviestWeight() const { return std::ranges::max(m_weights); }

    /// The `candidates`, heaviest first, less the dominated ones. A square is dominated by another
    /// that lies in all its gaps: marking that one does all the same good, and perhaps more.
    /// Not so in misère, where a mark can do harm.
    MoveOrder worthTrying(Bitboard candidates) const;
    /// The squares that lie in exactly the same gaps as some other square.
    Bitboard twins() const;

private:
    Bitboard m_live;
    int m_totalWeight = 0;
    std::array<int, maxSquares> m_weights{};
    std::array<Bitboard, maxSquares>
        m_companions; ///< The squares common to all of a square's gaps.
};

} // namespace ttt::exact
