// How soon a report card shows its first row and its first failure, and when it is whole.

#include "classroom/checker/marking/class_check.h"
#include "tests/benchmarks/report.h"
#include "tests/benchmarks/stalls.h"
#include "tests/checker/learners.h"
#include "ui/classroom/checker/checker_window.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QProcess>

using namespace ttt;
using namespace ttt::check;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

const Edits wrongFlag{{"minimax(board, False)", "minimax(board, True)"}};

/// In seconds. A crash on bad input is not counted as the first failure.
void measure(const char* name, const CheckRequest& request)
{
    const Stopwatch stopwatch;
    const auto now = [&] {
        return QString::number(stopwatch.milliseconds() / 1000, 'f', 1).toStdString();
    };
    std::array<std::string, 3> times{"-", "-", "-"};
    const auto note = [&](const Report& report) {
        const int waiting = report.count(Status::Waiting);
        const std::array hasCome{waiting < std::ssize(report.rows), report.isCorrect() == false,
                                 waiting == 0};
        for (std::size_t index = 0; index < times.size(); ++index) {
            if (hasCome.at(index) && times.at(index) == "-")
                times.at(index) = now();
        }
    };
    const Report report = checkProgram(request, {}, note);
    note(report);
    printRow(name, times[0], times[1], times[2], now(), "  ", marksOn(report).toStdString());
}

void measure(const char* name, const QByteArray& source, const RunOptions& options = {})
{
    const Homework homework(source);
    measure(name, {{.file = homework.file()}, options});
}

/// terminal.py in one file with the search, which has no pruning and no cache.
QByteArray plainWholeGame(const Edits& searchEdits = {})
{
    const Edits noCache{{"if key not in known:\n        known[key] =", "if True:\n        return"}};
    return edited("flat", noCache + searchEdits) + edited("terminal", {{"from flat import", "#"}});
}

void measureJava()
{
    const QTemporaryDir folder;
    QProcess::execute("javac",
                      {"-d", folder.path(), TTT_SOURCE_DIR "/tests/checker/programs/Game.java"});
    measure("Java",
            {.program = {.command = {"java", "Game"}, .folder = folder.path()}, .onlyPlay = true});
}

/// A third each of whole games, of files in the CS50 shape and of lone functions. Half are faulty.
/// TTT_STUDENTS sets how many there are.
void measureClass()
{
    const QTemporaryDir folder;
    const Edits wrongLine{{"(1, 1), (2, 0)]", "(1, 1), (2, 1)]"}};
    const QByteArray game = edited("terminal", {{"from flat import", "#"}});
    const QByteArrayList kinds{edited("flat") + game, edited("flat", wrongFlag) + game,
                               edited("course"),      edited("course", wrongLine),
                               edited("flat"),        edited("flat", wrongFlag)};
    const int count = qEnvironmentVariable("TTT_STUDENTS", "30").toInt();
    for (int index = 0; index < count; ++index)
        putFile(folder.filePath(QString("%1/game.py").arg(index)), kinds[index % kinds.size()]);
    const Stopwatch stopwatch;
    const Roster roster = *rosterOf(folder.path());
    std::vector<Report> reports;
    checkEach(
        count, [&](int index) { return mark(roster.students[index], {}, {}); }, {},
        [&](int, const Report& report) { reports.push_back(report); });
    printRow("students", "correct", "seconds");
    printRow(std::to_string(count),
             std::ranges::count(reports, std::optional(true), &Report::isCorrect),
             stopwatch.milliseconds() / 1000);
    reportPeakMemory();
}

void measureWindow()
{
    const Homework homework(plainWholeGame(wrongFlag));
    CheckerWindow window(nullptr);
    window.show();
    Stalls().time([] {});
    Stalls stalls;
    window.checkFile(homework.file());
    const auto* progress = window.findChild<QWidget*>("progress");
    stalls.waitFor([&] { return progress->isHidden(); });
    stalls.report("the window meanwhile");
}

void measureAll()
{
    printRow("no pruning, no cache; s", "first row", "failure", "card", "and blame");
    measure("Python", plainWholeGame());
    measure("Python, faulty", plainWholeGame(wrongFlag));
    measure("Python, hangs; 10 s a move",
            plainWholeGame(flatBeginsWith("while board.count('X') == 3: pass")), {.time = 10s});
    measureJava();
    measureWindow();
}

} // namespace

int main(int argc, char* argv[])
{
    try {
        const QApplication application(argc, argv);
        applyTheme(ThemeChoice::Light);
        return runParts(std::span(argv, argc),
                        {{"card", "One program", measureAll}, {"class", "A class", measureClass}});
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
