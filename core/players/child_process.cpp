#include "players/child_process.h"

#include <QFileInfo>

namespace ttt {

void ProgramOutput::append(const QByteArray& more)
{
    isCutShort = isCutShort || bytes.size() + more.size() > mostBytes;
    bytes += more.left(mostBytes - bytes.size());
}

QStringList commandIn(const QString& text)
{
    return QFileInfo(text).isFile() ? QStringList{text} : QProcess::splitCommand(text);
}

ChildProcess::ChildProcess(const QStringList& command, ProgramOutput& output,
                           const std::function<void(QProcess&)>& prepare)
{
    m_process.setProgram(command.value(0));
    m_process.setArguments(command.mid(1));
    if (prepare)
        prepare(m_process);
    QObject::connect(&m_process, &QProcess::readyReadStandardError, &m_process,
                     [this, &output] { output.append(m_process.readAllStandardError()); });
    m_group.emplace(m_process);
}

std::optional<QString> ChildProcess::whyNotStarted() const
{
    if (m_process.error() != QProcess::FailedToStart)
        return std::nullopt;
    return m_process.errorString();
}

bool ChildProcess::hasLine()
{
    if (!m_unread.contains('\n') && m_process.bytesAvailable() > 0) {
        QByteArray more = m_process.read(longestLine);
        const bool continuesCrlf = m_lastByteWasCr && more.startsWith('\n');
        m_lastByteWasCr = more.endsWith('\r');
        m_unread += more.replace("\r\n", "\n").replace('\r', '\n').mid(continuesCrlf ? 1 : 0);
    }
    return m_unread.contains('\n') || m_unread.size() >= longestLine;
}

Expected<QByteArray, ProcessError> ChildProcess::readLine(QDeadlineTimer deadline,
                                                          const std::stop_token& stop)
{
    constexpr int millisecondsBetweenChecks = 20;
    std::optional<ProcessError> error;
    QDeadlineTimer nextLookAtMemory(millisecondsBetweenChecks);
    const auto watch = [&] {
        if (deadline.hasExpired() || stop.stop_requested())
            error = ProcessError::TimedOut;
        if (nextLookAtMemory.hasExpired()) {
            nextLookAtMemory.setRemainingTime(millisecondsBetweenChecks);
            if (m_group->usesTooMuchMemory())
                error = ProcessError::OutOfMemory;
        }
        if (error)
            m_group->kill();
    };

    if (!hasLine()) {
        // A flood of printing can keep waitForReadyRead() from returning.
        const QObject whileWaiting;
        QObject::connect(&m_process, &QProcess::readyReadStandardError, &whileWaiting, watch);
        while (!hasLine() && m_process.state() != QProcess::NotRunning && !error) {
            m_process.waitForReadyRead(millisecondsBetweenChecks);
            if (!hasLine())
                watch();
        }
    }
    if (error || m_unread.isEmpty())
        return error.value_or(ProcessError::Ended);

    const qsizetype lineBreak = m_unread.indexOf('\n');
    const bool isWhole = lineBreak >= 0 && lineBreak < longestLine;
    QByteArray line = m_unread.left(isWhole ? lineBreak : longestLine);
    m_unread.remove(0, line.size() + (isWhole ? 1 : 0));
    return line;
}

void ChildProcess::waitForEnd(std::chrono::milliseconds most)
{
    m_process.waitForFinished(static_cast<int>(most.count()));
}

std::optional<int> ChildProcess::exitStatus() const
{
    if (m_process.state() != QProcess::NotRunning || m_process.exitStatus() != QProcess::NormalExit)
        return std::nullopt;
    return m_process.exitCode();
}

} // namespace ttt
