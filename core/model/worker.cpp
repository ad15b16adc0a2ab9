#include "model/worker.h"

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace ttt {

Worker::Worker(QThread::Priority priority) : m_priority(priority)
{
    m_inThread.moveToThread(&m_thread);
#ifdef Q_OS_LINUX
    // Linux ignores QThread::LowPriority, but each of its threads has a niceness of its own.
    if (priority == QThread::LowPriority) {
        connect(&m_thread, &QThread::started, &m_inThread, [] { static_cast<void>(!nice(10)); });
    }
#endif
}

Worker::~Worker()
{
    cancel();
    // The queue is drained first. A task must not end the thread: Qt would delete the thread's
    // event dispatcher while the call that posted the task may still be waking it.
    if (m_thread.isRunning())
        QMetaObject::invokeMethod(&m_inThread, [] {}, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

void Worker::post(const std::function<void()>& task)
{
    if (!m_thread.isRunning())
        m_thread.start(m_priority);
    QMetaObject::invokeMethod(&m_inThread, task, Qt::QueuedConnection);
}

void Worker::hurry()
{
    m_stop.request_stop();
}

void Worker::cancel()
{
    m_stop.request_stop();
    ++m_currentId;
    m_busy = false;
}

void Worker::enqueue(const std::function<void(const Job&)>& run)
{
    cancel();
    m_stop = {};
    m_busy = true;

    const auto postBack = [this, id = m_currentId](const std::function<void()>& reply) {
        const auto deliver = [this, id, reply] {
            if (id == m_currentId)
                reply();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    };
    post([run, job = Job{m_stop.get_token(), postBack}] { run(job); });
}

} // namespace ttt
