// Opens the explorer on the empty board, then goes through the whole plain minimax search.
// Usage: bench_explorer [STRIDE]    draws every STRIDE-th step; 1 draws them all and takes hours

#include "ui/explorer/explorer_window.h"
#include "ui/explorer/stepper.h"
#include "ui/look/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QFile>
#include <QSlider>
#include <QThread>
#include <QWindow>

#include <algorithm>
#include <cstdio>
#include <ctime>

using namespace ttt;

namespace {

/// Other programs upset this less than they do the time on the clock.
double processorMillisecondsOfThisThread()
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

void reportPeakMemory()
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

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    const int stride = std::max(1, QApplication::arguments().value(1, "499").toInt());
    applyTheme(ThemeChoice::Light);
    Stalls stalls;

    QElapsedTimer opening;
    opening.start();
    ExplorerWindow window;
    window.setPosition({});
    window.show();
    const auto* stepper = window.findChild<explorer::Stepper*>();
    Stalls().waitFor([&] { return stepper->moment() && window.windowHandle()->isExposed(); });
    window.repaint();
    std::printf("open, searched and painted at %dx%d: %.0f ms\n", window.width(), window.height(),
                opening.nsecsElapsed() / 1e6);

    stalls.time([&] { window.findChild<QComboBox*>("algorithm")->setCurrentIndex(0); });
    stalls.waitFor([&] { return stepper->moment()->trace().algorithm == Algorithm::Minimax; });
    stalls.report("recording plain minimax");
    std::printf("its trace has %d steps\n", stepper->lastStep() + 1);

    auto* forward = window.findChild<QAbstractButton*>("stepForward");
    for (int step = 0; step < 2000; ++step)
        stalls.time([&] { forward->click(); });
    stalls.report("single steps");

    auto* timeline = window.findChild<QSlider*>("timeline");
    for (int step = 0; step < stepper->lastStep() + stride; step += stride)
        stalls.time([&] { timeline->setValue(step); });
    stalls.report("first step to last, by strides");

    reportPeakMemory();
    return 0;
}
