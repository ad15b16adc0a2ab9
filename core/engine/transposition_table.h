#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ttt {

/// A position's fingerprint. Two different positions share one with a chance of 1 in 2^64.
using Key = std::uint64_t;

/// Makes every bit of the result depend on every bit of `bits` (the SplitMix64 finaliser).
constexpr Key scrambled(std::uint64_t bits)
{
    bits += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// A transposition table: what is known about positions already searched. It starts with no
/// memory and grows with use, up to a limit; then cheap results make way for new ones.
template <typename Data>
class TranspositionTable {
public:
    /// `mostEntries` is a power of four.
    explicit TranspositionTable(std::size_t mostEntries = std::size_t{1} << 20)
        : m_mostEntriesInShard(mostEntries >> shardBits)
    {
    }

    /// The pointer is good until the next store().
    const Data* find(Key key) const
    {
        const Shard& shard = m_shards[shardOf(key)];
        if (shard.entries.empty())
            return nullptr;
        for (const Entry& entry :
             std::span(shard.entries).subspan(shard.bucketOf(key), bucketSize)) {
            if (entry.key == key && entry.effort != 0)
                return &entry.data;
        }
        return nullptr;
    }

    /// `effort` ranks entries by what it would cost to work them out again.
    void store(Key key, const Data& data, std::uint64_t effort)
    {
        Shard& shard = m_shards[shardOf(key)];
        if (shard.used >= shard.entries.size() / 2 && shard.entries.size() < m_mostEntriesInShard)
            shard.grow();
        const auto rank = static_cast<std::uint16_t>(std::clamp<std::uint64_t>(effort, 1, 0xffff));
        shard.put({key, data, rank});
    }

private:
    static constexpr std::size_t bucketSize = 4;
    /// Shards grow one at a time, so no pause is long enough to delay a request to stop.
    static constexpr int shardBits = 4;

    struct Entry {
        Key key = 0;
        Data data{};
        std::uint16_t effort = 0; ///< 0 in an unused entry.
    };

    struct Shard {
        std::vector<Entry> entries; ///< A power of two of them.
        std::size_t used = 0;

        std::size_t bucketOf(Key key) const { return (key * bucketSize) & (entries.size() - 1); }

        void put(const Entry& entry)
        {
            const auto bucket = std::span(entries).subspan(bucketOf(entry.key), bucketSize);
            auto place = std::ranges::find(bucket, entry.key, &Entry::key);
            if (place == bucket.end())
                place = std::ranges::min_element(bucket, {}, &Entry::effort);
            used += place->effort == 0 ? 1 : 0;
            *place = entry;
        }

        void grow()
        {
            Shard larger{std::vector<Entry>(std::max(4 * bucketSize, 4 * entries.size()))};
            for (const Entry& entry : entries) {
                if (entry.effort != 0)
                    larger.put(entry);
            }
            *this = std::move(larger);
        }
    };

    static std::size_t shardOf(Key key) { return key >> (64 - shardBits); }

    std::size_t m_mostEntriesInShard;
    std::array<Shard, std::size_t{1} << shardBits> m_shards;
};

} // namespace ttt
