#include "classroom/checker/python_process.h"

#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>

namespace ttt::check {

namespace {

using namespace std::chrono_literals;

QByteArray lineOf(const QJsonObject& object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

QJsonObject adapterSources()
{
    const QDir folder(":/adapter");
    QJsonObject sources;
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (QFile source(files.next()); source.open(QIODevice::ReadOnly))
            sources[folder.relativeFilePath(source.fileName())] =
                QString::fromUtf8(source.readAll());
    }
    return sources;
}

} // namespace

PythonProcess::Reply PythonProcess::ask(QJsonObject request, std::chrono::milliseconds time,
                                        const std::stop_token& stop)
{
    if (!m_process) {
        m_canFork = true;
        m_process.emplace(QStringList(), m_errors, [this](QProcess& process) {
            m_sandbox.prepare(process);
            // The current folder must not shadow the standard library.
            process.setArguments({"-c",
                                  "import sys; sys.path[:] = filter(None, sys.path); import json; "
                                  "sources = json.loads(sys.stdin.readline()); "
                                  "exec(sources['__init__.py']); boot(sources)"});
        });
        m_process->write(lineOf(adapterSources()));
        if (readReply(timeForAProgram, stop).failure) {
            const QString message = m_errors.text().trimmed().section('\n', -1);
            return {.failure = Failure{.message = message, .isOurs = true}, .hasEnded = true};
        }
    }
    request["seconds"] = std::chrono::duration<double>(time).count();
    m_process->write(lineOf(request));
    // The adapter keeps the time itself where it can, since it knows which line is running.
    return readReply(time + 3s, stop);
}

PythonProcess::Reply PythonProcess::readReply(std::chrono::milliseconds time,
                                              const std::stop_token& stop)
{
    const QDeadlineTimer deadline(time);
    QByteArray text;
    do {
        const auto part = m_process->readLine(deadline, stop);
        if (!part) {
            end();
            return {.failure = Failure{faultKindOf(part.error())}, .hasEnded = true};
        }
        text += *part;
    } while (text.size() % ChildProcess::longestLine == 0);

    Reply reply{QJsonDocument::fromJson(text).object()};
    reply.hasEnded = reply["ended"].toBool();
    if (reply["failure"].isObject())
        reply.failure = failureIn(reply["failure"]);
    m_canFork = m_canFork && reply["forks"].toBool();
    for (const QString& file : reply.texts("files"))
        m_files << file;
    for (const QString& what : reply.texts("refused"))
        m_refused << what;
    return reply;
}

void PythonProcess::goBack()
{
    if (m_process)
        m_process->write("\n");
}

SourceLine PythonProcess::placeIn(const QJsonValue& place) const
{
    return {m_sandbox.originalOf(place["file"].toString()), place["line"].toInt(),
            place["text"].toString(), place["function"].toString()};
}

Failure PythonProcess::failureIn(const QJsonValue& failure) const
{
    return {faultKindOf(failure["kind"].toString()),
            failure["message"].toString().replace(m_sandbox.folder(), m_sandbox.launch().folder),
            placeIn(failure["place"]),
            failure["is_ours"].toBool(),
            failure["may_be_input"].toBool(),
            failure["is_in_search"].toBool()};
}

Trace PythonProcess::traceIn(const Reply& reply) const
{
    Trace trace;
    for (const QJsonValue call : reply["calls"].toArray()) {
        QString board = call["position"].toString();
        trace.calls.push_back(
            {call["depth"].toInt(), call["function"].toString(), call["line"].toInt(),
             board.isEmpty() ? board : board.insert(6, '/').insert(3, '/'),
             call["returned"].toString(),
             call["truth"].isNull() ? std::nullopt : std::optional(call["truth"].toInt())});
    }
    for (const QJsonValue edit : reply["edits"].toArray())
        trace.edits.push_back({edit["id"], placeIn(edit["place"]), edit["cause"].toString()});
    return trace;
}

void PythonProcess::addTo(Report& report) const
{
    for (const QString& file : m_files)
        report.files << m_sandbox.originalOf(file);
    report.refused << m_refused.values();
    report.refused.removeDuplicates();
    report.refused.sort();
}

QString letterOf(std::optional<Mark> mark)
{
    if (!mark)
        return ".";
    return mark == Mark::X ? "x" : "o";
}

QString lettersOf(const Marks& marks)
{
    QString letters;
    for (const std::optional<Mark> mark : marks)
        letters += letterOf(mark);
    return letters;
}

Marks marksOf(const QString& letters)
{
    Marks marks;
    for (const QChar letter : letters) {
        const Mark mark = letter == 'x' ? Mark::X : Mark::O;
        marks.push_back(letter == '.' ? std::nullopt : std::optional(mark));
    }
    return marks;
}

QJsonValue traceOf(const Position& position)
{
    return QJsonArray{lettersOf(position.marks()), letterOf(position.sideToMove())};
}

} // namespace ttt::check
