#include "classroom/checker/sandbox/sandbox.h"

#include <QDir>
#include <QRegularExpression>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace ttt::check {

namespace {

/// Only what a program needs in order to run, since the rest may hold passwords.
QProcessEnvironment environmentFor(const QString& home)
{
    static const QRegularExpression needed("^(.*PATH|PATHEXT|LANG.*|LC_.*|TZ|JAVA_HOME|DOTNET_ROOT|"
                                           "OPENBLAS_.*|SYSTEM.*|WINDIR|COMSPEC)$",
                                           QRegularExpression::CaseInsensitiveOption);
    const QProcessEnvironment ours = QProcessEnvironment::systemEnvironment();
    QProcessEnvironment environment;
    for (const QString& name : ours.keys().filter(needed))
        environment.insert(name, ours.value(name));
    for (const char* name :
         {"HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "TMPDIR", "TEMP", "TMP"})
        environment.insert(name, QDir::toNativeSeparators(home));
    environment.insert("TERM", "xterm");
    environment.insert("USER", "learner");
    environment.insert("PYTHONUTF8", "1");
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    environment.insert("PYTHONHASHSEED", "0");       // so that a set keeps its order between runs
    environment.insert("OPENBLAS_NUM_THREADS", "1"); // NumPy reserves 136 MB for each
    return environment;
}

/// Java finds its home without the environment. The other options make it start sooner.
QStringList javaOptions(const QString& home)
{
    return {"-Duser.home=" + home, "-Djava.io.tmpdir=" + home, "-XX:-UsePerfData",
            "-XX:+UseSerialGC",    "-XX:TieredStopAtLevel=1",  "-XX:+IgnoreUnrecognizedVMOptions"};
}

} // namespace

bool isClutter(const QFileInfo& entry)
{
    const QString name = entry.fileName();
    return name.startsWith('.') || name == "__pycache__" || name == "__MACOSX" ||
           QFile::exists(entry.filePath() + "/pyvenv.cfg") ||
           QFile::exists(entry.filePath() + "/conda-meta");
}

bool copyFolder(const QString& source, const QString& target, const QString& needed)
{
    const auto copyOf = [&](const QString& path) {
        return target + '/' + QDir(source).relativeFilePath(QFileInfo(path).absoluteFilePath());
    };
    if (!QDir().mkpath(needed.isEmpty() ? target : QFileInfo(copyOf(needed)).path()) ||
        (!needed.isEmpty() && !QFile::copy(needed, copyOf(needed))))
        return false;
    qint64 bytes = 0;
    int files = 0;
    for (QStringList folders{source}; !folders.isEmpty();) {
        QFileInfoList entries = QDir(folders.takeFirst())
                                    .entryInfoList(QDir::Files | QDir::Dirs | QDir::Readable |
                                                       QDir::NoSymLinks | QDir::NoDotAndDotDot,
                                                   QDir::Size | QDir::Reversed);
        std::ranges::stable_partition(
            entries, [](const QFileInfo& entry) { return entry.suffix() == "py"; });
        for (const QFileInfo& entry : std::as_const(entries)) {
            const QString path = entry.filePath();
            if (isClutter(entry) || path == needed ||
                entry.size() > std::min(largestFileCopied, mostBytesCopied - bytes))
                continue;
            if (++files > mostFilesCopied)
                return true;
            if (!(entry.isDir() ? QDir().mkpath(copyOf(path)) : QFile::copy(path, copyOf(path))))
                return false;
            bytes += entry.size();
            if (entry.isDir())
                folders << path;
        }
    }
    return true;
}

Sandbox::Sandbox(Launch launch, int landlock)
    : m_launch(std::move(launch)), m_root(QDir::temp().filePath(".tictactoe-XXXXXX"))
{
    // It keeps the folder's name, by which Python may import it.
    const QString name = QDir(m_launch.folder).dirName();
    m_folder = QDir(m_root.path()).canonicalPath() + '/' + (name.isEmpty() ? "root" : name);
    if (!m_root.isValid() || !copyFolder(m_launch.folder, m_folder, m_launch.file)) {
        m_problem = CheckText::tr("Its folder could not be copied to “%1”, so it was not run.")
                        .arg(QDir::toNativeSeparators(QDir::tempPath()));
        return;
    }
#ifdef Q_OS_UNIX
    // If this program is killed, the cleaner's input ends, and it removes the copy.
    m_cleaner.setChildProcessModifier(setsid);
    m_cleaner.start("/bin/sh", {"-c", "read line; sleep 1; rm -rf -- \"$0\"", m_root.path()});
    m_cleaner.waitForStarted();
#endif
    if (landlock > 0) {
        m_confine = kernelRules(m_folder, m_launch.readable + QStringList(m_root.path()),
                                m_launch.skipsSleep, landlock);
        if (!m_confine)
            m_problem = CheckText::tr("It could not be confined, so it was not run.");
    }
}

Sandbox::~Sandbox()
{
    m_cleaner.kill();
    m_cleaner.waitForFinished();
}

void Sandbox::prepare(QProcess& process) const
{
    QStringList arguments;
    for (const QString& word : m_launch.command)
        arguments << copyOf(word);
    // An installed program finds its libraries from its own place.
    const QFileInfo program(m_launch.command.first());
    process.setProgram(program.dir().dirName() == "bin" ? program.filePath() : arguments.first());
    arguments.removeFirst();
    process.setArguments(program.baseName() == "java" ? javaOptions(m_folder) + arguments
                                                      : arguments);

    QProcessEnvironment environment = environmentFor(m_folder);
    if (!m_launch.pythonPath.isEmpty())
        environment.insert("PYTHONPATH", m_launch.pythonPath.join(QDir::listSeparator()));
    if (m_launch.file.isEmpty())
        environment.insert("PYTHONUNBUFFERED", "1");
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(m_folder);
#ifdef Q_OS_UNIX
    process.setChildProcessModifier(
        [earlier = process.childProcessModifier(), confine = m_confine] {
            if (earlier)
                earlier();
            if (confine)
                confine();
        });
#endif
}

QString Sandbox::copyOf(const QString& path) const
{
    const QDir source(m_launch.folder);
    QString original = QDir::cleanPath(source.absoluteFilePath(path));
    const QString relative = source.relativeFilePath(original);
    if (path.isEmpty() || !QFile::exists(original))
        return path;
    if (relative.startsWith("..") || !QFile::exists(m_folder + '/' + relative))
        return original;
    return QDir::isAbsolutePath(path) ? QDir::cleanPath(m_folder + '/' + relative) : path;
}

QString Sandbox::originalOf(const QString& copy) const
{
    return copy.isEmpty()
               ? copy
               : QDir::cleanPath(m_launch.folder + '/' + QDir(m_folder).relativeFilePath(copy));
}

bool tellsOfARefusal(const QString& printed)
{
    static const QRegularExpression refusal(
        "Permission denied|Operation not permitted|EACCES|EPERM|AccessDenied");
    return printed.contains(refusal);
}

} // namespace ttt::check
