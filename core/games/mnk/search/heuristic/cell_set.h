#pragma once

#include "rules/rules.h"

#include <bit>
#include <cstdint>

namespace ttt::heuristic {

/// A cell as its number in reading order: Rules::indexOf().
using Index = int;

/// A set of cells that, unlike std::bitset, lists its members quickly.
class CellSet {
    static constexpr unsigned wordBits = 64;
    static constexpr unsigned wordCount = Rules::maxCells / wordBits + 1;

public:
    class Iterator {
    public:
        using value_type = Index;
        using difference_type = int;

        Iterator() = default;
        explicit Iterator(const CellSet& set)
            : m_word(set.m_words.data()), m_bits(*m_word), m_left(set.m_size)
        {
            findMember();
        }
        Index operator*() const { return m_first + std::countr_zero(m_bits); }
        Iterator& operator++()
        {
            m_bits &= m_bits - 1;
            --m_left;
            findMember();
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(const Iterator& other) const { return m_left == other.m_left; }

    private:
        void findMember()
        {
            for (; m_left > 0 && m_bits == 0; m_first += wordBits)
                m_bits = *++m_word;
        }

        const std::uint64_t* m_word = nullptr;
        std::uint64_t m_bits = 0; ///< The members in that word that are still to come.
        Index m_first = 0;
        int m_left = 0;
    };

    /// `index` is not a member.
    void insert(Index index)
    {
        m_words[wordOf(index)] |= bitOf(index);
        ++m_size;
    }
    /// `index` is a member.
    void erase(Index index)
    {
        m_words[wordOf(index)] &= ~bitOf(index);
        --m_size;
    }

    bool contains(Index index) const { return (m_words[wordOf(index)] & bitOf(index)) != 0; }
    int size() const { return m_size; }
    bool isEmpty() const { return m_size == 0; }
    Iterator begin() const { return Iterator(*this); }
    static Iterator end() { return {}; }

private:
    static constexpr unsigned wordOf(Index index)
    {
        return static_cast<unsigned>(index) / wordBits;
    }
    static constexpr std::uint64_t bitOf(Index index)
    {
        return std::uint64_t{1} << (static_cast<unsigned>(index) % wordBits);
    }

    std::array<std::uint64_t, wordCount> m_words{};
    int m_size = 0;
};

} // namespace ttt::heuristic
