#pragma once

#include "games/mnk/search/heuristic/weights.h"
#include "tests/tuning/self_play.h"

namespace ttt::tuning {

/// The weights under which the evaluation best predicts how the games went (Texel's method), and
/// the ordering scores best predict the moves that the search chose.
heuristic::Weights fitWeights(const std::vector<SelfPlay>& games);

} // namespace ttt::tuning
