// The searches that use several threads, for ThreadSanitizer: `./dev sanitize-threads`. It has no
// Qt in it, whose own locks the sanitizer cannot see.

#include "engine/engine.h"
#include "engine/memory.h"
#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"

#include <future>
#include <iostream>

using namespace ttt;

namespace {

/// Two searches on three threads each, of which the second starts from the table that the first
/// has filled. Each is stopped once it has come far enough for its helpers to be at work.
bool searchesOnThreads(const Rules& rules, const std::vector<Cell>& opening)
{
    Position position(rules);
    for (const Cell move : opening)
        position = position.result(move);

    std::stop_source source;
    const auto stopWhenFarEnough = [&](const Progress& progress) {
        if (progress.depth >= 8 || (progress.depth == 0 && progress.nodes >= 5'000))
            source.request_stop();
    };
    Limits limits{.time = {},
                  .stop = source.get_token(),
                  .onProgress = stopWhenFarEnough,
                  .threads = 3,
                  .memory = std::make_shared<Memory>(1 << 16), // small, so that threads meet in it
                  .lines = 3};
    position = position.result(chooseMove(position, Level::Perfect, 1, limits));

    source = {};
    limits.stop = source.get_token();
    return !analyse(position, limits).best.empty();
}

} // namespace

int main()
try {
    // All at once, as the window's workers do, so that they also race to build the shared tables.
    const std::vector<Cell> opening{{7, 7}, {7, 8}, {10, 10}, {8, 8}};
    std::vector<std::future<bool>> searches;
    for (const Rules& rules : {fiveInARowRules, renjuRules})
        searches.push_back(std::async(std::launch::async, searchesOnThreads, rules, opening));
    for (const Rules& rules : {ultimate::usualRules, vanishing::usualRules, vanishing::usualRules})
        searches.push_back(
            std::async(std::launch::async, searchesOnThreads, rules, std::vector<Cell>()));
    return std::ranges::all_of(searches, &std::future<bool>::get) ? 0 : 1;
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
