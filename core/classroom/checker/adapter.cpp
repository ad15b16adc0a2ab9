#include "classroom/checker/adapter.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>

namespace ttt::adapter {

void prepare(QProcess& process, const check::Sandbox& sandbox)
{
    sandbox.prepare(process);
    // The current folder must not shadow the standard library.
    if (!sandbox.launch().file.isEmpty())
        process.setArguments({"-c",
                              "import sys; sys.path[:] = filter(None, sys.path); import json; "
                              "setup = json.loads(sys.stdin.readline()); "
                              "exec(setup['sources']['__init__.py']); boot(setup)"});
}

QByteArray setupLine(const check::Sandbox& sandbox, const RunOptions& options, QJsonObject setup)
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
    setup["file"] = QDir::toNativeSeparators(sandbox.copyOf(sandbox.launch().file));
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
