#include "app/cli/arguments.h"

#include "app/cli/output.h"
#include "app/cli/players.h"
#include "classroom/checker/card_text.h"
#include "classroom/checker/marking/class_check.h"
#include "classroom/checker/report_data.h"
#include "classroom/checker/sandbox/kernel_rules.h"

#include <QFileInfo>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ttt::cli {

namespace {

using namespace check;

constexpr int hasAFault = 1;

/// One line on standard error that is rewritten as a check goes on, if that is a terminal.
class ProgressLine {
public:
    ProgressLine() = default;
    ~ProgressLine() { show({}); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(const QString& text)
    {
        if (!m_isTerminal || (text.isEmpty() && m_width == 0))
            return;
        console::printProgress('\r' + QString(m_width, ' ') + '\r' + text);
        m_width = text.toUtf8().size(); // no less than its columns
    }

private:
    bool m_isTerminal = isatty(fileno(stderr)) != 0;
    qsizetype m_width = 0;
};

/// Empty unless the words follow "--". A word before that would be the first of the command's.
QStringList commandToCheck(const Arguments& arguments)
{
    const QStringList commandLine = QCoreApplication::arguments();
    const qsizetype dashes = commandLine.indexOf("--");
    if (dashes < 0 || commandLine.mid(dashes + 1) != arguments.words())
        return {};
    for (const QString option : {"function", "python"}) {
        if (arguments.isSet(option))
            throw Refusal(Terminal::tr("--%1 is only for a Python file.").arg(option));
    }
    return arguments.words();
}

void requireConsent(const Arguments& arguments, const QString& folder)
{
    if (landlockVersion() == 0 && !arguments.isSet("unconfined")) {
        throw Refusal(
            Terminal::tr("This system cannot confine programs, so each one in “%1” would run "
                         "with your rights. If you trust them all, add --unconfined.")
                .arg(folder));
    }
}

QStringList filesToCheck(const Arguments& arguments)
{
    const auto isFileOrFolder = [](const QString& word) {
        return LearnerProgram::isPythonFile(word) || QFileInfo(word).isDir();
    };
    const QStringList& words = arguments.words();
    if (words.isEmpty() || !std::ranges::all_of(words, isFileOrFolder)) {
        throw Refusal(
            Terminal::tr("check needs .py or .ipynb files, or folders, or -- and then a command."));
    }
    QStringList files;
    QStringList skipped;
    for (const QString& word : words) {
        const bool isFolder = QFileInfo(word).isDir();
        if (isFolder)
            requireConsent(arguments, word);
        files << (isFolder ? pythonFilesIn(word, skipped) : QStringList(word));
    }
    if (!skipped.isEmpty()) {
        console::remark(withoutControls(
            Terminal::tr("Not checked: %1. To mark a class in any language, add --students.")
                .arg(skipped.join(", "))));
    }
    if (files.isEmpty())
        throw Refusal(Terminal::tr("There is no .py or .ipynb file in “%1”.").arg(words.first()));
    return files;
}

/// With no file yet.
CheckRequest requestIn(const Arguments& arguments)
{
    const Position start = arguments.start();
    if (start.rules() != Rules())
        throw Refusal(Terminal::tr("Only programs for the classic 3×3 game can be checked."));
    CheckRequest request{.program = {.python = arguments.text("python"),
                                     .function = arguments.text("function"),
                                     .command = commandToCheck(arguments)},
                         .options = {start.first(), *arguments.limits(timeForAProgram).time},
                         .onlyPlay = arguments.isSet("play") || arguments.isSet("type"),
                         .typed = arguments.texts("type")};
    if (request.onlyPlay && arguments.isSet("function"))
        throw Refusal(Terminal::tr("A game that is played needs no --function."));
    if (const auto plays = arguments.choice("plays", {"x", "o", "both"}))
        request.sides = {*plays != 1, *plays != 0};
    return request;
}

QString indented(const QString& text)
{
    return "    " + QString(text).replace('\n', "\n    ");
}

QString evidenceToText(const Row& row)
{
    QStringList parts;
    for (const Paragraph& paragraph : evidenceWithBoard(row))
        parts << (paragraph.isCode ? indented(paragraph.text) : paragraph.text);
    return parts.join('\n');
}

QString cardToText(const Report& report)
{
    QList<QStringList> rows;
    for (const Row& row : report.rows)
        rows.append({wordFor(row.status), titleOf(row), row.detail});
    QStringList parts{headlineOf(report), tableToText(rows), refusalsOf(report)};
    for (const Row& row : report.rows) {
        if (const QString evidence = evidenceToText(row); !evidence.isEmpty())
            parts << titleOf(row) + ": " + row.detail + '\n' + indented(evidence);
    }
    parts.removeAll({});
    return parts.join("\n\n");
}

int exitStatusOf(const std::vector<Report>& reports)
{
    if (std::ranges::count(reports, std::optional(false), &Report::isCorrect) > 0)
        return hasAFault;
    return std::ranges::count(reports, std::optional<bool>(), &Report::isCorrect) > 0
               ? console::badInput
               : 0;
}

int checkOne(const CheckRequest& request, const Arguments& arguments)
{
    ProgressLine progress;
    progress.show(Terminal::tr("Checking…"));
    const Report report = checkProgram(request, {}, [&](const Report& soFar) {
        progress.show(headlineOf(soFar) + "  " + soFar.progress);
    });
    progress.show({});
    // On standard error, where the program put it, so that it cannot bury the card.
    if (!report.output.text().trimmed().isEmpty())
        console::complain(withoutControls(Terminal::tr("The program printed:") + '\n' +
                                          indented(report.output.text().trimmed())) +
                          '\n');
    if (arguments.isSet("json"))
        printJson(toJson(report));
    else if (arguments.isSet("csv"))
        console::print(toCsv({report}));
    else if (report.count(Status::NotTried) < std::ssize(report.rows) ||
             !evidenceOf(report.rows.front()).empty())
        console::printLine(withoutControls(cardToText(report)));
    if (!report.isCorrect().has_value() &&
        (report.count(Status::NotTried) == std::ssize(report.rows) || arguments.isSet("json")))
        console::complain(withoutControls(whyNoVerdict(report)));
    return exitStatusOf({report});
}

std::vector<Report> checkSeveral(int count, const std::function<Report(int)>& check,
                                 const Arguments& arguments)
{
    std::vector<Report> reports(count);
    ProgressLine progress;
    int done = 0;
    const auto showProgress = [&] {
        progress.show(Terminal::tr("Checked %L1 of %L2").arg(done).arg(count));
    };
    showProgress();
    checkEach(count, check, {}, [&](int index, const Report& report) {
        reports[index] = report;
        ++done;
        showProgress();
    });
    progress.show({});

    if (arguments.isSet("json")) {
        for (const Report& report : reports)
            printJson(toJson(report));
    } else if (arguments.isSet("csv")) {
        console::print(toCsv(reports));
    } else {
        QList<QStringList> rows;
        for (const Report& report : reports) {
            rows.append({report.program.file.simplified(), resultOf(report), summaryOf(report)});
            if (!report.student.isEmpty())
                rows.last().prepend(report.student.simplified());
        }
        console::printLine(withoutControls(tableToText(rows)));
    }
    return reports;
}

int checkFiles(const QStringList& files, const CheckRequest& request, const Arguments& arguments)
{
    const auto checkFile = [&](int index) {
        CheckRequest own = request;
        own.program.file = files[index];
        return checkProgram(own);
    };
    return exitStatusOf(checkSeveral(static_cast<int>(files.size()), checkFile, arguments));
}

int markStudents(const CheckRequest& request, const Arguments& arguments)
{
    if (arguments.words().size() != 1 || !request.program.command.isEmpty())
        throw Refusal(Terminal::tr("--students needs one folder or archive."));
    requireConsent(arguments, arguments.words().first());
    const auto roster = rosterOf(arguments.words().first());
    if (!roster)
        throw Refusal(withoutControls(roster.error()));
    if (!roster->skipped.isEmpty())
        console::remark(
            withoutControls(CheckText::tr("Skipped: %1.").arg(roster->skipped.join(", "))));
    const std::vector<Report> reports = checkSeveral(
        static_cast<int>(roster->students.size()),
        [&](int index) { return mark(roster->students[index], request, {}); }, arguments);
    if (arguments.isSet("feedback")) {
        if (const auto problem = saveFeedback(reports, arguments.text("feedback")))
            throw Refusal(withoutControls(*problem));
    }
    return exitStatusOf(reports);
}

int runCheck(const Arguments& arguments)
{
    if (const auto language = arguments.choice("starter", starterLanguages())) {
        console::print(starterIn(starterLanguages().at(*language)));
        return 0;
    }
    if (arguments.isSet("json") && arguments.isSet("csv"))
        throw Refusal(Terminal::tr("Choose --json or --csv, not both."));
    try {
        CheckRequest request = requestIn(arguments);
        if (arguments.isSet("students"))
            return markStudents(request, arguments);
        if (arguments.isSet("feedback"))
            throw Refusal(
                Terminal::tr("--feedback is for a class that is marked with --students."));
        if (!request.program.command.isEmpty())
            return checkOne(request, arguments);
        const QStringList files = filesToCheck(arguments);
        if (files.size() > 1 || files != arguments.words())
            return checkFiles(files, request, arguments);
        request.program.file = files.first();
        return checkOne(request, arguments);
    } catch (const Refusal&) {
        throw;
    } catch (const std::exception& failure) { // a failure of ours is no fault of the program's
        throw Refusal(QString::fromUtf8(failure.what()));
    }
}

} // namespace

Command checkCommand()
{
    return {.names = {"check"},
            .synopsis =
                "[--json | --csv] [--plays x|o|both] [--function NAME] [--python PATH]\n"
                "        [--play] [--type TEXT]... [--unconfined] FILE|FOLDER... | -- COMMAND...\n"
                "  check --students [--json | --csv] [--feedback FOLDER] FOLDER|ARCHIVE\n"
                "  check --starter python|js|java|c++",
            .summary = Terminal::tr("Run your own tic-tac-toe program, and find its faults."),
            .run = runCheck,
            .options = {"plays", "function", "python", "type", "starter", "feedback"},
            .flags = {"json", "csv", "play", "unconfined", "students"},
            .mostWords = Command::anyNumber};
}

} // namespace ttt::cli
