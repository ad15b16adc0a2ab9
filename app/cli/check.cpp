#include "app/cli/check.h"

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "app/cli/players.h"
#include "classroom/checker/check_text.h"

namespace ttt::cli {

namespace {

constexpr int hasAFault = 1;

LearnerProgram programToCheck(const Arguments& arguments)
{
    const QStringList& words = arguments.words();
    // A word before "--" would be the first of the command's.
    const QStringList commandLine = QCoreApplication::arguments();
    const qsizetype dashes = commandLine.indexOf("--");
    if (dashes >= 0 && !words.isEmpty() && commandLine.mid(dashes + 1) == words) {
        for (const QString option : {"function", "python"}) {
            if (arguments.isSet(option))
                throw Refusal(Terminal::tr("--%1 is only for a Python file.").arg(option));
        }
        return {.command = words};
    }
    if (words.size() != 1 || !LearnerProgram::isPythonFile(words.first()))
        throw Refusal(Terminal::tr("check needs one .py file, or -- and then a command."));
    return {words.first(), arguments.text("python"), arguments.text("function")};
}

CheckRequest requestIn(const Arguments& arguments)
{
    const Position start = arguments.start();
    if (start.rules() != Rules())
        throw Refusal(Terminal::tr("Only programs for the classic 3×3 game can be checked."));
    CheckRequest request{programToCheck(arguments),
                         {start.first(), *arguments.limits(timeForAProgram).time}};
    if (const auto plays = arguments.choice("plays", {"x", "o", "both"}))
        request.sides = {*plays != 1, *plays != 0};
    return request;
}

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonObject findingToJson(const check::Finding& finding, const ProgramCheck& check)
{
    const check::Place& place = finding.answer.place;
    return {{"function", textOrNull(check.shape.nameOf(finding.question.function))},
            {"kind", fromKey(keyOf(finding.kind))},
            {"count", finding.count},
            {"position", fromKey(toText(finding.question.position))},
            {"gave", textOrNull(fromKey(finding.answer.text))},
            {"file", textOrNull(fromKey(place.file))},
            {"line", place.file.empty() ? QJsonValue() : place.line},
            {"cause", finding.cause ? fromKey(keyOf(*finding.cause)) : QJsonValue()},
            {"follows", finding.follows ? check.shape.nameOf(*finding.follows) : QJsonValue()},
            {"reproduce", CheckText::reproduction(finding, check)}};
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
    return {{"correct", report.isCorrect()},
            {"complete", report.isComplete()},
            {"moves",
             QJsonObject{{"x", tallyToJson(report.moves.x)}, {"o", tallyToJson(report.moves.o)}}},
            {"faults", faults},
            {"lost_game", report.lostGame ? cellsToJson(report.lostGame->moves()) : QJsonValue()}};
}

QString indented(const QString& text)
{
    return "    " + QString(text).replace('\n', "\n    ");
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
    lines << CheckText::reproductionLabel(check.request.program)
          << indented(CheckText::reproduction(finding, check));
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
    if (findings.empty()) {
        parts << CheckText::verdict(check);
        if (report.slowness)
            findings.push_back(*report.slowness);
    }
    for (const check::Finding& finding : findings)
        parts << CheckText::headline(finding, check) + '\n' + findingToText(finding, check);
    if (report.lostGame)
        parts << CheckText::lostGame(*report.lostGame);
    parts << CheckText::coverage(check);
    return parts.join("\n\n");
}

int runCheck(const Arguments& arguments)
{
    try {
        const ProgramCheck check = checkProgram(requestIn(arguments));
        // On standard error, where the program put it, so that it cannot bury the verdict.
        if (!check.output.bytes.isEmpty())
            console::complain(withoutControls(outputToText(check.output)) + '\n');
        if (check.problem)
            throw Refusal(withoutControls(CheckText::verdict(check)));
        if (arguments.isSet("json"))
            printJson(checkToJson(check));
        else
            console::printLine(withoutControls(checkToText(check)));
        return check.report.isCorrect() ? 0 : hasAFault;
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
            .synopsis = "[--json] [--plays x|o|both] [--function NAME] [--python PATH] "
                        "FILE.py | -- COMMAND...",
            .summary = Terminal::tr("Run your own tic-tac-toe program, and find its faults."),
            .run = runCheck,
            .options = {"plays", "function", "python"},
            .flags = {"json"},
            .mostWords = Command::anyNumber};
}

} // namespace ttt::cli
