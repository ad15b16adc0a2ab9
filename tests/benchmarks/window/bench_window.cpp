// Start-up, idling, motion, a long search and storage, in the real window. For Linux.
// Usage: bench_window [start | motion | search | analysis | history | disk]

#include "formats/reader.h"
#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"
#include "tests/benchmarks/report.h"
#include "tests/benchmarks/stalls.h"
#include "tests/support/disk.h"
#include "ui/board/board_widget.h"
#include "ui/theme/theme.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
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

/// Start-up ends at the GUI thread's last moment of work before 300 ms of near silence, seen from
/// outside, so that the real program is measured as it is.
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
        if (nanosecondsRun() > seen + 100'000) {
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
    game.session.changeSettings(
        [](Settings& settings) { settings.timeControl.thinkingTime = 10s; });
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

/// Reviews a game and presses Analyse at its last move, while the moves are still being graded.
/// Returns the milliseconds until the first lines are on show.
double startAnalysis(OpenWindow& game, const Game& played, Stalls& stalls)
{
    game.session.open({played, {{{}, {}}}});
    game.window.findChild<QAction*>("review")->trigger();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // the last review
    for (int move = 0; move < played.moveCount(); ++move)
        game.window.findChild<QAction*>("redo")->trigger();

    const QWidget* best = game.window.findChild<QWidget*>("line1");
    const Stopwatch stopwatch;
    stalls.time([&] { game.window.findChild<QAbstractButton*>("analyse")->click(); });
    stalls.waitFor([&] { return best->accessibleName().contains(u'→'); });
    return stopwatch.milliseconds();
}

void analysis()
{
    const QTemporaryDir home;
    OpenWindow game(home.path());
    const auto gameOf = [](const Rules& rules, const char* moves) {
        return *parseGame(moves, RuleChoices::exactly(rules));
    };
    const std::vector<std::pair<const char*, Game>> games{
        {"Classic", gameOf({}, "b2")},
        {"Vanishing", gameOf(vanishing::usualRules, "b1 b2")},
        {"5x5", gameOf((Rules{5, 5, 4}), "c3")},
        {"Ultimate", gameOf(ultimate::usualRules, "e5 d4")},
        {"Renju", gameOf(renjuRules, "h8 i9 j6 h9")},
        {"20x20", gameOf({20, 20, 5}, "j10 j11 k11 i9")}};
    Stalls stalls;
    printRow("game", "first lines, ms");
    for (const auto& [name, played] : games)
        printRow(name, startAnalysis(game, played, stalls));

    const int minutes = qEnvironmentVariableIsSet("TTT_ANALYSIS_MINUTES")
                            ? qEnvironmentVariableIntValue("TTT_ANALYSIS_MINUTES")
                            : 1;
    for (const auto& [name, played] : {games[4], games[3]}) {
        startAnalysis(game, played, stalls);
        stalls.waitFor([&, since = Stopwatch()] {
            QThread::msleep(20);
            return since.milliseconds() > minutes * 60'000;
        });
        std::printf("%s for %d min, %s: ", name, minutes,
                    qPrintable(game.window.findChild<QLabel*>("outlook")->text()));
        reportPeakMemory();
    }
    stalls.report("analysing");
}

/// A game of five in a row that fills the board.
void longReview()
{
    Game played{Position(fiveInARowRules)};
    PerMark<std::vector<Cell>> cells;
    for (const Cell cell : fiveInARowRules.cells())
        cells[(cell.column + 2 * cell.row) % 4 < 2 ? Mark::X : Mark::O].push_back(cell);
    for (Mark side = Mark::X; !cells[side].empty(); side = opponent(side)) {
        static_cast<void>(played.play(cells[side].back()));
        cells[side].pop_back();
    }
    const QTemporaryDir home;
    OpenWindow game(home.path());
    game.session.open({played, {{{}, {}}}});
    Stalls stalls;
    stalls.time([] {});
    stalls = {};
    stalls.time([&] { game.window.findChild<QAction*>("review")->trigger(); });
    stalls.report("opening it");

    const QWidget* cancel = game.window.findChild<QWidget*>("cancelReview");
    const Stopwatch stopwatch;
    const double before = processorMillisecondsOfThisThread();
    stalls.waitFor([&] {
        QThread::msleep(10);
        return !cancel->isVisible();
    });
    std::printf("%d moves in %.0f ms, with the GUI thread %.1f%% busy\n", played.moveCount(),
                stopwatch.milliseconds(),
                100 * (processorMillisecondsOfThisThread() - before) / stopwatch.milliseconds());
    stalls.report("reviewing");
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
    QDir().mkpath(folder);
    const auto write = [&](QIODevice& file) {
        file.write(historyHeader());
        for (int game = 0; game < games; ++game)
            file.write(
                HistoryEntry{.id = QUuid::createUuid(), .record = randomRecord(random)}.toLine());
        return true;
    };
    if (replaceFile(folder + "/history.jsonl", write))
        qFatal("cannot write the history");
}

void pause(Stalls& stalls, int milliseconds)
{
    stalls.waitFor(
        [=, stopwatch = Stopwatch()] { return stopwatch.milliseconds() > milliseconds; });
}

/// Two humans play a game, a move every 50 ms, take its end back and play it again.
void playAGame(Session& session, Stalls& stalls)
{
    stalls.time([&] { session.startGame({}, {{{{}, {}}}}); });
    for (const Cell move : std::vector<Cell>{{0, 0}, {0, 1}, {1, 0}, {1, 1}, {2, 0}}) {
        stalls.time([&] { session.game().play(move); });
        pause(stalls, 50);
    }
    stalls.time([&] { session.game().undo(); });
    stalls.time([&] { session.game().redo(); });
}

void longHistory()
{
    const std::array<QTemporaryDir, 2> homes;
    const std::array folders{homes[0].filePath("tictactoe"), homes[1].filePath("tictactoe")};
    writeHistory(folders[0], 0);
    writeHistory(folders[1], 100'000);
    compareStarts({{"no games", "../bin/tictactoe", homes[0].path()},
                   {"100,000 games", "../bin/tictactoe", homes[1].path()}});

    const Stopwatch sinceStart;
    OpenWindow game(folders[1]);
    Stalls stalls;
    playAGame(game.session, stalls);
    stalls.waitFor([&] { return game.session.history().has_value(); });
    std::printf("the score came after %.0f ms\n", sinceStart.milliseconds());
    stalls.report("playing while it is read");

    const Stopwatch opening;
    stalls.time([&] { game.window.findChild<QAction*>("history")->trigger(); });
    const QAbstractItemModel* table = game.window.findChild<QTableView*>()->model();
    stalls.waitFor([&] { return table->rowCount() > 0; });
    std::printf("History was filled after %.0f ms\n", opening.milliseconds());
    stalls.report("opening History");

    reportPeakMemory();
}

void unhelpfulDisk()
{
    const QTemporaryDir home;
    OpenWindow game(home.path());
    Stalls stalls;
    syncMilliseconds = 1'000;
    playAGame(game.session, stalls);
    pause(stalls, 5'000);
    stalls.report("each sync takes a second");
    syncMilliseconds = 0;
}

void motion()
{
    const QTemporaryDir home;
    OpenWindow game(home.path());
    game.window.resize(1920, 1050);
    // A board three-quarters full, and one move from the end.
    Random random(1);
    Game played{Position({19, 19, 5})};
    std::optional<Cell> winning;
    while (played.moveCount() < 270 || !winning) {
        std::vector<Cell> moves = played.position().legalMoves();
        const auto wins = [&](Cell move) { return played.position().result(move).isTerminal(); };
        std::erase_if(moves, wins);
        static_cast<void>(played.play(random.pick(moves)));
        moves = played.position().legalMoves();
        const auto found = std::ranges::find_if(moves, wins);
        winning = found == moves.end() ? std::nullopt : std::optional(*found);
    }
    game.session.open({played.firstMoves(played.moveCount() - 4), {{{}, {}}}});
    Stalls stalls;
    pause(stalls, 500);

    stalls = {};
    for (const Cell move : std::span(played.moves()).last(4)) {
        stalls.time([&] { game.session.game().play(move); });
        pause(stalls, 300);
    }
    stalls.report("marks drawn in");
    stalls.time([&] { game.session.game().play(*winning); });
    stalls.waitFor(
        [board = game.window.findChild<BoardWidget*>()] { return !board->isCelebrating(); });
    stalls.report("a win celebrated");
}

} // namespace

int main(int argc, char* argv[])
{
    const QApplication application(argc, argv);
    applyTheme(ThemeChoice::System);
    return runParts({argv, static_cast<std::size_t>(argc)},
                    {{"start", "Start-up on 3x3", startUp},
                     {"search", "A 10 s search on 19x19", longSearch},
                     {"analysis", "The analysis board", analysis},
                     {"review", "The review of a full board", longReview},
                     {"motion", "Animations on 19x19, at 1920x1050", motion},
                     {"history", "A history of 100,000 games", longHistory},
                     {"disk", "A slow disk", unhelpfulDisk}});
}
