#pragma once

#include "rules/rules.h"

#include <bit>
#include <cstdint>

namespace ttt::heuristic {

/// A cell as its number in reading order: Rules::indexOf().
using Index = int;

/// A set of cells that, unlike std::bitset, lists its members quickly.
class CellSet {
public:
    class Iterator {
    public:
        using value_type = Index;
        using difference_type = int;

        Iterator() = default;
        Iterator(const CellSet& set, Index from) : m_set(&set), m_index(set.firstFrom(from)) {}
        Index operator*() const { return m_index; }
        Iterator& operator++() { return *this = {*m_set, m_index + 1}; }
        void operator++(int) { ++*this; }
        bool operator==(const Iterator&) const = default;

    private:
        const CellSet* m_set = nullptr;
        Index m_index = 0;
    };

    /// `index` is not a member.
    void insert(Index index)
    {
        m_words[index / wordBits] |= bitOf(index);
        ++m_size;
    }
    /// `index` is a member.
    void erase(Index index)
    {
        m_words[index / wordBits] &= ~bitOf(index);
        --m_size;
    }

    bool contains(Index index) const { return (m_words[index / wordBits] & bitOf(index)) != 0; }
    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    Iterator begin() const { return {*this, 0}; }
    Iterator end() const { return {*this, capacity}; }

private:
    static constexpr int wordBits = 64;
    static constexpr int wordCount = Rules::maxCells / wordBits + 1;
    static constexpr int capacity = wordCount * wordBits;

    static constexpr std::uint64_t bitOf(Index index)
    {
        return std::uint64_t{1} << (static_cast<unsigned>(index) % wordBits);
    }

    Index firstFrom(Index index) const
    {
        for (; index < capacity; index = (index / wordBits + 1) * wordBits) {
            if (const std::uint64_t rest = m_words[index / wordBits] >> (index % wordBits))
                return index + std::countr_zero(rest);
        }
        return capacity;
    }

    std::array<std::uint64_t, wordCount> m_words{};
    int m_size = 0;
};

} // namespace ttt::heuristic
