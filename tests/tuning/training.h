#pragma once

#include "tests/tuning/self_play.h"

#include <QByteArray>

namespace ttt::tuning {

/// One game's network. Weights are passed as the bytes of a file in resources/networks/.
struct Trainee {
    QByteArray (*randomWeights)(Random& random);
    /// Makes the searches use them.
    void (*use)(const QByteArray& weights);
    /// Fits them to how the games went.
    QByteArray (*train)(const QByteArray& weights, const std::vector<SelfPlay>& games,
                        Random& random);
    /// The games of a round take turns among these.
    std::vector<Rules> rules;
    std::uint64_t nodesAMove = 0;
    int gamesInFirstRound = 0;
};

Trainee fiveTrainee();
Trainee ultimateTrainee();

} // namespace ttt::tuning
