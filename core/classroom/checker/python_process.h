#pragma once

// The checker's end of resources/adapter. Its channel.py describes the protocol.

#include "classroom/checker/report.h"
#include "classroom/checker/sandbox/sandbox.h"

#include <QJsonObject>

namespace ttt::check {

/// One small change of the source, which is only ever made on trial.
struct Edit {
    QJsonValue id{};
    SourceLine place{};
    QString cause{}; ///< The usual mistake that it undoes, if any.
};

/// What a traced request adds to its reply.
struct Trace {
    std::vector<TracedCall> calls{};
    std::vector<Edit> edits{};
};

/// Python with the adapter in it. It blocks, and stays on the thread that made it.
class PythonProcess {
public:
    struct Reply {
        QJsonObject fields{};
        std::optional<Failure> failure{};
        bool hasEnded = false;

        QJsonValue operator[](const char* name) const { return fields[QLatin1String(name)]; }
        QStringList texts(const char* name) const
        {
            return (*this)[name].toVariant().toStringList();
        }
    };

    /// `sandbox` must outlive it.
    explicit PythonProcess(const Sandbox& sandbox) : m_sandbox(sandbox) {}

    /// Starts Python if it is not running. A stop counts as a time-out.
    Reply ask(QJsonObject request, std::chrono::milliseconds time, const std::stop_token& stop);
    /// Undoes the latest request that had `fork`, and all after it.
    void goBack();
    void end() { m_process.reset(); }
    bool isRunning() const { return m_process.has_value(); }
    /// False once any reply of this run has said so.
    bool canFork() const { return m_canFork; }

    // These read parts of a reply, and give the learner's own paths.
    SourceLine placeIn(const QJsonValue& place) const;
    Failure failureIn(const QJsonValue& failure) const;
    Trace traceIn(const Reply& reply) const;
    /// Adds the files that it has read, and what was refused.
    void addTo(Report& report) const;

private:
    Reply readReply(std::chrono::milliseconds time, const std::stop_token& stop);

    const Sandbox& m_sandbox;
    ProgramOutput m_errors;
    std::optional<ChildProcess> m_process; ///< After m_errors, which it writes to.
    bool m_canFork = true;
    QSet<QString> m_files;
    QSet<QString> m_refused;
};

// The adapter writes a board as nine letters, "x...o....".
QString letterOf(std::optional<Mark> mark);
QString lettersOf(const Marks& marks);
Marks marksOf(const QString& letters);
/// A request's `trace`.
QJsonValue traceOf(const Position& position);

} // namespace ttt::check
