// Works every part of the explorer, and reports how long each kept the window from taking input.
// Usage: bench_explorer [STRIDE]    draws every STRIDE-th step of the whole plain minimax search

#include "tests/benchmarks/stalls.h"
#include "ui/classroom/explorer/explorer_window.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QSlider>
#include <QTemporaryDir>
#include <QWindow>

using namespace ttt;
using namespace ttt::testing;

namespace {

class Bench {
public:
    void open()
    {
        m_window.show();
        Stalls().waitFor(
            [&] { return !m_window.isBusy() && m_window.windowHandle()->isExposed(); });
        m_window.repaint();
        std::printf("open, searched and painted at %dx%d: %.0f ms\n", m_window.width(),
                    m_window.height(), m_sinceStart.nsecsElapsed() / 1e6);
    }

    void takeCourse()
    {
        while (shown<QWidget>("lesson"))
            click("stepForward");
        m_stalls.report("the course");
    }

    void changeOptions()
    {
        click("showTree");
        m_stalls.report("opening the free explorer");
        for (const char* list : {"source", "algorithm", "order", "depth", "evaluation"}) {
            for (int index = shown<QComboBox>(list)->count() - 1; index >= 0; --index)
                choose(list, index);
        }
        m_stalls.report("every example and option");
    }

    void step(int stride)
    {
        click("stepForward", 2'000);
        m_stalls.report("single steps");
        auto* timeline = shown<QSlider>("timeline");
        for (int step = 0; step < timeline->maximum() + stride; step += stride)
            m_stalls.time([&] { timeline->setValue(step); });
        m_stalls.report("first step to last, by strides");

        choose("algorithm", 1);
        click("unfoldAll");
        click("nextCutOff", 200);
        click("zoomOut", 4);
        click("zoomToFit");
        click("stepForward", 100);
        click("unfoldAll");
        m_stalls.report("unfolded and zoomed");
    }

    void youTry()
    {
        click("showQuiz");
        click("showMe", 200);
        click("showTree");
        m_stalls.report("You Try");
    }

    void present()
    {
        click("present");
        m_stalls.report("opening the presentation");
        click("stepForward", 200);
        m_stalls.report("presenting");
        click("present");
    }

    void exportPictures()
    {
        const QTemporaryDir folder;
        for (const char* name : {"tree.svg", "tree.png"}) {
            m_window.findChild<QAction*>("picture")->trigger();
            auto* dialog = shown<QFileDialog>({});
            m_stalls.time([&] { emit dialog->fileSelected(folder.filePath(name)); });
            dialog->close();
            m_stalls.waitFor([&] { return QFile::exists(folder.filePath(name)); });
        }
        m_stalls.report("exports");
    }

private:
    /// Null if there is none on show.
    template <typename Widget>
    Widget* shown(const QString& name) const
    {
        const QList<Widget*> all = m_window.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(all, &QWidget::isVisible);
        return found != all.end() ? *found : nullptr;
    }

    void click(const char* name, int times = 1)
    {
        auto* button = m_window.findChild<QAbstractButton*>(name);
        for (int time = 0; time < times; ++time)
            m_stalls.time([&] { button->click(); });
    }

    void choose(const char* name, int index)
    {
        auto* list = shown<QComboBox>(name);
        m_stalls.time([&] {
            list->setCurrentIndex(index);
            emit list->activated(index);
        });
        m_stalls.waitFor([&] { return !m_window.isBusy(); });
    }

    QElapsedTimer m_sinceStart = [] {
        QElapsedTimer timer;
        timer.start();
        return timer;
    }();
    ExplorerWindow m_window;
    Stalls m_stalls;
};

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    applyTheme(ThemeChoice::Light);
    Bench bench;
    bench.open();
    bench.takeCourse();
    bench.changeOptions();
    bench.step(std::max(1, QApplication::arguments().value(1, "499").toInt()));
    bench.youTry();
    bench.present();
    bench.exportPictures();
    reportPeakMemory();
    return 0;
}
