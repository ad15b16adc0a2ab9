#include "app/cli/check.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "app/cli/players.h"
#include "classroom/checker/check_text.h"
#include "classroom/checker/class_check.h"

#include <QFileInfo>

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ttt::cli {

namespace {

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
        const QString line = '\r' + QString(m_width, ' ') + '\r' + text;
        std::fputs(line.toLocal8Bit().constData(), stderr);
        std::fflush(stderr);
        m_width = text.toLocal8Bit().size(); // no less than its columns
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
    for (const QString& word : words)
        files << (QFileInfo(word).isDir() ? submissionsIn(word) : QStringList(word));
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

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue wrongCallToJson(const check::TracedCall* call)
{
    if (!call)
        return {};
    return QJsonObject{{"function", fromKey(call->function)},
                       {"position", CheckText::board(*call)},
                       {"returned", fromKey(call->returned)},
                       {"line", call->place.line}};
}

QJsonObject findingToJson(const check::Finding& finding, const ProgramCheck& check)
{
    const check::Place& place = finding.answer.place;
    QJsonArray typed;
    for (const std::string& line : finding.typed)
        typed.append(fromKey(line));
    return {{"function", textOrNull(check.shape.nameOf(finding.question.function))},
            {"kind", fromKey(keyOf(finding.kind))},
            {"count", finding.count},
            {"position", fromKey(toText(finding.question.position))},
            {"gave", textOrNull(fromKey(finding.answer.text))},
            {"file", textOrNull(fromKey(place.file))},
            {"line", place.file.empty() ? QJsonValue() : place.line},
            {"cause", finding.cause ? fromKey(keyOf(*finding.cause)) : QJsonValue()},
            {"follows", finding.follows ? check.shape.nameOf(*finding.follows) : QJsonValue()},
            {"reproduce", CheckText::reproduction(finding, check)},
            {"typed", typed.isEmpty() ? QJsonValue() : typed},
            {"wrong_call", wrongCallToJson(finding.trace.wrongCall())}};
}

QJsonObject checkToJson(const ProgramCheck& check)
{
    const check::Report& report = check.report;
    const auto tallyToJson = [](const std::optional<check::Tally>& tally) -> QJsonValue {
        if (!tally)
            return {};
        return QJsonObject{
            {"checked", tally->checked}, {"wrong", tally->wrong}, {"slower", tally->slower}};
    };
    QJsonArray faults;
    for (const check::Finding& fault : report.faults)
        faults.append(findingToJson(fault, check));
    QJsonObject json{
        {"file", textOrNull(check.request.program.file)},
        {"method", check.method == Method::Calls ? "calls" : "play"},
        {"correct", check.problem ? QJsonValue() : report.isCorrect()},
        {"complete", report.isComplete()},
        {"moves",
         QJsonObject{{"x", tallyToJson(report.moves.x)}, {"o", tallyToJson(report.moves.o)}}},
        {"faults", faults},
        {"lost_game", report.lostGame ? cellsToJson(report.lostGame->moves()) : QJsonValue()}};
    if (check.problem)
        json["error"] = CheckText::verdict(check);
    return json;
}

QString indented(const QString& text)
{
    return "    " + QString(text).replace('\n', "\n    ");
}

/// With each column as wide as its widest cell, but for the last.
QString tableToText(const QList<QStringList>& rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size() + 2);
    }
    QStringList lines;
    for (const QStringList& row : rows) {
        QString& line = lines.emplace_back();
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column]);
    }
    return lines.join('\n');
}

QString traceToText(const check::Trace& trace)
{
    QList<QStringList> rows{CheckText::traceHeadings()};
    for (const check::TracedCall& call : trace.calls)
        rows.emplace_back(CheckText::traceRow(call)).first().prepend(QString(2 * call.depth, ' '));
    return tableToText(rows);
}

QString findingToText(const check::Finding& finding, const ProgramCheck& check)
{
    const QString cause = CheckText::cause(finding, check);
    if (finding.follows)
        return indented(cause);
    const QStringList rows = fromKey(toText(finding.question.position)).toUpper().split('/');
    QStringList lines{"   a b c"};
    for (int row = 0; row < rows.size(); ++row)
        lines << QString::number(row + 1) + ' ' + rows[row].split("").join(' ').chopped(1);
    lines << CheckText::example(finding, check);
    if (!cause.isEmpty())
        lines << cause;
    lines << CheckText::reproductionLabel(check)
          << indented(CheckText::reproduction(finding, check));
    if (finding.trace.wrongCall())
        lines << CheckText::wrongCall(finding.trace);
    if (finding.trace.calls.size() > 1)
        lines << Terminal::tr("Its own search of this position:")
              << indented(traceToText(finding.trace));
    return indented(lines.join('\n'));
}

QString outputToText(const ProgramOutput& output)
{
    return Terminal::tr("The program printed:") + '\n' +
           indented(CheckText::output(output).trimmed());
}

QString checkToText(const ProgramCheck& check)
{
    const check::Report& report = check.report;
    std::vector<check::Finding> findings = report.faults;
    QStringList parts;
    if (report.isCorrect())
        parts << CheckText::verdict(check);
    else if (report.playsPerfectly())
        parts << Terminal::tr("It plays perfectly, but it does not follow the specification.");
    if (report.isCorrect() && report.slowness)
        findings.push_back(*report.slowness);
    for (const check::Finding& finding : findings)
        parts << CheckText::headline(finding, check) + '\n' + findingToText(finding, check);
    if (report.lostGame)
        parts << CheckText::lostGame(check);
    parts << CheckText::coverage(check);
    return parts.join("\n\n");
}

/// The cause, and what the learner can do about it.
QString refusalToText(const ProgramCheck& check)
{
    const ProgramProblem& problem = *check.problem;
    QStringList lines{CheckText::verdict(check)};
    if (problem.isAboutPlay() && problem.kind != ProgramProblem::Kind::NoGame)
        lines << Terminal::tr("Give each answer before your first move with --type TEXT.");
    if (problem.isAboutTheCall() && check.request.program.function.isEmpty())
        lines << Terminal::tr(
            "Name the function that takes a board and gives a move with --function.");
    if (problem.isAboutPlay() || problem.isAboutTheCall()) {
        const QString languages =
            check.request.program.isPython() ? "python" : starterLanguages().join('|');
        lines << Terminal::tr("For a short bridge to fill in, run: %1")
                     .arg("tictactoe-cli check --starter " + languages);
    }
    return lines.join('\n');
}

int exitStatusOf(const std::vector<ProgramCheck>& checks)
{
    const auto isFaulty = [](const ProgramCheck& check) {
        return !check.problem && !check.report.isCorrect();
    };
    if (std::ranges::any_of(checks, isFaulty))
        return hasAFault;
    const auto isRefused = [](const ProgramCheck& check) { return check.problem.has_value(); };
    return std::ranges::any_of(checks, isRefused) ? console::badInput : 0;
}

ProgramCheck checkWithProgress(const CheckRequest& request)
{
    ProgressLine progress;
    progress.show(Terminal::tr("Checking…"));
    return checkProgram(
        request, {}, [&](const ProgramCheck& soFar) { progress.show(CheckText::progress(soFar)); });
}

int checkOne(const CheckRequest& request, const Arguments& arguments)
{
    const ProgramCheck check = checkWithProgress(request);
    // On standard error, where the program put it, so that it cannot bury the verdict.
    const bool showsOutput = check.method == Method::Calls || check.problem;
    if (showsOutput && !check.output.bytes.isEmpty())
        console::complain(withoutControls(outputToText(check.output)) + '\n');
    if (arguments.isSet("json"))
        printJson(checkToJson(check));
    else if (arguments.isSet("csv"))
        console::print(toCsv({check}));
    else if (!check.problem)
        console::printLine(withoutControls(checkToText(check)));
    if (check.problem)
        console::complain(withoutControls(refusalToText(check)));
    return exitStatusOf({check});
}

int checkSeveral(const QStringList& files, const CheckRequest& request, const Arguments& arguments)
{
    std::vector<ProgramCheck> checks(files.size());
    ProgressLine progress;
    int done = 0;
    const auto showProgress = [&] {
        progress.show(Terminal::tr("Checked %L1 of %L2").arg(done).arg(files.size()));
    };
    showProgress();
    checkEach(files, request, {}, [&](int index, const ProgramCheck& check) {
        checks[index] = check;
        ++done;
        showProgress();
    });
    progress.show({});

    if (arguments.isSet("json")) {
        for (const ProgramCheck& check : checks)
            printJson(checkToJson(check));
    } else if (arguments.isSet("csv")) {
        console::print(toCsv(checks));
    } else {
        QList<QStringList> rows;
        for (const ProgramCheck& check : checks)
            rows.append({check.request.program.file.simplified(), CheckText::result(check),
                         CheckText::summary(check)});
        console::printLine(withoutControls(tableToText(rows)));
    }
    return exitStatusOf(checks);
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
        if (!request.program.command.isEmpty())
            return checkOne(request, arguments);
        const QStringList files = filesToCheck(arguments);
        if (files.size() > 1 || files != arguments.words())
            return checkSeveral(files, request, arguments);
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
            .synopsis = "[--json | --csv] [--plays x|o|both] [--function NAME] [--python PATH]\n"
                        "        [--play] [--type TEXT]... FILE|FOLDER... | -- COMMAND...\n"
                        "  check --starter python|js|java|c++",
            .summary = Terminal::tr("Run your own tic-tac-toe program, and find its faults."),
            .run = runCheck,
            .options = {"plays", "function", "python", "type", "starter"},
            .flags = {"json", "csv", "play"},
            .mostWords = Command::anyNumber};
}

} // namespace ttt::cli
