#include "classroom/checker/marking/feedback.h"

#include "classroom/checker/card_text.h"
#include "formats/typed_text.h"
#include "storage/safe_write.h"

#include <QDir>

namespace ttt::check {

namespace {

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
