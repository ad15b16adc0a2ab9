#pragma once

#include "tests/tuning/training.h"

#include <QDir>

namespace ttt::tuning {

/// Trains a network from random weights, and leaves each round's in `folder` as round-N.bin. A
/// round is self-play with the last round's network, and then training on the latest games. Work
/// that is in the folder already is not done again, and the result is the same. Throws if a file
/// fails.
void trainInRounds(const Trainee& trainee, Seed seed, int rounds, const QDir& folder);

} // namespace ttt::tuning
