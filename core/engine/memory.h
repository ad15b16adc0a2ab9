#pragma once

#include "engine/search_table.h"
#include "games/mnk/search/heuristic/prover.h"

namespace ttt {

/// What searches of one game learn, kept for the next: see Limits::memory. It takes no room until a
/// search needs it.
class Memory {
public:
    static constexpr std::size_t usualTableBytes = std::size_t{16} << 20;

    explicit Memory(std::size_t tableBytes = usualTableBytes) : m_tableBytes(tableBytes) {}

    SearchTable& table() { return m_table ? *m_table : m_table.emplace(m_tableBytes); }
    heuristic::Proofs& proofs() { return m_proofs; }

private:
    std::size_t m_tableBytes;
    std::optional<SearchTable> m_table;
    heuristic::Proofs m_proofs;
};

/// The memory that `limits` names, or else a new one that is large enough for them.
std::shared_ptr<Memory> memoryFor(const Limits& limits);

} // namespace ttt
