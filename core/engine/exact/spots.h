#pragma once

#include <bit>
#include <cstdint>

namespace ttt::exact {

/// A cell that was empty when the search began, numbered from 0 in reading order. Leaving out the
/// marked cells lets one machine word serve a small board and the end of a game on a large one.
using Spot = int;

inline constexpr int maxSpots = 64;

/// A set of spots: a bitboard.
class Spots {
public:
    class Iterator {
    public:
        explicit constexpr Iterator(std::uint64_t rest) : m_rest(rest) {}
        constexpr Spot operator*() const { return std::countr_zero(m_rest); }
        constexpr void operator++() { m_rest &= m_rest - 1; }
        bool operator==(const Iterator&) const = default;

    private:
        std::uint64_t m_rest;
    };

    constexpr Spots() = default;
    static constexpr Spots only(Spot spot) { return Spots(std::uint64_t{1} << spot); }
    static constexpr Spots all() { return Spots(~std::uint64_t{0}); }

    bool operator==(const Spots&) const = default;

    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr bool isEmpty() const { return m_bits == 0; }
    constexpr bool hasSeveral() const { return (m_bits & (m_bits - 1)) != 0; }
    constexpr bool contains(Spot spot) const { return ((m_bits >> spot) & 1) != 0; }
    constexpr bool includes(Spots other) const { return (other - *this).isEmpty(); }
    constexpr bool meets(Spots other) const { return (m_bits & other.m_bits) != 0; }

    constexpr Iterator begin() const { return Iterator(m_bits); }
    static constexpr Iterator end() { return Iterator(0); }

    constexpr Spots operator|(Spots other) const { return Spots(m_bits | other.m_bits); }
    constexpr Spots operator&(Spots other) const { return Spots(m_bits & other.m_bits); }
    constexpr Spots operator-(Spots other) const { return Spots(m_bits & ~other.m_bits); }
    constexpr Spots& operator|=(Spots other) { return *this = *this | other; }
    constexpr Spots& operator&=(Spots other) { return *this = *this & other; }
    constexpr Spots& operator-=(Spots other) { return *this = *this - other; }

private:
    explicit constexpr Spots(std::uint64_t bits) : m_bits(bits) {}

    std::uint64_t m_bits = 0;
};

} // namespace ttt::exact
