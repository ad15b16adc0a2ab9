#pragma once

#include "storage/archive.h"

#include <QPointer>
#include <QThread>
#include <QTimer>

namespace ttt {

/// Keeps the Archive on a thread of its own, so that no disk ever holds up the window.
///
/// Jobs run in order and none is dropped. After them the archive is saved; what fails is tried
/// again, ever less often, and once more at the end. Call it, and hear it, on its owner's thread.
class Storage : public QObject {
    Q_OBJECT

public:
    explicit Storage(const Folders& folders);
    /// Waits for the jobs and for the last save.
    ~Storage() override;

    /// For reading what the first screen needs. Only before start().
    Archive& beforeStart() { return m_archive; }
    void start();

    void post(const std::function<void(Archive&)>& job);
    /// Runs `job(Archive&)` in its turn, then `done(result)` here, unless `context` is gone.
    template <typename Job, typename Done>
    void ask(QObject* context, const Job& job, const Done& done)
    {
        post([this, job, done, receiver = QPointer(context)](Archive& archive) {
            reply([done, receiver, result = job(archive)] {
                if (receiver)
                    done(result);
            });
        });
    }
    /// Saves now, and then says how many games of the history are still in no file.
    void flush(QObject* context, const std::function<void(int gamesAtRisk)>& done);

signals:
    /// Sent once the whole history has been read, and after each change from then on.
    void historyChanged(const ttt::HistorySummary& summary);
    /// Once for each cause. All failures to write count as one, until they end.
    void failed(const ttt::StorageError& error);
    void recovered();

private:
    // On the storage thread.
    void reply(const std::function<void()>& call);
    void report(const StorageError& error);
    void saveNow();
    void synchronise();

    QThread m_thread;
    // These belong to m_thread once it runs.
    QTimer m_saveTimer; ///< It lives in m_thread, so calls queued to it run there.
    std::chrono::milliseconds m_retryDelay{};
    std::optional<HistorySummary> m_summary;
    QSet<QString> m_causesReported; ///< The empty string stands for all failures to write.
    Archive m_archive;
};

} // namespace ttt
