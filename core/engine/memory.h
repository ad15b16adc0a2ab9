#pragma once

#include "engine/mnk/heuristic/prover.h"

namespace ttt {

/// What searches of one game learn, kept for the next: see Limits::memory. It takes no room until a
/// search of a large board needs it.
class Memory {
public:
    static constexpr std::size_t usualTableBytes = std::size_t{16} << 20;

    explicit Memory(std::size_t tableBytes = usualTableBytes) : m_tableBytes(tableBytes) {}

    heuristic::SearchTable& table() { return m_table ? *m_table : m_table.emplace(m_tableBytes); }
    heuristic::Proofs& proofs() { return m_proofs; }

private:
    std::size_t m_tableBytes;
    std::optional<heuristic::SearchTable> m_table;
    heuristic::Proofs m_proofs;
};

} // namespace ttt
