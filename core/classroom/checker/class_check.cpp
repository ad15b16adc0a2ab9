#include "classroom/checker/class_check.h"

#include "classroom/checker/check_text.h"
#include "formats/notation.h"

#include <QDir>
#include <QMutex>
#include <QRegularExpression>
#include <QThreadPool>

namespace ttt {

namespace {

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

QStringList cellsOf(const ProgramCheck& check)
{
    const auto text = [](std::string_view key) {
        return QString::fromUtf8(key.data(), key.size());
    };
    const check::Report& report = check.report;
    const LearnerProgram& program = check.request.program;
    QStringList cells{program.isPython() ? program.file : program.command.join(' ')};
    if (check.problem)
        return cells +
               QStringList{"not checked", "", "", "", "", "", "", CheckText::verdict(check)};

    const check::Tally x = report.moves.x.value_or(check::Tally());
    const check::Tally o = report.moves.o.value_or(check::Tally());
    cells << (report.isCorrect() ? "correct" : "faulty")
          << (check.method == Method::Calls ? "calls" : "play")
          << QString::number(x.checked + o.checked) << QString::number(x.wrong + o.wrong);
    if (report.faults.empty()) {
        cells << "" << "" << "";
    } else {
        const check::Finding& fault = report.faults.front();
        cells << text(keyOf(fault.kind)) << text(fault.cause ? keyOf(*fault.cause) : "")
              << text(toText(fault.question.position));
    }
    return cells << CheckText::verdict(check);
}

} // namespace

QStringList submissionsIn(const QString& folder)
{
    QStringList files;
    const auto entries = QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                                                    QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo& entry : entries) {
        const QString name = entry.fileName();
        if (name.startsWith('.') || name.startsWith("__"))
            continue;
        if (entry.isFile() && LearnerProgram::isPythonFile(name))
            files << entry.filePath();
        else if (entry.isDir() && !entry.isSymLink() &&
                 !QFile::exists(entry.filePath() + "/pyvenv.cfg"))
            files << submissionsIn(entry.filePath());
    }
    return files;
}

void checkEach(const QStringList& files, const CheckRequest& request, const std::stop_token& stop,
               const std::function<void(int, const ProgramCheck&)>& onChecked)
{
    QMutex mutex;
    QThreadPool pool;
    for (int index = 0; index < files.size(); ++index) {
        pool.start([&, index] {
            if (stop.stop_requested())
                return;
            CheckRequest own = request;
            own.program.file = files[index];
            const ProgramCheck check = checkProgram(own, stop);
            const QMutexLocker lock(&mutex);
            if (!stop.stop_requested())
                onChecked(index, check);
        });
    }
    pool.waitForDone();
}

QString toCsv(const std::vector<ProgramCheck>& checks)
{
    QString csv = csvRow(
        {"file", "result", "method", "checked", "wrong", "fault", "cause", "position", "verdict"});
    for (const ProgramCheck& check : checks)
        csv += csvRow(cellsOf(check));
    return csv;
}

} // namespace ttt
