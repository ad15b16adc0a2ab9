#include "ui/common/speaker.h"

#include <QDataStream>
#include <QLibrary>

#include <span>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <mmsystem.h>
#endif

namespace ttt {

namespace {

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
#else
/// The part of <pulse/simple.h> that is needed.
struct Pulse {
    struct SampleSpec {
        int format = QSysInfo::ByteOrder == QSysInfo::LittleEndian ? 3 : 4; ///< 16 bits, signed.
        std::uint32_t rate = samplesPerSecond;
        std::uint8_t channels = 1;
    };
    /// In bytes; all ones for the default. A short buffer starts at once, and stops soon.
    struct BufferAttributes {
        std::uint32_t maxLength = ~0U;
        std::uint32_t targetLength = samplesPerSecond / 10 * 2;
        std::uint32_t prebuffer = ~0U;
        std::uint32_t minRequest = ~0U;
        std::uint32_t fragmentSize = ~0U;
    };
    static constexpr int playback = 1;

    template <typename Function>
    static Function* find(const char* name)
    {
        return reinterpret_cast<Function*>(QLibrary::resolve("pulse-simple", 0, name));
    }

    using Open = void*(const char* server, const char* name, int direction, const char* device,
                       const char* streamName, const SampleSpec*, const void* channelMap,
                       const BufferAttributes*, int* error);
    using Write = int(void*, const void*, std::size_t, int*);
    using Drain = int(void*, int*);
    using Close = void(void*);
    Open* open = find<Open>("pa_simple_new");
    Write* write = find<Write>("pa_simple_write");
    Drain* drain = find<Drain>("pa_simple_drain");
    Close* close = find<Close>("pa_simple_free");
};

void playSamples(std::span<const std::int16_t> samples, const std::stop_token& stop)
{
    static const Pulse pulse;
    const Pulse::SampleSpec spec;
    const Pulse::BufferAttributes buffer;
    void* stream = pulse.open ? pulse.open(nullptr, "Tic-Tac-Toe", Pulse::playback, nullptr, "Game",
                                           &spec, nullptr, &buffer, nullptr)
                              : nullptr;
    if (!stream)
        return;
    while (!samples.empty() && !stop.stop_requested()) {
        const auto part =
            samples.first(std::min<std::size_t>(samples.size(), samplesPerSecond / 50));
        if (pulse.write(stream, part.data(), part.size_bytes(), nullptr) < 0)
            break;
        samples = samples.subspan(part.size());
    }
    if (samples.empty())
        pulse.drain(stream, nullptr);
    pulse.close(stream);
}
#endif

} // namespace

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
