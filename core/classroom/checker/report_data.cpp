#include "classroom/checker/report_data.h"

#include "classroom/checker/card_text.h"
#include "classroom/checker/python_process.h"
#include "formats/notation.h"
#include "formats/typed_text.h"
#include "storage/safe_write.h"

#include <QDir>
#include <QJsonArray>

namespace ttt::check {

namespace {

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonObject toJson(const Fault& fault, const Row& row, const Report& report)
{
    const QString position = lettersOf(fault.board).insert(6, '/').insert(3, '/');
    QString function = row.check() ? report.function : row.name;
    if (fault.isPlayed || row.check() == Check::Starts)
        function.clear();
    QJsonValue wrongCall;
    if (!fault.blame.lines.empty()) {
        const SourceLine& line = fault.blame.lines.front();
        QJsonArray lines;
        for (const SourceLine& each : fault.blame.lines)
            lines.append(
                QJsonObject{{"file", each.file}, {"line", each.line}, {"source", each.text}});
        wrongCall = QJsonObject{{"function", textOrNull(line.function)},
                                {"position", position},
                                {"returned", textOrNull(fault.gave)},
                                {"line", line.line},
                                {"lines", lines}};
    }
    return {
        {"check", row.name},
        {"function", textOrNull(function)},
        {"kind", keyOf(fault.kind)},
        {"count", fault.count},
        {"position", position},
        {"gave", textOrNull(fault.gave)},
        {"file", textOrNull(fault.place.file)},
        {"line", fault.place.file.isEmpty() ? QJsonValue() : fault.place.line},
        {"cause", textOrNull(fault.blame.cause)},
        {"follows", textOrNull(fault.follows)},
        {"reproduce", fault.reproduce},
        {"typed", fault.typed.isEmpty() ? QJsonValue() : QJsonArray::fromStringList(fault.typed)},
        {"wrong_call", wrongCall}};
}

/// The root cause first. Those of `bad input` are no faults, since they leave it correct.
QJsonArray faultsIn(const Report& report)
{
    std::vector<std::pair<const Row*, const Fault*>> all;
    for (const Row& row : report.rows) {
        for (const Fault& fault : row.faults) {
            if (row.check() != Check::BadInput)
                all.emplace_back(&row, &fault);
        }
    }
    std::ranges::stable_sort(all, {}, [](const auto& each) {
        const Fault& fault = *each.second;
        return std::pair(!fault.isPlayed && fault.kind >= FaultKind::MovesAfterTheEnd,
                         !fault.follows.isEmpty());
    });
    QJsonArray faults;
    for (const auto& [row, fault] : all)
        faults.append(toJson(*fault, *row, report));
    return faults;
}

QString csvRow(QStringList cells)
{
    static const QRegularExpression formula(R"(^\s*[-+=@]|^[\t\r])");
    static const QRegularExpression special(R"([",;\t\r\n])");
    for (QString& cell : cells) {
        if (cell.contains(formula))
            cell.prepend('\'');
        if (cell.contains(special))
            cell = '"' + cell.replace('"', "\"\"") + '"';
    }
    return cells.join(',') + "\r\n";
}

QStringList cellsOf(const Report& report)
{
    const QString file =
        report.program.isPython() ? report.program.file : report.program.command.join(' ');
    if (!report.isCorrect().has_value())
        return {file, "not checked", "", "", "", "", "", "", summaryOf(report)};
    const MoveCounts x = report.moves.x.value_or(MoveCounts());
    const MoveCounts o = report.moves.o.value_or(MoveCounts());
    const QJsonValue fault = faultsIn(report).at(0);
    return {file,
            *report.isCorrect() ? "correct" : "faulty",
            report.isPlayed ? "play" : "calls",
            QString::number(x.checked + o.checked),
            QString::number(x.wrong + o.wrong),
            fault["kind"].toString(),
            fault["cause"].toString(),
            fault["position"].toString(),
            summaryOf(report)};
}

/// All text reaches the page through this, so none of a student's can become markup.
QString element(const QString& tag, const QString& text)
{
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag + ">\n";
}

QString pageOf(const Report& report)
{
    QString page = R"(<!DOCTYPE html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<style>
body { font-family: sans-serif; line-height: 1.4; max-width: 48em; margin: 2em auto; padding: 0 1em }
td, th { text-align: left; vertical-align: top; padding: .25em 1em .25em 0 }
th, td:first-child { white-space: nowrap }
pre { background: #eef1f7; padding: .6em; overflow-x: auto }
.pass td:first-child { color: #17723a }
.fail td:first-child { color: #b3193a; font-weight: bold }
</style>
)";
    page += element("title", report.student) + element("h1", report.student) +
            element("p", report.program.file) + element("p", headlineOf(report));
    if (std::ranges::count(report.rows, report.rows.front().detail, &Row::detail) ==
        std::ssize(report.rows))
        return page + element("p", report.rows.front().detail); // why nothing was tried
    page += "<table>\n";
    for (const Row& row : report.rows) {
        page += "<tr class=\"" + keyOf(row.status) + "\">" + element("td", wordFor(row.status)) +
                element("th", titleOf(row)) + element("td", row.detail) + "</tr>\n";
    }
    page += "</table>\n" + element("p", refusalsOf(report));
    for (const Row& row : report.rows) {
        const std::vector<Paragraph> evidence = evidenceWithBoard(row);
        if (!evidence.empty())
            page += element("h2", titleOf(row)) + element("p", row.detail);
        for (const Paragraph& paragraph : evidence)
            page += element(paragraph.isCode ? "pre" : "p", paragraph.text);
    }
    return page;
}

} // namespace

QJsonObject toJson(const Report& report)
{
    const auto countsToJson = [](const std::optional<MoveCounts>& counts) -> QJsonValue {
        if (!counts)
            return {};
        return QJsonObject{
            {"checked", counts->checked}, {"wrong", counts->wrong}, {"slower", counts->slower}};
    };
    QJsonArray checks;
    for (const Row& row : report.rows)
        checks.append(
            QJsonObject{{"name", row.name}, {"result", keyOf(row.status)}, {"detail", row.detail}});
    QJsonArray lostGame;
    const Game lost = report.lostGame.value_or(Game());
    for (const Cell move : lost.moves())
        lostGame.append(toText(move));
    const std::optional<bool> isCorrect = report.isCorrect();
    QJsonObject json{{"file", textOrNull(report.program.file)},
                     {"method", report.isPlayed ? "play" : "calls"},
                     {"correct", isCorrect ? QJsonValue(*isCorrect) : QJsonValue()},
                     {"complete", report.isComplete},
                     {"checks", checks},
                     {"moves", QJsonObject{{"x", countsToJson(report.moves.x)},
                                           {"o", countsToJson(report.moves.o)}}},
                     {"faults", faultsIn(report)},
                     {"refused", QJsonArray::fromStringList(report.refused)},
                     {"lost_game", report.lostGame ? lostGame : QJsonValue()}};
    if (!isCorrect)
        json["error"] = whyNoVerdict(report);
    if (!report.student.isEmpty()) {
        json["student"] = report.student;
        json["passed"] = report.count(Status::Pass);
        json["of"] = static_cast<int>(report.rows.size());
    }
    return json;
}

QStringList checksOf(const std::vector<Report>& reports)
{
    QStringList names;
    for (const Check check : allChecks)
        names << keyOf(check);
    for (const Report& report : reports) {
        for (const Row& row : report.rows)
            names << row.name;
    }
    names.removeDuplicates();
    return names;
}

QString toCsv(const std::vector<Report>& reports)
{
    const bool isOfAClass = !reports.front().student.isEmpty();
    const QStringList checks = checksOf(reports);
    QStringList header{"file",  "result", "method",   "checked", "wrong",
                       "fault", "cause",  "position", "verdict"};
    if (isOfAClass) {
        header = QStringList("student") << header << "passed"
                                        << "of";
        for (const QString& name : checks)
            header << "check: " + name;
    }
    // Without a byte order mark, a spreadsheet may not take it for UTF-8.
    QString csv = QChar(QChar::ByteOrderMark) + csvRow(header);
    for (const Report& report : reports) {
        QStringList cells = cellsOf(report);
        if (isOfAClass) {
            cells.prepend(report.student);
            cells << QString::number(report.count(Status::Pass))
                  << QString::number(report.rows.size());
            for (const QString& name : checks)
                cells << (report.row(name) ? keyOf(report.row(name)->status) : QString());
        }
        csv += csvRow(cells);
    }
    return csv;
}

std::optional<QString> saveFeedback(const std::vector<Report>& reports, const QString& folder)
{
    QDir().mkpath(folder);
    QSet<QString> taken; // as a system that ignores case sees them
    for (const Report& report : reports) {
        QString name = QString(report.student).replace(R"([\x00-\x1f<>:"/\\|?*])"_re, "_").left(60);
        while (taken.contains(name.toCaseFolded()))
            name += '_';
        taken << name.toCaseFolded();
        const QString path = QDir(folder).filePath(name + ".html");
        if (const auto error = replaceFile(path, pageOf(report).toUtf8()))
            return CheckText::tr("“%1” could not be saved: %2")
                .arg(QDir::toNativeSeparators(path), error->reason);
    }
    return std::nullopt;
}

} // namespace ttt::check
