// Start-up, idling, a long search and a long history, in the real window. For Linux.
// Usage: bench_window [start | search | history]

#include "tests/benchmarks/report.h"
#include "tests/benchmarks/stalls.h"
#include "ui/window/main_window.h"

#include <QAction>
#include <QApplication>
#include <QProcess>
#include <QTableView>
#include <QTemporaryDir>

#include <fstream>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return values[values.size() / 2];
}

/// The first number in /proc/PID/FILE, or the first after `label`.
qint64 processFigure(qint64 pid, const char* file, const std::string& label = {})
{
    std::ifstream stream("/proc/" + std::to_string(pid) + '/' + file);
    for (std::string word; !label.empty() && stream >> word && word != label;) {
    }
    qint64 figure = 0;
    stream >> figure;
    return figure;
}

struct Program {
    const char* name;
    QString path;
    QString home;
    QStringList arguments{};
};

struct Start {
    double milliseconds = 0;
    double megabytes = 0;
    double idleMilliseconds = 0; ///< Processor time used while idle.
};

/// Start-up ends at the last moment of work before 300 ms of near silence, seen from outside, so
/// that the real program is measured as it is.
Start measureStart(const Program& program, std::chrono::milliseconds idleFor = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", program.home);
    environment.insert("XDG_DATA_HOME", program.home);
    QProcess process;
    process.setProcessEnvironment(environment);
    const Stopwatch stopwatch;
    process.start(QCoreApplication::applicationDirPath() + '/' + program.path, program.arguments);
    process.waitForStarted();
    const auto nanosecondsRun = [&] { return processFigure(process.processId(), "schedstat"); };

    Start start;
    for (qint64 seen = 0; stopwatch.milliseconds() < start.milliseconds + 300;
         QThread::usleep(500)) {
        if (nanosecondsRun() > seen + 1'000'000) {
            seen = nanosecondsRun();
            start.milliseconds = stopwatch.milliseconds();
        }
    }
    start.megabytes = processFigure(process.processId(), "status", "VmRSS:") * 1024 / 1e6;
    const qint64 beforeIdling = nanosecondsRun();
    QThread::msleep(idleFor.count());
    start.idleMilliseconds = (nanosecondsRun() - beforeIdling) / 1e6;
    process.kill();
    process.waitForFinished();
    return start;
}

/// The programs take turns, so that a slow moment of the machine hits them all.
void compareStarts(const std::vector<Program>& programs)
{
    std::vector<std::vector<double>> times(programs.size());
    for (int round = 0; round < 21; ++round) {
        for (std::size_t i = 0; i < programs.size(); ++i)
            times[i].push_back(measureStart(programs[i]).milliseconds);
    }
    printRow("program", "median ms", "resident MB", "idle 3 s, CPU ms");
    for (std::size_t i = 0; i < programs.size(); ++i) {
        const Start idle = measureStart(programs[i], 3s);
        printRow(programs[i].name, median(times[i]), idle.megabytes, idle.idleMilliseconds);
    }
}

void startUp()
{
    const QTemporaryDir home;
    compareStarts({{"empty window", "empty_window", home.path()},
                   {"one label", "empty_window", home.path(), {"Hello"}},
                   {"tictactoe", "../bin/tictactoe", home.path()}});
}

/// The real window, shown and settled, on the data in `folder`.
struct OpenWindow {
    Session session;
    MainWindow window{session};

    explicit OpenWindow(const QString& folder) : session({folder, folder}, 1)
    {
        window.show();
        Stalls().waitFor([stopwatch = Stopwatch()] { return stopwatch.milliseconds() > 500; });
    }
};

void longSearch()
{
    const QTemporaryDir home;
    OpenWindow game(home.path());
    game.session.setSettings({.rules = {19, 19, 5}, .timeControl = {.thinkingTime = 10s}});
    game.session.open({*parseGame("j10 j11 k11 i9", RuleChoices::exactly({19, 19, 5}))});
    Stalls().waitFor([stopwatch = Stopwatch()] { return stopwatch.milliseconds() > 500; });

    Stalls stalls;
    const Stopwatch stopwatch;
    stalls.time([&] { game.session.game().play({7, 11}); });
    stalls.waitFor([&] { return !game.session.game().state().thinking; });
    std::printf("the reply came after %.0f ms\n", stopwatch.milliseconds());
    stalls.report("from the click to the reply");
    reportPeakMemory();
}

GameRecord randomRecord(Random& random)
{
    GameRecord record{.finishedAt = QDateTime::currentDateTimeUtc()};
    record.lineup.players.o.level = allLevels.at(random.below(allLevels.size()));
    while (!record.game.position().isTerminal())
        static_cast<void>(record.game.play(random.pick(record.game.position().legalMoves())));
    return record;
}

void writeHistory(const QString& folder, int games)
{
    Random random(1);
    QByteArray log = historyHeader(QUuid::createUuid());
    for (int game = 0; game < games; ++game)
        log += HistoryEntry{.id = QUuid::createUuid(), .record = randomRecord(random)}.toLine();
    QDir().mkpath(folder);
    if (replaceFile(folder + "/history.jsonl", log))
        qFatal("cannot write the history");
    History(folder, {}).synchronise(); // makes the cache, as playing those games would have
}

void longHistory()
{
    const std::array<QTemporaryDir, 2> homes;
    const std::array folders{homes[0].filePath("tictactoe"), homes[1].filePath("tictactoe")};
    writeHistory(folders[0], 0);
    writeHistory(folders[1], 100'000);
    compareStarts({{"no games", "../bin/tictactoe", homes[0].path()},
                   {"100,000 games", "../bin/tictactoe", homes[1].path()}});

    std::array histories{History(folders[0], {}), History(folders[1], {})};
    std::array<std::vector<double>, 2> times;
    Random random(2);
    for (int game = 0; game < 402; ++game) {
        const GameRecord record = randomRecord(random);
        const Stopwatch stopwatch;
        histories.at(game % 2).record(QUuid::createUuid(), record);
        times.at(game % 2).push_back(stopwatch.milliseconds());
    }
    std::printf("recording a game, median: %.2f ms with none, %.2f ms with 100,000\n",
                median(times[0]), median(times[1]));

    OpenWindow game(folders[1]);
    Stalls stalls;
    const Stopwatch stopwatch;
    stalls.time([&] { game.window.findChild<QAction*>("statistics")->trigger(); });
    stalls.waitFor([table = game.window.findChild<QTableView*>()] { return table->isVisible(); });
    std::printf("Statistics was filled after %.0f ms\n", stopwatch.milliseconds());
    stalls.report("opening Statistics");
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    applyToApplication({});
    return runParts({argv, static_cast<std::size_t>(argc)},
                    {{"start", "Start-up on 3x3", startUp},
                     {"search", "A 10 s search on 19x19", longSearch},
                     {"history", "A history of 100,000 games", longHistory}});
}
