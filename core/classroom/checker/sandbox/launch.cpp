#include "classroom/checker/sandbox/launch.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace ttt::check {

namespace {

/// As a shell finds it. Empty if there is none.
QString pathOfProgram(const QString& name)
{
    const QFileInfo file(name);
    return file.fileName() == name
               ? QStandardPaths::findExecutable(name)
               : QStandardPaths::findExecutable(file.fileName(), {file.absolutePath()});
}

/// A program, and the parts of the installation that it belongs to. The whole of that is not
/// given, since for ~/bin/game it would be the home folder.
QStringList installationOf(const QString& program)
{
    QStringList paths;
    for (const QFileInfo& file :
         {QFileInfo(program), QFileInfo(QFileInfo(program).canonicalFilePath())}) {
        paths << file.filePath();
        if (file.dir().dirName() != "bin")
            continue;
        for (const char* part : {"bin", "lib", "lib64", "libexec", "conf", "ssl", "pyvenv.cfg"})
            paths << file.path() + "/../" + part;
    }
    return paths;
}

/// Asks Python where it really is. What is on the PATH may be a version manager's script, and
/// `pip install --user` is found through the home folder, which the program will not have.
bool addInterpreter(Launch& launch, const QString& python)
{
    QProcess process;
    process.start(python, {"-c", "import sys; assert sys.version_info >= (3, 8); "
                                 "sys.stdout.buffer.write('\\0'.join([sys.executable, "
                                 "*sys.path]).encode())"});
    process.closeWriteChannel();
    const bool hasAnswered = process.waitForFinished() && process.exitCode() == 0;
    launch.pythonPath =
        QString::fromUtf8(process.readAllStandardOutput()).split(QChar(0), Qt::SkipEmptyParts);
    if (!hasAnswered || launch.pythonPath.size() < 2)
        return false;
    launch.command.first() = launch.pythonPath.takeFirst();
    launch.readable << installationOf(launch.command.first()) << launch.pythonPath;
    return true;
}

QString howToGetPython()
{
    return CheckText::tr(
        "Get it from python.org or from your system’s packages, or name the Python that you use.");
}

Expected<Launch, QString> launchOfFile(const LearnerProgram& program)
{
    const QFileInfo file(QFileInfo(program.file).canonicalFilePath());
    const QString python = program.python.isEmpty() ? findPython() : program.python;
    Launch launch{.folder = program.folder.isEmpty() ? file.path() : program.folder,
                  .file = file.filePath(),
                  .command = {python}};
    if (!addInterpreter(launch, python))
        return CheckText::tr("“%1” did not start as Python 3.8 or newer. %2")
            .arg(python, howToGetPython());
    return launch;
}

Launch launchOfCommand(const LearnerProgram& program)
{
    static const QRegularExpression python(R"(^(python|pypy)[\d.]*$)");
    Launch launch{.folder = QDir(program.folder).canonicalPath(), .command = program.command};
    const QString name = program.command.value(0);
    const QString path = pathOfProgram(name);
    launch.command.first() = path;
    if (!QFileInfo(name).fileName().contains(python) || !addInterpreter(launch, path))
        launch.readable << installationOf(path);
    // An argument may list several paths, as Java's class path does.
    const QStringList lists =
        program.command.mid(1) + QStringList{qEnvironmentVariable("LD_LIBRARY_PATH"),
                                             qEnvironmentVariable("CLASSPATH"),
                                             qEnvironmentVariable("NODE_PATH")};
    for (const QString& list : lists) {
        for (const QString& named :
             list.section('=', -1).split(QDir::listSeparator(), Qt::SkipEmptyParts))
            launch.readable << QDir(launch.folder).absoluteFilePath(named);
    }
    return launch;
}

} // namespace

QString findPython()
{
#ifdef Q_OS_WIN
    const QString launcher = QStandardPaths::findExecutable("py");
    return launcher.isEmpty() ? QStandardPaths::findExecutable("python") : launcher;
#else
    return QStandardPaths::findExecutable("python3");
#endif
}

QString whatIsMissing(const LearnerProgram& program)
{
    if (!program.isPython()) {
        const QString name = program.command.value(0);
        return pathOfProgram(name).isEmpty() ? CheckText::tr("There is no program “%1”.").arg(name)
                                             : QString();
    }
    if (!QFileInfo(program.file).isFile())
        return CheckText::tr("There is no file “%1”.").arg(QDir::toNativeSeparators(program.file));
    if (program.python.isEmpty() && findPython().isEmpty())
        return CheckText::tr("Python 3 was not found. %1").arg(howToGetPython());
    return {};
}

Expected<Launch, QString> launchOf(const LearnerProgram& program)
{
    if (const QString missing = whatIsMissing(program); !missing.isEmpty())
        return missing;
    return program.isPython() ? launchOfFile(program) : launchOfCommand(program);
}

} // namespace ttt::check
