#pragma once

#include <bit>
#include <cstdint>

namespace ttt::exact {

/// A cell that was empty when the search began, numbered from 0 in reading order. Leaving out the
/// marked cells lets one machine word serve a small board and the end of a game on a large one.
using Square = int;

inline constexpr int maxSquares = 64;

/// A set of squares, one bit each.
class Bitboard {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint64_t rest) : m_rest(rest) {}
        constexpr Square operator*() const { return std::countr_zero(m_rest); }
        constexpr void operator++() { m_rest &= m_rest - 1; }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t m_rest;
    };

    constexpr Bitboard() = default;
    static constexpr Bitboard only(Square square) { return Bitboard(std::uint64_t{1} << square); }
    static constexpr Bitboard all() { return Bitboard(~std::uint64_t{0}); }

    bool operator==(const Bitboard&) const = default;

    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool hasSeveral() const { return (m_bits & (m_bits - 1)) != 0; }
    constexpr bool contains(Square square) const { return ((m_bits >> square) & 1) != 0; }
    constexpr bool includes(Bitboard other) const { return (other - *this).isEmpty(); }
    constexpr bool meets(Bitboard other) const { return (m_bits & other.m_bits) != 0; }

    constexpr Bitboard above(Square square) const
    {
        return Bitboard(m_bits & ~std::uint64_t{1} << square);
    }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    static constexpr Iterator end() { return Iterator(0); }

    constexpr Bitboard operator|(Bitboard other) const { return Bitboard(m_bits | other.m_bits); }
    constexpr Bitboard operator&(Bitboard other) const { return Bitboard(m_bits & other.m_bits); }
    constexpr Bitboard operator-(Bitboard other) const { return Bitboard(m_bits & ~other.m_bits); }
    constexpr Bitboard& operator|=(Bitboard other) { return *this = *this | other; }
    constexpr Bitboard& operator&=(Bitboard other) { return *this = *this & other; }
    constexpr Bitboard& operator-=(Bitboard other) { return *this = *this - other; }

private:
    explicit constexpr Bitboard(std::uint64_t bits) : m_bits(bits) {}

    std::uint64_t m_bits = 0;
};

} // namespace ttt::exact
