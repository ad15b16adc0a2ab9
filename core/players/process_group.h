#pragma once

#include <QProcess>

namespace ttt {

/// Holds a process and all that it starts, so that none of them outlives this object, or this
/// program, however it ends. On Unix, one that makes a session of its own escapes, unless it is
/// confined.
class ProcessGroup {
public:
    static constexpr qint64 mostMemory = qint64{2} << 30;

    /// Starts `process`, which has its program and arguments, and waits until it has started.
    explicit ProcessGroup(QProcess& process);
    ~ProcessGroup();
    Q_DISABLE_COPY_MOVE(ProcessGroup)

    void kill();
    /// Known on Linux only. Windows refuses the memory instead.
    bool usesTooMuchMemory() const;

private:
    QProcess& m_process;
#ifdef Q_OS_WIN
    void* m_job = nullptr;
#else
    qint64 m_leader = 0;
    QProcess m_guard;
#endif
};

} // namespace ttt
