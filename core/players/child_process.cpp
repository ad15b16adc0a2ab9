#include "players/child_process.h"

#include <QThread>

namespace ttt {

void ProgramOutput::append(const QByteArray& more)
{
    isCutShort = isCutShort || bytes.size() + more.size() > mostBytes;
    bytes += more.left(mostBytes - bytes.size());
}

ChildProcess::ChildProcess(const QStringList& command, ProgramOutput& output, const QString& folder)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUNBUFFERED", "1");
    environment.insert("PYTHONIOENCODING", "utf-8");
    environment.insert("PYTHONDONTWRITEBYTECODE", "1");
    m_process.setProcessEnvironment(environment);
    m_process.setWorkingDirectory(folder);
    m_process.setProgram(command.value(0));
    m_process.setArguments(command.mid(1));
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

Expected<QByteArray, check::FaultKind> ChildProcess::readLine(QDeadlineTimer deadline,
                                                              const std::stop_token& stop)
{
    constexpr int millisecondsBetweenChecks = 20;
    std::optional<check::FaultKind> silence;
    QDeadlineTimer nextLookAtMemory(millisecondsBetweenChecks);
    const auto watch = [&] {
        if (deadline.hasExpired() || stop.stop_requested())
            silence = check::FaultKind::TimeOut;
        if (nextLookAtMemory.hasExpired()) {
            nextLookAtMemory.setRemainingTime(millisecondsBetweenChecks);
            if (m_group->usesTooMuchMemory())
                silence = check::FaultKind::OutOfMemory;
        }
        if (silence)
            m_group->kill();
    };
    const auto hasLine = [&] {
        return m_process.canReadLine() || m_process.bytesAvailable() >= longestLine;
    };

    if (!hasLine()) {
        // A flood of printing can keep waitForReadyRead() from returning.
        const QObject whileWaiting;
        QObject::connect(&m_process, &QProcess::readyReadStandardError, &whileWaiting, watch);
        while (!hasLine() && m_process.state() != QProcess::NotRunning && !silence) {
            m_process.waitForReadyRead(millisecondsBetweenChecks);
            if (!hasLine())
                watch();
        }
    }
    if (silence || m_process.bytesAvailable() == 0)
        return silence.value_or(check::FaultKind::Crash);
    QByteArray line = m_process.readLine(longestLine);
    while (line.endsWith('\n') || line.endsWith('\r'))
        line.chop(1);
    return line;
}

void ChildProcess::letLinesGather()
{
    if (!m_process.canReadLine() && m_process.bytesToWrite() == 0)
        QThread::msleep(1);
}

std::optional<int> ChildProcess::exitStatus() const
{
    if (m_process.state() != QProcess::NotRunning || m_process.exitStatus() != QProcess::NormalExit)
        return std::nullopt;
    return m_process.exitCode();
}

} // namespace ttt
