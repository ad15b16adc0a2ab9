#pragma once

// What the engine offers, for every game. Calls share nothing that changes, so any thread
// may make them. Under a node limit alone, the answer depends only on the arguments.

#include "engine/level.h"
#include "engine/random.h"
#include "engine/verdict.h"
#include "rules/position.h"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>

namespace ttt {

constexpr std::chrono::milliseconds defaultThinkingTime{1000};

class Memory;

struct Progress {
    int depth = 0; ///< How many plies ahead the search has looked so far; 0 if it cannot say.
    std::uint64_t nodes = 0;
};

/// When a search gives up. It then answers with the best it has found so far. Whatever the limits,
/// it first takes one node for each move, to see wins and blocks. With no limit at all, a search
/// that cannot prove its answer runs until it is stopped.
struct Limits {
    std::optional<std::chrono::milliseconds> time = defaultThinkingTime;
    std::optional<std::uint64_t> nodes{}; ///< Unlike time, gives the same answer on any machine.
    std::stop_token stop{};
    /// Called on the searching thread, some ten times a second during a long search.
    std::function<void(const Progress&)> onProgress{};
    /// For a search that can use several; by default one for each core. A node limit means one.
    std::optional<int> threads{};
    /// Lets the search start from what earlier ones found, and so makes its answer depend on them.
    /// It serves one call at a time.
    std::shared_ptr<Memory> memory{};
    /// For analyse(): how many of the best moves are given their line of play.
    int lines = 0;

    int threadCount() const;
};

struct Solution {
    std::optional<Value> value; ///< Empty unless proven, and once the game is over.
    std::uint64_t nodes = 0;
    /// How the win is forced against stubborn defence, to the end, if the search has that at hand.
    std::vector<Cell> line{};
};

struct MoveAnalysis {
    /// An estimate this far from 0 means that the search has seen the end, but has no proof.
    static constexpr int nearlyCertain = 99;

    Cell cell;
    std::optional<Value> value{}; ///< For the side that plays it. Empty unless proven.
    /// Moves to the end, this one included. Empty for a draw and unless the distance is proven.
    std::optional<int> plies{};
    /// A guess from -100 (hopeless) to 100 (winning), for moves that were searched but not proven.
    std::optional<int> estimate{};
    /// The play that the search expects, this move first. Only for the first Limits::lines moves
    /// of Analysis::bestFirst().
    std::vector<Cell> line{};
};

struct Analysis {
    std::optional<Value> value;      ///< Empty unless proven, and once the game is over.
    std::vector<MoveAnalysis> moves; ///< Every legal move, in reading order.
    /// All equally best moves, in reading order; where not all is proven, the best found.
    /// Empty only once the game is over.
    std::vector<Cell> best;
    std::uint64_t nodes = 0;
    int depth = 0; ///< How many plies ahead the search has looked. 0 once the game is over.

    bool isBest(Cell move) const { return std::ranges::find(best, move) != best.end(); }
    /// The moves that have a value or an estimate.
    std::vector<MoveAnalysis> bestFirst() const;
};

/// The value of the position alone, as fast as it can be had.
Solution solve(const Position& position, const Limits& limits = {});

/// The value and distance of every legal move.
Analysis analyse(const Position& position, const Limits& limits = {});

/// The move that `level` plays. Always legal; the game must not be over.
Cell chooseMove(const Position& position, Level level, Seed seed, const Limits& limits = {});

/// Whether Level::Perfect never errs under these rules, given defaultThinkingTime or more.
bool playsExactly(const Rules& rules);

} // namespace ttt
