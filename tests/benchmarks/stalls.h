#pragma once

// What the benchmarks of windows share.

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QThread>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <functional>

namespace ttt::testing {

/// Other programs upset this less than they do the time on the clock.
inline double processorMillisecondsOfThisThread()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

/// The times for which the GUI thread was too busy to take input.
class Stalls {
public:
    /// Runs `action`, and the layout and painting that it causes.
    void time(const std::function<void()>& action)
    {
        QElapsedTimer timer;
        timer.start();
        const double before = processorMillisecondsOfThisThread();
        action();
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
        m_milliseconds.push_back(timer.nsecsElapsed() / 1e6);
        m_mostProcessor = std::max(m_mostProcessor, processorMillisecondsOfThisThread() - before);
    }

    void waitFor(const std::function<bool()>& condition)
    {
        while (!condition()) {
            QThread::msleep(1);
            time([] {});
        }
    }

    void report(const char* name)
    {
        std::ranges::sort(m_milliseconds);
        const std::size_t count = m_milliseconds.size();
        std::printf("%-30s %5d turns: median %4.1f, 99%% %4.1f, longest %4.1f ms; "
                    "most processor time %4.1f ms\n",
                    name, static_cast<int>(count), m_milliseconds[count / 2],
                    m_milliseconds[count * 99 / 100], m_milliseconds.back(), m_mostProcessor);
        m_mostProcessor = 0;
        m_milliseconds.clear();
    }

private:
    std::vector<double> m_milliseconds;
    double m_mostProcessor = 0;
};

inline void reportPeakMemory()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return;
    for (const QByteArray& line : status.readAll().split('\n')) {
        if (line.startsWith("VmHWM:"))
            std::printf("peak resident memory: %.0f MB\n",
                        line.simplified().split(' ').at(1).toDouble() * 1024 / 1e6);
    }
}

} // namespace ttt::testing
