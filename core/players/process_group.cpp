#include "players/process_group.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <csignal>
#include <unistd.h>
#endif

namespace ttt {

#ifdef Q_OS_WIN

ProcessGroup::ProcessGroup(QProcess& process)
    : m_process(process), m_job(CreateJobObjectW(nullptr, nullptr))
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_JOB_MEMORY;
    limits.JobMemoryLimit = mostMemory;
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    process.start();
    if (!process.waitForStarted())
        return;
    if (HANDLE handle = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE,
                                    static_cast<DWORD>(process.processId()))) {
        AssignProcessToJobObject(m_job, handle);
        CloseHandle(handle);
    }
}

ProcessGroup::~ProcessGroup()
{
    kill();
    m_process.waitForFinished();
    CloseHandle(m_job);
}

void ProcessGroup::kill()
{
    TerminateJobObject(m_job, 1);
    m_process.kill();
}

bool ProcessGroup::usesTooMuchMemory() const
{
    return false;
}

#else

ProcessGroup::ProcessGroup(QProcess& process) : m_process(process)
{
    process.setChildProcessModifier([prepare = process.childProcessModifier()] {
        setsid();
        if (prepare)
            prepare();
    });
    process.start();
    if (!process.waitForStarted())
        return;
    m_leader = process.processId();
    // If this program is killed, the guard's input ends, and it takes the group along.
    m_guard.setChildProcessModifier(setsid);
    m_guard.start("/bin/sh", {"-c", "read line; kill -s KILL -- -" + QString::number(m_leader)});
    m_guard.waitForStarted();
}

ProcessGroup::~ProcessGroup()
{
    kill();
    m_guard.kill();
    m_guard.waitForFinished();
    m_process.waitForFinished();
}

void ProcessGroup::kill()
{
    if (m_leader > 0)
        ::kill(static_cast<pid_t>(-std::exchange(m_leader, 0)), SIGKILL);
}

bool ProcessGroup::usesTooMuchMemory() const
{
    QFile pages(QString("/proc/%1/statm").arg(m_leader));
    return pages.open(QIODevice::ReadOnly) &&
           pages.readAll().split(' ').value(1).toLongLong() * sysconf(_SC_PAGESIZE) > mostMemory;
}

#endif

} // namespace ttt
