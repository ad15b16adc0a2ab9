#pragma once

#include "model/worker.h"

#include <cstdint>
#include <vector>

namespace ttt {

/// What the game tells the player without words.
enum class Cue { Move, Win, MatchWin, Loss, Draw, ShortOfTime };

constexpr int samplesPerSecond = 44'100;

/// The cue's sound in one channel: a few soft notes, as of a wooden xylophone.
std::vector<std::int16_t> soundOf(Cue cue);

/// Plays the cues on a thread of its own. Where there is nothing to play them on, it is silent.
///
/// It uses what the system already has, PulseAudio's client library (which PipeWire serves too) or
/// Windows' PlaySound, and loads it at the first sound, so neither slows the start.
class Speaker : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void setMuted(bool muted) { m_muted = muted; }
    /// Cuts the last sound short.
    void play(Cue cue);

signals:
    void sounding(ttt::Cue cue);

private:
    bool m_muted = false;
    Worker m_worker;
};

} // namespace ttt
