#include "classroom/checker/marking/class_check.h"

#include "classroom/checker/marking/archive.h"
#include "classroom/checker/marking/compiled_check.h"
#include "classroom/checker/sandbox/folder_copy.h"
#include "formats/typed_text.h"

#include <QMutex>
#include <QThreadPool>

namespace ttt::check {

namespace {

/// A throw-away copy of one student's work, so that it never runs beside another's.
class Work {
public:
    explicit Work(const Student& student) : m_student(student) {}

    QString folder() const { return QDir(m_root.path()).canonicalPath() + "/work"; }
    Expected<std::vector<Program>, QString> programs() const
    {
        if (!m_root.isValid() || !QDir().mkdir(folder()))
            return CheckText::tr("“%1” could not be copied.").arg(m_student.name);
        const auto problem = gather(m_student, folder());
        if (problem)
            return *problem;
        return programsIn(folder());
    }

private:
    const Student& m_student;
    QTemporaryDir m_root;
};

void removePrefix(Report& report, const QString& prefix)
{
    for (Row& row : report.rows) {
        row.detail.remove(prefix);
        for (Fault& fault : row.faults) {
            for (QString* text :
                 {&fault.sentence, &fault.gave, &fault.reproduce, &fault.place.file})
                text->remove(prefix);
            for (SourceLine& line : fault.blame.lines)
                line.file.remove(prefix);
        }
    }
}

} // namespace

QStringList pythonFilesIn(const QString& folder, QStringList& skipped)
{
    QStringList files;
    const auto entries = QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot,
                                                    QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo& entry : entries) {
        const QString name = entry.fileName();
        if (name.startsWith('.') || (name.startsWith("__") && name != "__main__.py"))
            continue;
        if (entry.isFile() && LearnerProgram::isPythonFile(name))
            files << entry.filePath();
        else if (entry.isDir() && !entry.isSymLink() && !isClutter(entry))
            files << pythonFilesIn(entry.filePath(), skipped);
        else if (entry.isDir() || isArchive(name) ||
                 name.contains(R"(\.(c|cc|cpp|cxx|java|js)$)"_re))
            skipped << entry.filePath();
    }
    return files;
}

Expected<QStringList, QString> whatWouldRun(const Student& student)
{
    const auto programs = Work(student).programs();
    if (!programs)
        return programs.error();
    QStringList files;
    for (const Program& program : *programs)
        files << program.file;
    return files;
}

Report mark(const Student& student, const CheckRequest& request, const std::stop_token& stop)
{
    const Work work(student);
    const auto programs = work.programs();
    Report best = untried(programs ? QString() : programs.error());
    for (const Program& program : programs ? *programs : std::vector<Program>()) {
        CheckRequest own = request;
        own.program.file = work.folder() + '/' + program.file;
        own.program.folder = work.folder();
        const Report report = program.language == Program::Language::Python
                                  ? checkProgram(own, stop)
                                  : buildAndCheck(program, work.folder(), request, stop);
        if (best.program.file.isEmpty() || report.count(Status::Pass) > best.count(Status::Pass)) {
            best = report;
            best.program = {.file = program.file};
        }
        if (stop.stop_requested() || (report.isPlayed && report.isCorrect() == true))
            break;
    }
    if (best.program.file.isEmpty())
        best.program.file = QFileInfo(student.uploads.front().path).fileName();
    best.student = student.name;
    best.output = {}; // a large class would keep 64 kB for each
    removePrefix(best, work.folder() + '/');
    return best;
}

void checkEach(int count, const std::function<Report(int)>& check, const std::stop_token& stop,
               const std::function<void(int, const Report&)>& onChecked)
{
    QMutex mutex;
    QThreadPool pool;
    for (int index = 0; index < count; ++index) {
        pool.start([&, index] {
            if (stop.stop_requested())
                return;
            const Report report = check(index);
            const QMutexLocker lock(&mutex);
            if (!stop.stop_requested())
                onChecked(index, report);
        });
    }
    pool.waitForDone();
}

} // namespace ttt::check
