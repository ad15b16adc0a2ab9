#pragma once

#include "tests/tuning/self_play.h"

namespace ttt::tuning {

struct Training {
    int batches = 0;
    Seed seed = 0;
    bool isAfresh = false; ///< Otherwise it goes on from the network that is built in.
};

// Each of these writes the file of a network that predicts how the games went.

void trainUltimate(const std::vector<SelfPlay>& games, const Training& training,
                   std::ostream& file);
void trainFive(const std::vector<SelfPlay>& games, const Training& training, std::ostream& file);

} // namespace ttt::tuning
