#pragma once

#include "model/worker.h"
#include "ui/theme/sounds.h"

namespace ttt {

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
