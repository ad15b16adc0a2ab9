#pragma once

#include "learn/check/examinee.h"
#include "players/process_group.h"

#include <QDeadlineTimer>

#include <stop_token>

namespace ttt {

/// The start of what a program has printed besides its answers.
struct ProgramOutput {
    static constexpr qsizetype mostBytes = 64'000;

    QByteArray bytes{};
    bool isCutShort = false;

    bool operator==(const ProgramOutput&) const = default;
    void append(const QByteArray& more);
    QString text() const { return QString::fromUtf8(bytes).remove('\r'); }
};

/// One run of a program that is spoken to in lines. It blocks, and stays on one thread.
class ChildProcess {
public:
    /// A line that is longer is cut there.
    static constexpr qint64 longestLine = 64'000;

    /// Standard error goes to `output`, which must outlive the run. It works in `folder`, or else
    /// in ours.
    ChildProcess(const QStringList& command, ProgramOutput& output, const QString& folder = {});

    /// The system's reason, if the program could not be started.
    std::optional<QString> whyNotStarted() const;
    void write(const QByteArray& text) { m_process.write(text); }
    /// Without its line break. The errors are Crash, OutOfMemory and TimeOut, which a stop is too.
    Expected<QByteArray, check::FaultKind> readLine(QDeadlineTimer deadline,
                                                    const std::stop_token& stop);
    /// If no line is waiting, gives the program a moment to write several. Waking for each one
    /// would cost far more than a quick answer does.
    void letLinesGather();
    /// Empty while it runs, and if a signal ended it.
    std::optional<int> exitStatus() const;

private:
    QProcess m_process;
    std::optional<ProcessGroup> m_group;
};

} // namespace ttt
