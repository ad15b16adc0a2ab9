// What a check adds to a program's own time, and how soon the window shows the first fault.

#include "classroom/checker/check_text.h"
#include "classroom/checker/class_check.h"
#include "tests/benchmarks/report.h"
#include "tests/benchmarks/stalls.h"
#include "tests/checker/learners.h"
#include "ui/classroom/checker/checker_window.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QMessageBox>

using namespace ttt;
using namespace ttt::testing;

namespace {

/// The program's own time is what the adapter measures around each call.
void measureOverhead(const char* name, const QByteArray& source)
{
    const Homework homework(source);
    const Stopwatch stopwatch;
    const check::Report report = homework.check().report;
    const double whole = stopwatch.milliseconds();
    const double own = std::chrono::duration<double, std::milli>(report.programsTime).count();
    printRow(name, report.answered, whole, own, whole - own);
}

/// terminal.py in one file with the search, which has no pruning and no cache.
QByteArray plainWholeGame(const Edits& searchEdits = {})
{
    return edited("flat", Edits{{"if key not in known:\n        known[key] =",
                                 "if True:\n        return"}} +
                              searchEdits) +
           edited("terminal", {{"from flat import", "#"}});
}

void measureWholeGame()
{
    const Homework homework(plainWholeGame());
    const Stopwatch stopwatch;
    const ProgramCheck check = homework.check();
    printRow("passed", stopwatch.milliseconds(), " ms: ", CheckText::verdict(check).toStdString());
}

/// A third each of whole games, of files in the CS50 shape and of lone functions. Half are faulty.
void measureClass()
{
    const Homework homework("");
    const Edits wrongFlag{{"minimax(board, False)", "minimax(board, True)"}};
    const Edits wrongLine{{"(1, 1), (2, 0)]", "(1, 1), (2, 1)]"}};
    const QByteArray game = edited("terminal", {{"from flat import", "#"}});
    const QByteArrayList kinds{edited("flat") + game, edited("flat", wrongFlag) + game,
                               edited("course"),      edited("course", wrongLine),
                               edited("flat"),        edited("flat", wrongFlag)};
    QStringList files;
    for (int index = 0; index < 30; ++index) {
        files << homework.folder() + QString("/%1.py").arg(index);
        putFile(files.last(), kinds[index % kinds.size()]);
    }
    int correct = 0;
    const Stopwatch stopwatch;
    checkEach(files, {}, {},
              [&](int, const ProgramCheck& check) { correct += check.report.isCorrect() ? 1 : 0; });
    printRow("30 submissions", stopwatch.milliseconds(), " ms, correct: ", correct);
}

void measureFirstFault(const char* name, const QByteArray& source)
{
    const Homework homework(source);
    CheckerWindow window(nullptr);
    window.show();
    window.checkFile(homework.file());
    const auto* question = window.findChild<QMessageBox*>();
    const auto* example = window.findChild<QLabel*>("example");
    Stalls().time([] {});

    Stalls stalls;
    const Stopwatch stopwatch;
    for (QAbstractButton* button : question->buttons()) {
        if (question->buttonRole(button) == QMessageBox::DestructiveRole)
            button->click();
    }
    const auto* progress = window.findChild<QWidget*>("progress");
    stalls.waitFor([&] { return !example->text().isEmpty() || progress->isHidden(); });
    window.repaint();
    printRow(name, stopwatch.milliseconds(),
             " ms: ", window.findChild<QLabel*>("verdict")->text().toStdString());
    stalls.report("  the window meanwhile");
}

void measureAll()
{
    const std::pair<QString, QString> minimisesTwice{"key=lambda move: max_value",
                                                     "key=lambda move: min_value"};
    printRow("program", "answers", "whole, ms", "its own, ms", "added, ms");
    measureOverhead("CS50", edited("course"));
    measureOverhead("CS50, faulty", edited("course", {minimisesTwice}));
    measureOverhead("flat", edited("flat"));
    measureOverhead("nested", edited("nested"));

    std::cout << "\nThe first fault on screen, with no pruning and no cache\n";
    measureFirstFault("CS50", edited("course", {minimisesTwice,
                                                {"@remembered", ""},
                                                {"[row[:] for row in board]", "deepcopy(board)"},
                                                {"", "from copy import deepcopy"}}));
    measureFirstFault("flat", edited("flat", {{"key not in known", "True"},
                                              {"minimax(board, False)", "minimax(board, True)"}}));
    measureFirstFault("whole game",
                      plainWholeGame({{"minimax(board, False)", "minimax(board, True)"}}));

    std::cout << "\nA whole game with no pruning and no cache, and a class\n";
    measureWholeGame();
    measureClass();
}

} // namespace

int main(int argc, char* argv[])
{
    try {
        const QApplication application(argc, argv);
        applyTheme(ThemeChoice::Light);
        measureAll();
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << failure.what() << '\n';
        return 1;
    }
}
