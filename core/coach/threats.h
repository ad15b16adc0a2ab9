#pragma once

// The patterns that people see on a board. They hold for either side, whoever is to move.

#include "rules/position.h"

namespace ttt {

/// A line that lacks one mark. Under misère its cell is one to avoid.
struct Threat {
    Cell cell;
    Line line;
};

/// A move that makes threats on two different cells, so that one block cannot stop both.
struct Fork {
    Cell cell;
    std::vector<Threat> threats;
};

std::vector<Threat> threatsOf(const Position& position, Mark side);
/// The forks that `side` could make with one more mark, from new threats alone.
std::vector<Fork> forksOf(const Position& position, Mark side);
/// The different cells that the threats are on, in reading order.
std::vector<Cell> cellsOf(const std::vector<Threat>& threats);

} // namespace ttt
