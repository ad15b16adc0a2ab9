#include "engine/memory.h"

namespace ttt {

std::shared_ptr<Memory> memoryFor(const Limits& limits)
{
    if (limits.memory)
        return limits.memory;
    // A large table takes longer to clear than a short search lasts.
    constexpr std::uint64_t bytesANode = 4;
    constexpr std::uint64_t nodesAMillisecond = 4'000;
    std::uint64_t nodes = limits.nodes.value_or(Memory::usualTableBytes);
    if (limits.time)
        nodes = std::min<std::uint64_t>(
            nodes, std::clamp<std::int64_t>(limits.time->count(), 0, 10'000) * nodesAMillisecond);
    return std::make_shared<Memory>(std::min(nodes, Memory::usualTableBytes / bytesANode) *
                                    bytesANode);
}

} // namespace ttt
