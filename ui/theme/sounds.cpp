#include "ui/theme/sounds.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace ttt {

namespace {

struct Note {
    double start = 0;  ///< In seconds.
    int semitones = 0; ///< Above the C above middle C.
    double length = 0; ///< Until it has died away.
};

std::vector<Note> tuneOf(Cue cue)
{
    switch (cue) {
    case Cue::Move: return {{0, 2, 0.09}};
    case Cue::Win:
        return {{0, 0, 0.3},    {0.1, 4, 0.3},  {0.2, 7, 0.3},
                {0.3, 12, 0.3}, {0.46, 7, 0.5}, {0.46, 16, 0.5}};
    case Cue::MatchWin:
        return {{0, 0, 0.2},    {0.12, 0, 0.2}, {0.24, 0, 0.2}, {0.36, 7, 0.4}, {0.66, 4, 0.2},
                {0.78, 7, 0.2}, {0.9, 7, 0.8},  {0.9, 12, 0.8}, {0.9, 16, 0.8}};
    case Cue::ShortOfTime: return {{0, 9, 0.07}, {0.14, 9, 0.07}};
    case Cue::Loss: return {{0, -5, 0.3}, {0.18, -8, 0.45}};
    case Cue::Draw: break;
    }
    return {{0, -1, 0.25}, {0.16, -1, 0.35}};
}

} // namespace

std::vector<std::int16_t> soundOf(Cue cue)
{
    constexpr double loudness = 0.16 * std::numeric_limits<std::int16_t>::max();
    constexpr double attack = 0.004; // a sudden start would click
    std::vector<std::int16_t> samples;
    for (const Note& note : tuneOf(cue)) {
        const auto first = static_cast<std::size_t>(note.start * samplesPerSecond);
        const auto count = static_cast<std::size_t>(note.length * samplesPerSecond);
        samples.resize(std::max(samples.size(), first + count));
        const double hertz = 523.25 * std::exp2(note.semitones / 12.0);
        for (std::size_t i = 0; i < count; ++i) {
            const double time = static_cast<double>(i) / samplesPerSecond;
            const double angle = 2 * std::numbers::pi * hertz * time;
            const double envelope =
                std::min(1.0, time / attack) * std::pow(1 - time / note.length, 3);
            const double tone = std::sin(angle) + 0.25 * envelope * std::sin(4 * angle);
            samples[first + i] += static_cast<std::int16_t>(loudness * envelope * tone);
        }
    }
    return samples;
}

} // namespace ttt
