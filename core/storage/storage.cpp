#include "storage/storage.h"

#include <algorithm>

namespace ttt {

namespace {

constexpr std::chrono::milliseconds shortestRetryDelay{100};
constexpr std::chrono::milliseconds longestRetryDelay{5'000};

} // namespace

Storage::Storage(const Folders& folders)
    : m_archive(folders, [this](const StorageError& error) { report(error); })
{
    m_saveTimer.setSingleShot(true);
    m_saveTimer.moveToThread(&m_thread);
    connect(&m_saveTimer, &QTimer::timeout, &m_saveTimer, [this] { synchronise(); });
}

Storage::~Storage()
{
    if (!m_thread.isRunning())
        return;
    const auto lastSave = [this] {
        m_saveTimer.stop();
        saveNow();
    };
    QMetaObject::invokeMethod(&m_saveTimer, lastSave, Qt::BlockingQueuedConnection);
    m_thread.quit(); // from here and not from the job, for the reason in ~Worker()
    m_thread.wait();
}

void Storage::start()
{
    m_thread.start();
    post([](Archive&) {});
}

void Storage::post(const std::function<void(Archive&)>& job)
{
    QMetaObject::invokeMethod(&m_saveTimer, [this, job] {
        job(m_archive);
        m_saveTimer.start(0); // after the jobs that are waiting, so one save serves them all
    });
}

void Storage::flush(QObject* context, const std::function<void(int)>& done)
{
    const auto save = [this](Archive& archive) {
        saveNow();
        synchronise();
        return archive.gamesAtRisk();
    };
    ask(context, save, done);
}

void Storage::reply(const std::function<void()>& call)
{
    QMetaObject::invokeMethod(this, call, Qt::QueuedConnection);
}

void Storage::report(const StorageError& error)
{
    // A full disk fails every file alike, and is one piece of news.
    const QString cause =
        error.kind == StorageError::Kind::CannotWrite ? QString() : error.path + error.detail;
    if (m_causesReported.contains(cause))
        return;
    m_causesReported.insert(cause);
    reply([this, error] { emit failed(error); });
}

/// Saves without reading all of a long history, unless games would otherwise be in no file.
void Storage::saveNow()
{
    m_archive.history.readSome();
    m_archive.save();
    while (m_archive.gamesAtRisk() > 0 && m_archive.history.readSome()) {
    }
    m_archive.save();
}

/// Saves, reads some more of the history, and sets the timer if either has to be done again.
void Storage::synchronise()
{
    m_archive.history.readSome();
    if (m_archive.save()) {
        m_retryDelay = {};
        if (m_causesReported.remove(QString()))
            reply([this] { emit recovered(); });
    } else {
        m_retryDelay = std::clamp(2 * m_retryDelay, shortestRetryDelay, longestRetryDelay);
        m_saveTimer.start(m_retryDelay);
    }

    if (m_archive.history.readSome()) {
        m_saveTimer.start(0);
    } else if (const HistorySummary summary = m_archive.history.summary(); summary != m_summary) {
        m_summary = summary;
        reply([this, summary] { emit historyChanged(summary); });
    }
}

} // namespace ttt
