#include "classroom/checker/marking/class_check.h"

#include "classroom/checker/marking/archive.h"
#include "classroom/checker/marking/programs.h"
#include "classroom/checker/sandbox/sandbox.h"
#include "formats/typed_text.h"

#include <QDir>
#include <QMutex>
#include <QStandardPaths>
#include <QThreadPool>

namespace ttt::check {

namespace {

constexpr std::chrono::minutes timeToBuild{2};

/// Windows needs the suffix, and other systems do not mind it.
const QString executable = "checked-game.exe";

QString firstInstalled(const QStringList& names)
{
    const auto found = std::ranges::find_if(
        names, [](const QString& name) { return !QStandardPaths::findExecutable(name).isEmpty(); });
    return found == names.end() ? names.first() : *found;
}

/// With no optimisation, as a beginner builds it: that can turn a harmless slip into a crash.
QStringList compilerFor(const StudentProgram& program, const QString& folder)
{
    QStringList sources;
    for (const QString& source : program.sources)
        sources << "./" + source; // so that no name is taken for an option
    if (program.language == StudentProgram::Language::Java) {
        return QStringList{"javac",       "-J-Duser.language=en",
                           "-proc:none",  "-nowarn",
                           "-d",          ".",
                           "-sourcepath", QFileInfo(program.file).path(),
                           "-encoding",   program.isUtf8 ? "UTF-8" : "ISO-8859-1"} +
               sources;
    }
    QStringList command{firstInstalled(program.language == StudentProgram::Language::C
                                           ? QStringList{"cc", "gcc", "clang"}
                                           : QStringList{"c++", "g++", "clang++"}),
                        "-w", "-I.", "-o", executable};
    for (const QString& name : QDir(folder).entryList({"include", "src"}, QDir::Dirs))
        command << "-I" + name;
    return command + sources + QStringList("-lm");
}

/// What the compiler printed, if it failed.
std::optional<QString> compile(const Sandbox& sandbox, const std::stop_token& stop)
{
    ProgramOutput errors;
    ChildProcess compiler({}, errors, [&](QProcess& process) {
        sandbox.prepare(process);
        QProcessEnvironment environment = process.processEnvironment();
        environment.insert("LANGUAGE", "en"); // its messages are read below
        process.setProcessEnvironment(environment);
    });
    const QDeadlineTimer deadline(timeToBuild);
    while (compiler.readLine(deadline, stop)) {
    }
    compiler.waitForEnd(std::chrono::seconds(1));
    if (compiler.exitStatus() == 0)
        return std::nullopt;
    return compiler.whyNotStarted().value_or(errors.text());
}

/// Only an error on a line of the student's is theirs, and not even that if it is a missing
/// library.
Failure buildFailure(const QString& printed, const QString& folder)
{
    const auto error = R"((?m)^(.+?):(\d+):(?:\d+:)? (?:fatal )?error: (.*))"_re.match(printed);
    const QString message = error.captured(3);
    const bool isOurs =
        !error.hasMatch() || QDir::isAbsolutePath(error.captured(1)) ||
        message.contains(
            "No such file|file not found|package .* does not exist|Permission denied"_re);
    if (isOurs)
        return {.message = error.hasMatch() ? message : printed.trimmed().right(300).simplified(),
                .isOurs = true};
    SourceLine place{QDir::cleanPath(folder + '/' + error.captured(1)), error.captured(2).toInt()};
    if (QFile source(place.file); place.file.startsWith(folder) && source.open(QIODevice::ReadOnly))
        place.text =
            QString::fromUtf8(source.readAll().split('\n').value(place.line - 1)).trimmed();
    return {.kind = FaultKind::DoesNotCompile, .message = message, .place = place};
}

/// Builds a program in C, C++ or Java with the compiler that is installed, confined as the program
/// will be, and then plays it. `request` has the options.
Report buildAndCheck(const StudentProgram& program, const QString& folder, CheckRequest request,
                     const std::stop_token& stop)
{
    const auto launch = launchOf({.command = compilerFor(program, folder), .folder = folder});
    if (!launch)
        return untried(launch.error());
    const Sandbox build(*launch);
    if (!build.problem().isEmpty())
        return untried(build.problem());
    if (const auto printed = compile(build, stop))
        return failedToStart(buildFailure(*printed, folder));

    request.onlyPlay = true;
    request.program = {.command = {"java", "-cp", ".", program.mainClass},
                       .folder = build.folder()};
    if (program.language != StudentProgram::Language::Java) {
        request.program.command = {build.folder() + '/' + executable};
        // A confined linker cannot do this itself.
        QFile::setPermissions(request.program.command.first(),
                              QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    }
    return checkProgram(request, stop);
}

/// A throw-away copy of one student's work, so that it never runs beside another's.
class Work {
public:
    explicit Work(const Student& student) : m_student(student) {}

    QString folder() const { return QDir(m_root.path()).canonicalPath() + "/work"; }
    Expected<std::vector<StudentProgram>, QString> programs() const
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

/// Makes the paths on a card relative to the student's work.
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
        else if (entry.isDir() || isArchive(name) || languageOf(name) || name.endsWith(".js"))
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
    for (const StudentProgram& program : *programs)
        files << program.file;
    return files;
}

Report mark(const Student& student, const CheckRequest& request, const std::stop_token& stop)
{
    const Work work(student);
    const auto programs = work.programs();
    Report best = untried(programs ? QString() : programs.error());
    for (const StudentProgram& program : programs ? *programs : std::vector<StudentProgram>()) {
        CheckRequest own = request;
        own.program.file = work.folder() + '/' + program.file;
        own.program.folder = work.folder();
        const Report report = program.language == StudentProgram::Language::Python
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
