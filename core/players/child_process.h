#pragma once

#include "players/process_group.h"
#include "rules/expected.h"

#include <QDeadlineTimer>

#include <optional>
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

/// Why a program gave no line.
enum class ProcessError { Ended, TimedOut, OutOfMemory };

/// The path of a program, or else a command in which quotes keep spaces.
QStringList commandIn(const QString& text);

/// One run of a program that is spoken to in lines. It blocks, and stays on one thread.
class ChildProcess {
public:
    /// A line that is longer is cut there.
    static constexpr qint64 longestLine = 64'000;

    /// Standard error goes to `output`, which must outlive the run. `prepare` may change anything
    /// about the process before it starts.
    ChildProcess(const QStringList& command, ProgramOutput& output,
                 const std::function<void(QProcess&)>& prepare = {});

    /// The system's reason, if the program could not be started.
    std::optional<QString> whyNotStarted() const;
    void write(const QByteArray& text) { m_process.write(text); }
    /// Without its line break, which is LF, CRLF or CR. A stop counts as a time-out, and both kill
    /// the program.
    Expected<QByteArray, ProcessError> readLine(QDeadlineTimer deadline,
                                                const std::stop_token& stop);
    void waitForEnd(std::chrono::milliseconds most);
    /// Empty while it runs, and if a signal ended it.
    std::optional<int> exitStatus() const;

private:
    bool hasLine();

    QProcess m_process;
    QByteArray m_unread;          ///< Taken from its output, with every line break as LF.
    bool m_lastByteWasCr = false; ///< Then an LF that comes next belongs to the same line break.
    std::optional<ProcessGroup> m_group;
};

} // namespace ttt
