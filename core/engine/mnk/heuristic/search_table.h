#pragma once

#include "engine/mnk/heuristic/cell_set.h"
#include "engine/transposition_table.h"

#include <atomic>

namespace ttt::heuristic {

/// The heuristic search's transposition table. Threads share it without locks, since an entry is
/// one word. It keeps only part of each key, so now and then it answers for another position:
/// good enough for guesses, and never trusted by a proof.
class SearchTable {
public:
    enum class Bound : std::uint8_t { None, AtLeast, AtMost, Exact };

    struct Entry {
        int score = 0;
        Index bestMove = 0;
        int depth = 0; ///< At most greatestDepth.
        Bound bound = Bound::None;
    };

    static constexpr int greatestDepth = 1023;

    explicit SearchTable(std::size_t bytes)
        : m_buckets(std::bit_floor(std::max<std::size_t>(bytes / sizeof(Bucket), 1)))
    {
    }

    /// From now on, the entries of earlier searches are the first to make way.
    void startSearch() { m_age = (m_age + 1) % ages; }
    std::optional<Entry> find(Key key) const;
    void store(Key key, const Entry& entry);

private:
    static constexpr unsigned ages = 8;

    struct Word {
        std::uint64_t check : 24;
        std::int64_t score : 16;
        std::uint64_t bestMove : 9;
        std::uint64_t depth : 10;
        std::uint64_t bound : 2;
        std::uint64_t age : 3;
    };

    struct alignas(32) Bucket {
        std::array<std::atomic<Word>, 4> words{};
    };

    static std::uint64_t checkOf(Key key) { return key >> 40; }

    std::vector<Bucket> m_buckets;
    unsigned m_age = 0;
};

} // namespace ttt::heuristic
