#include "classroom/checker/adapter.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace ttt::adapter {

QString findPython()
{
#ifdef Q_OS_WIN
    const QString launcher = QStandardPaths::findExecutable("py");
    return launcher.isEmpty() ? QStandardPaths::findExecutable("python") : launcher;
#else
    return QStandardPaths::findExecutable("python3");
#endif
}

Expected<QStringList, ProgramProblem> commandFor(const LearnerProgram& program)
{
    // The current folder must not shadow the standard library.
    const QString bootstrap = "import sys; sys.path[:] = filter(None, sys.path); import json; "
                              "setup = json.loads(sys.stdin.readline()); "
                              "exec(setup['sources']['__init__.py']); boot(setup)";
    if (!QFileInfo(program.file).isFile())
        return ProgramProblem{ProgramProblem::Kind::NoFile};
    const QString python = program.python.isEmpty() ? findPython() : program.python;
    if (python.isEmpty())
        return ProgramProblem{ProgramProblem::Kind::NoPython};
    return QStringList{python, "-c", bootstrap};
}

QProcessEnvironment environment()
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONIOENCODING", "utf-8");
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    return environment;
}

QByteArray setupLine(const LearnerProgram& program, const RunOptions& options, QJsonObject setup)
{
    const QDir folder(":/adapter");
    QJsonObject sources;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile source(files.next());
        if (source.open(QIODevice::ReadOnly))
            sources[folder.relativeFilePath(source.fileName())] =
                QString::fromUtf8(source.readAll());
    }
    setup["sources"] = sources;
    setup["file"] = QDir::toNativeSeparators(QFileInfo(program.file).absoluteFilePath());
    setup["seconds"] = std::chrono::duration<double>(options.time).count();
    return QJsonDocument(setup).toJson(QJsonDocument::Compact) + '\n';
}

char letterOf(std::optional<Mark> mark)
{
    if (!mark)
        return '.';
    return mark == Mark::X ? 'x' : 'o';
}

QByteArray lettersOf(const Position& position)
{
    QByteArray letters;
    for (const std::optional<Mark> mark : position.marks())
        letters += letterOf(mark);
    return letters;
}

Marks marksOf(const QByteArray& letters)
{
    Marks marks;
    for (const char letter : letters) {
        const Mark mark = letter == 'x' ? Mark::X : Mark::O;
        marks.push_back(letter == '.' ? std::nullopt : std::optional(mark));
    }
    return marks;
}

check::FaultKind failureOfKey(const QString& key)
{
    using check::FaultKind;
    static const QHash<QString, FaultKind> failures{{"recursion", FaultKind::EndlessRecursion},
                                                    {"input", FaultKind::AsksForInput},
                                                    {"exit", FaultKind::Exits},
                                                    {"memory", FaultKind::OutOfMemory}};
    return failures.value(key, FaultKind::Exception);
}

check::Trace traceIn(const QJsonObject& calls)
{
    using check::Cause;
    check::Trace trace;
    for (const Cause cause : {Cause::StartsAtZero, Cause::SharedBestMove, Cause::DepthOutweighs,
                              Cause::MoveAsScore, Cause::NoDrawTest}) {
        if (calls["cause"].toString().toStdString() == keyOf(cause))
            trace.cause = cause;
    }
    for (const auto& entry : calls["rows"].toArray()) {
        const QJsonObject row = entry.toObject();
        trace.calls.push_back(
            {.depth = row["depth"].toInt(),
             .function = row["function"].toString().toStdString(),
             .place = {row["file"].toString().toStdString(), row["line"].toInt()},
             .board = row["position"].toString().toStdString(),
             .returned = row["returned"].toString().toStdString(),
             .truth = row["truth"].isNull() ? std::nullopt : std::optional(row["truth"].toInt()),
             .isWrong = row["wrong"].toBool()});
    }
    return trace;
}

} // namespace ttt::adapter
