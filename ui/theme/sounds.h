#pragma once

#include <cstdint>
#include <vector>

namespace ttt {

/// What the game tells the player without words.
enum class Cue { Move, Win, MatchWin, Loss, Draw, ShortOfTime };

constexpr int samplesPerSecond = 44'100;

/// The cue's sound in one channel: a few soft notes, as of a wooden xylophone.
std::vector<std::int16_t> soundOf(Cue cue);

} // namespace ttt
