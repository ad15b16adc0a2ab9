#pragma once

#include <QObject>
#include <QThread>

#include <functional>
#include <memory>
#include <stop_token>

namespace ttt {

/// Runs one job at a time on its own QThread and hands the result back to the thread that owns it.
///
/// A job takes copies of what it needs and shares no mutable state with its owner. Each has its own
/// stop token, because a queued "cancel" would wait behind the running job, and its own id, because
/// a reply that is already posted is delivered whatever happens next.
class Worker : public QObject {
    Q_OBJECT

public:
    /// What a running job may use. It belongs to the worker's thread.
    struct Job {
        std::stop_token stop;
        /// Runs a function on the owner's thread, unless the job has been cancelled by then.
        std::function<void(std::function<void()>)> post;
    };

    /// With QThread::LowPriority it gives way to the computer's move.
    explicit Worker(QThread::Priority priority = QThread::InheritPriority);
    /// Stops the job, and waits for it and for whatever was posted.
    ~Worker() override;

    /// Cancels the previous job, runs `work(const Job&)` on the worker's thread, then
    /// `done(result)` on the owner's.
    template <typename Work, typename Done>
    void start(const Work& work, const Done& done)
    {
        enqueue([this, work, done](const Job& job) {
            auto result = std::make_shared<decltype(work(job))>(work(job));
            job.post([this, done, result] {
                m_busy = false;
                done(std::move(*result));
            });
        });
    }

    /// Runs `task` on the worker's thread, after what is already there. It is never cancelled.
    void post(const std::function<void()>& task);

    /// Asks the job to finish early. Its result is still delivered.
    void hurry();
    /// Stops the job and drops whatever it still sends.
    void cancel();
    bool isBusy() const { return m_busy; }

private:
    void enqueue(const std::function<void(const Job&)>& run);

    QThread m_thread; ///< Started with the first job.
    QThread::Priority m_priority;
    QObject m_inThread; ///< Lives in m_thread, so calls queued to it run there.
    std::stop_source m_stop;
    quint64 m_currentId = 0;
    bool m_busy = false;
};

} // namespace ttt
