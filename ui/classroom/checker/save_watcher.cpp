#include "ui/classroom/checker/save_watcher.h"

#include <QFileInfo>

namespace ttt::checker {

SaveWatcher::SaveWatcher()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(std::chrono::milliseconds(200));
    connect(&m_settling, &QTimer::timeout, this, &SaveWatcher::lookForSaves);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_settling.start(); });
    // A busy folder must not restart the timer for ever.
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!m_settling.isActive())
            m_settling.start();
    });
}

void SaveWatcher::watch(const QStringList& files)
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    m_stamps.clear();
    watchAlso(files);
}

void SaveWatcher::watchAlso(const QStringList& files)
{
    for (const QString& file : files) {
        if (m_stamps.contains(file))
            continue;
        m_stamps[file] = stampOf(file);
        // The folder too, since a file that is replaced is no longer watched.
        m_watcher.addPaths({file, QFileInfo(file).absolutePath()});
    }
}

SaveWatcher::Stamp SaveWatcher::stampOf(const QString& file)
{
    const QFileInfo info(file);
    return {info.lastModified(), info.size()};
}

void SaveWatcher::lookForSaves()
{
    const QStringList files = m_stamps.keys();
    if (std::ranges::any_of(files, [&](const QString& file) {
            return QFileInfo::exists(file) && stampOf(file) != m_stamps[file];
        })) {
        watch(files);
        emit saved();
    }
}

} // namespace ttt::checker
