#include "engine/mnk/heuristic/search_table.h"

#include <limits>

namespace ttt::heuristic {

std::optional<SearchTable::Entry> SearchTable::find(Key key) const
{
    for (const std::atomic<Word>& slot : m_buckets[key & (m_buckets.size() - 1)].words) {
        const Word word = slot.load(std::memory_order_relaxed);
        if (word.check == checkOf(key) && word.bound != 0) {
            return Entry{static_cast<int>(word.score), static_cast<Index>(word.bestMove),
                         static_cast<int>(word.depth), static_cast<Bound>(word.bound)};
        }
    }
    return std::nullopt;
}

void SearchTable::store(Key key, const Entry& entry)
{
    constexpr int depthLostWithAge = 40;
    auto& slots = m_buckets[key & (m_buckets.size() - 1)].words;
    std::atomic<Word>* victim = slots.data();
    int leastWorth = std::numeric_limits<int>::max();
    for (std::atomic<Word>& slot : slots) {
        const Word word = slot.load(std::memory_order_relaxed);
        if (word.check == checkOf(key) || word.bound == 0) {
            victim = &slot;
            break;
        }
        const auto searchesAgo = static_cast<int>((m_age + ages - word.age) % ages);
        const int worth = static_cast<int>(word.depth) - depthLostWithAge * searchesAgo;
        if (worth < leastWorth) {
            leastWorth = worth;
            victim = &slot;
        }
    }
    victim->store({checkOf(key), entry.score, static_cast<std::uint64_t>(entry.bestMove),
                   static_cast<std::uint64_t>(entry.depth), static_cast<std::uint64_t>(entry.bound),
                   m_age},
                  std::memory_order_relaxed);
}

} // namespace ttt::heuristic
