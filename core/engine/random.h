#pragma once

#include <cstdint>
#include <random>
#include <utility>
#include <vector>

namespace ttt {

using Seed = std::uint64_t;

/// Seeded choices that are the same on every platform, which the standard distributions are not.
class Random {
public:
    explicit Random(Seed seed) : m_generator(seed) {}

    Seed nextSeed() { return m_generator(); }
    /// From 0 to `bound` - 1.
    int below(int bound) { return static_cast<int>(m_generator() % static_cast<Seed>(bound)); }
    bool chance(int percent) { return below(100) < percent; }

    /// `items` is not empty.
    template <typename T>
    T pick(const std::vector<T>& items)
    {
        return items[below(static_cast<int>(items.size()))];
    }

    template <typename T>
    void shuffle(std::vector<T>& items)
    {
        for (int count = static_cast<int>(items.size()); count > 1; --count)
            std::swap(items[count - 1], items[below(count)]);
    }

private:
    std::mt19937_64 m_generator;
};

} // namespace ttt
