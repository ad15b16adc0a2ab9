#include "engine/search_table.h"

#include <limits>

namespace ttt {

std::optional<SearchTable::Entry> SearchTable::find(Key key) const
{
    for (const Slot& slot : m_buckets[key & (m_buckets.size() - 1)].ways) {
        const std::uint64_t word = slot.word.load(std::memory_order_relaxed);
        if ((slot.keyXorWord.load(std::memory_order_relaxed) ^ word) == key && word != 0) {
            const auto packed = std::bit_cast<Packed>(word);
            return Entry{packed.score, packed.bestMove, packed.depth, packed.bound};
        }
    }
    return std::nullopt;
}

void SearchTable::store(Key key, const Entry& entry)
{
    constexpr int depthLostWithAge = 40;
    auto& ways = m_buckets[key & (m_buckets.size() - 1)].ways;
    Slot* victim = ways.data();
    int leastWorth = std::numeric_limits<int>::max();
    for (Slot& slot : ways) {
        const std::uint64_t word = slot.word.load(std::memory_order_relaxed);
        if (word == 0 || (slot.keyXorWord.load(std::memory_order_relaxed) ^ word) == key) {
            victim = &slot;
            break;
        }
        const auto old = std::bit_cast<Packed>(word);
        const auto searchesAgo = static_cast<std::uint8_t>(m_age - old.age);
        if (const int worth = old.depth - depthLostWithAge * searchesAgo; worth < leastWorth) {
            leastWorth = worth;
            victim = &slot;
        }
    }
    const auto word = std::bit_cast<std::uint64_t>(
        Packed{static_cast<std::int16_t>(entry.score), static_cast<std::int16_t>(entry.bestMove),
               static_cast<std::int16_t>(entry.depth), entry.bound, m_age});
    victim->word.store(word, std::memory_order_relaxed);
    victim->keyXorWord.store(key ^ word, std::memory_order_relaxed);
}

} // namespace ttt
