// Opens the explorer on the empty board, then goes through the whole plain minimax search.
// Usage: bench_explorer [STRIDE]    draws every STRIDE-th step; 1 draws them all and takes hours

#include "tests/benchmarks/stalls.h"
#include "ui/explorer/explorer_window.h"
#include "ui/explorer/stepper.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QSlider>
#include <QWindow>

#include <algorithm>
#include <cstdio>

using namespace ttt;
using namespace ttt::testing;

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
