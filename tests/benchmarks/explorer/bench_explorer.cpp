// Works every part of the explorer, and reports how long each kept the window from taking input.
// Usage: bench_explorer [STRIDE]    draws every STRIDE-th step of the whole plain minimax search

#include "tests/benchmarks/stalls.h"
#include "ui/classroom/explorer/explorer_window.h"
#include "ui/classroom/explorer/pages/compare_page.h"
#include "ui/classroom/explorer/pages/explore_page.h"
#include "ui/classroom/explorer/paper/export_menu.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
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
        auto* lessons = shown<QComboBox>("lesson");
        for (int lesson = 0; lesson < lessons->count(); ++lesson) {
            choose("lesson", lesson);
            while (!shown<QWidget>("question"))
                click("next");
        }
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

    void tryAndCompare()
    {
        click("showQuiz");
        click("showMe", 200);
        click("showComparison");
        m_stalls.waitFor([&] { return !shown<explorer::ComparePage>({})->isMeasuring(); });
        click("showTree");
        m_stalls.report("You Try, and the comparison");
    }

    void present()
    {
        click("present");
        auto* screen = shown<QWidget>("presentation");
        m_stalls.waitFor([&] { return screen->windowHandle()->isExposed(); });
        m_stalls.report("opening the presentation");
        QKeyEvent forward(QEvent::KeyPress, Qt::Key_Right, {});
        for (int step = 0; step < 200; ++step)
            m_stalls.time([&] { QCoreApplication::sendEvent(screen, &forward); });
        m_stalls.report("presenting");
        screen->close();
    }

    void exportAll()
    {
        const QTemporaryDir folder;
        auto* menu = m_window.findChild<explorer::ExportMenu*>();
        for (const Rules& preset : {classicRules, fiveInARowRules}) {
            m_stalls.time([&] { m_window.explore(Position(preset)); });
            m_stalls.waitFor([&] { return !m_window.isBusy(); });
            click("stepForward", 100);
            const auto trace = shown<explorer::ExplorePage>({})->stepper().trace();
            for (const char* name : {"key.pdf", "key.svg", "key.png"}) {
                const QString path = folder.filePath(name);
                QFile::remove(path);
                m_stalls.time([&] { menu->save(trace, explorer::Content::Key, path); });
                m_stalls.waitFor([&] { return QFile::exists(path); });
            }
        }
        m_stalls.report("3x3, 15x15: steps and exports");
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
        auto* button = shown<QAbstractButton>(name);
        for (int time = 0; time < times; ++time)
            m_stalls.time([&] { button->click(); });
    }

    void choose(const char* name, int index)
    {
        auto* list = shown<QComboBox>(name);
        m_stalls.time([&] { list->setCurrentIndex(index); });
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
    bench.tryAndCompare();
    bench.present();
    bench.exportAll();
    reportPeakMemory();
    return 0;
}
