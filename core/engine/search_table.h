#pragma once

#include "engine/transposition_table.h"

#include <atomic>
#include <bit>
#include <optional>

namespace ttt {

/// The transposition table of the searches that estimate. Its size is fixed, it lasts from one
/// move to the next, and threads share it without locks.
class SearchTable {
public:
    enum class Bound : std::uint8_t { None, AtLeast, AtMost, Exact };

    struct Entry {
        int score = 0;
        int bestMove = 0;
        int depth = 0; ///< At most greatestDepth.
        Bound bound = Bound::None;

        /// Whether it shows the score to be at most `low`, or at least `high`.
        bool isOutside(int low, int high) const
        {
            return (bound != Bound::AtLeast && score <= low) ||
                   (bound != Bound::AtMost && score >= high);
        }
    };

    static constexpr int greatestDepth = 1023;

    explicit SearchTable(std::size_t bytes)
        : m_buckets(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1)))
    {
    }

    /// From now on, the entries of earlier searches are the first to make way.
    void startSearch() { ++m_age; }
    std::optional<Entry> find(Key key) const;
    void store(Key key, const Entry& entry);

private:
    /// An entry in one word.
    struct Packed {
        std::int16_t score;
        std::int16_t bestMove;
        std::int16_t depth;
        Bound bound;
        std::uint8_t age;
    };

    /// If two threads write a slot at once, its words no longer fit any key.
    struct Slot {
        std::atomic<std::uint64_t> keyXorWord;
        std::atomic<std::uint64_t> word;
    };

    struct alignas(64) Bucket {
        std::array<Slot, 4> ways{};
    };

    std::vector<Bucket> m_buckets;
    std::uint8_t m_age = 0;
};

/// The scores that matter to alpha-beta: those above alpha and below beta.
struct Window {
    int alpha = 0;
    int beta = 0;

    bool isNull() const { return beta == alpha + 1; }
    /// As the other side sees it.
    Window operator-() const { return {-beta, -alpha}; }
};

} // namespace ttt
