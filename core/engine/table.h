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
/// memory and grows with use, up to a million entries; then cheap results make way for new ones.
template <typename Data>
class Table {
public:
    /// The pointer is good until the next store().
    const Data* find(Key key) const
    {
        const Shard& shard = m_shards[shardOf(key)];
        if (shard.slots.empty())
            return nullptr;
        for (const Slot& slot : std::span(shard.slots).subspan(shard.bucketOf(key), bucketSize)) {
            if (slot.key == key && slot.effort != 0)
                return &slot.data;
        }
        return nullptr;
    }

    /// `effort` ranks entries by what it would cost to work them out again.
    void store(Key key, const Data& data, std::uint64_t effort)
    {
        Shard& shard = m_shards[shardOf(key)];
        if (shard.used >= shard.slots.size() / 2 && shard.slots.size() < mostSlotsInShard)
            shard.grow();
        const auto rank = static_cast<std::uint16_t>(std::clamp<std::uint64_t>(effort, 1, 0xffff));
        shard.put({key, data, rank});
    }

private:
    static constexpr std::size_t bucketSize = 4;
    /// Shards grow one at a time, so no pause is long enough to delay a request to stop.
    static constexpr int shardBits = 4;
    static constexpr std::size_t mostSlotsInShard = std::size_t{1} << 16;

    struct Slot {
        Key key = 0;
        Data data{};
        std::uint16_t effort = 0; ///< 0 in a free slot.
    };

    struct Shard {
        std::vector<Slot> slots; ///< A power of two of them.
        std::size_t used = 0;

        std::size_t bucketOf(Key key) const { return (key * bucketSize) & (slots.size() - 1); }

        void put(const Slot& slot)
        {
            const auto bucket = std::span(slots).subspan(bucketOf(slot.key), bucketSize);
            auto place = std::ranges::find(bucket, slot.key, &Slot::key);
            if (place == bucket.end())
                place = std::ranges::min_element(bucket, {}, &Slot::effort);
            used += place->effort == 0 ? 1 : 0;
            *place = slot;
        }

        void grow()
        {
            Shard larger{std::vector<Slot>(std::max(4 * bucketSize, 4 * slots.size()))};
            for (const Slot& slot : slots) {
                if (slot.effort != 0)
                    larger.put(slot);
            }
            *this = std::move(larger);
        }
    };

    static std::size_t shardOf(Key key) { return key >> (64 - shardBits); }

    std::array<Shard, std::size_t{1} << shardBits> m_shards;
};

} // namespace ttt
