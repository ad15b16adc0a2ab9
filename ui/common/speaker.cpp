#include "ui/common/speaker.h"

#include <QDataStream>
#include <QLibrary>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>
#include <span>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <mmsystem.h>
#elif __has_include(<pulse/pulseaudio.h>)
#include <pulse/pulseaudio.h>
#endif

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

#ifdef Q_OS_WIN
void playSamples(std::span<const std::int16_t> samples, const std::stop_token&)
{
    static const auto playSound =
        reinterpret_cast<decltype(&PlaySoundW)>(QLibrary::resolve("winmm", "PlaySoundW"));
    const auto size = static_cast<quint32>(samples.size_bytes());
    QByteArray wave;
    QDataStream stream(&wave, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << size + 36;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32{16} << quint16{WAVE_FORMAT_PCM} << quint16{1} << quint32{samplesPerSecond}
           << quint32{2 * samplesPerSecond} << quint16{2} << quint16{16};
    stream.writeRawData("data", 4);
    stream << size;
    wave.append(reinterpret_cast<const char*>(samples.data()), size);
    if (playSound)
        playSound(reinterpret_cast<LPCWSTR>(wave.constData()), nullptr, SND_MEMORY | SND_NODEFAULT);
}
#elif __has_include(<pulse/pulseaudio.h>)
// A function of libpulse, or null. The library is not linked, so the game starts without it.
#define PULSE(name) reinterpret_cast<decltype(&(name))>(QLibrary::resolve("pulse", 0, #name))

/// It runs libpulse's loop itself, because the "simple" calls cannot be stopped, and wait for half
/// a minute on a server that does not answer.
void playSamples(std::span<const std::int16_t> samples, const std::stop_token& stop)
{
    if (!PULSE(pa_mainloop_new))
        return;
    const std::unique_ptr<pa_mainloop, void (*)(pa_mainloop*)> loop(PULSE(pa_mainloop_new)(),
                                                                    PULSE(pa_mainloop_free));
    const std::unique_ptr<pa_context, void (*)(pa_context*)> context(
        PULSE(pa_context_new)(PULSE(pa_mainloop_get_api)(loop.get()), "Tic-Tac-Toe"),
        PULSE(pa_context_unref));
    const auto waitUntil = [&](const auto& isDone) {
        constexpr int microsecondsATurn = 20'000;
        while (!stop.stop_requested() &&
               PA_CONTEXT_IS_GOOD(PULSE(pa_context_get_state)(context.get()))) {
            if (isDone())
                return true;
            PULSE(pa_mainloop_prepare)(loop.get(), microsecondsATurn);
            PULSE(pa_mainloop_poll)(loop.get());
            PULSE(pa_mainloop_dispatch)(loop.get());
        }
        return false;
    };

    PULSE(pa_context_connect)(context.get(), nullptr, PA_CONTEXT_NOFLAGS, nullptr);
    if (!waitUntil([&] { return PULSE(pa_context_get_state)(context.get()) == PA_CONTEXT_READY; }))
        return;

    constexpr pa_sample_spec format{PA_SAMPLE_S16NE, samplesPerSecond, 1};
    // A buffer of a tenth of a second starts at once, and stops soon. ~0 asks for the default.
    constexpr pa_buffer_attr buffer{~0U, samplesPerSecond / 10 * 2, ~0U, ~0U, ~0U};
    pa_stream* stream = PULSE(pa_stream_new)(context.get(), "Game", &format, nullptr);
    PULSE(pa_stream_connect_playback)(stream, {}, &buffer, PA_STREAM_ADJUST_LATENCY, {}, {});
    waitUntil([&] { return PULSE(pa_stream_get_state)(stream) != PA_STREAM_CREATING; });
    PULSE(pa_stream_write)(stream, samples.data(), samples.size_bytes(), {}, 0, PA_SEEK_RELATIVE);
    if (pa_operation* playing = PULSE(pa_stream_drain)(stream, nullptr, nullptr)) {
        waitUntil([&] { return PULSE(pa_operation_get_state)(playing) != PA_OPERATION_RUNNING; });
        PULSE(pa_operation_unref)(playing);
    }
    PULSE(pa_stream_unref)(stream);
}
#else
void playSamples(std::span<const std::int16_t>, const std::stop_token&) {}
#endif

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

void Speaker::play(Cue cue)
{
    if (m_muted)
        return;
    emit sounding(cue);
    const auto sound = [cue](const Worker::Job& job) {
        if (!job.stop.stop_requested())
            playSamples(soundOf(cue), job.stop);
        return cue;
    };
    m_worker.start(sound, [](Cue) {});
}

} // namespace ttt
