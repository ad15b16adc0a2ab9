#pragma once

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QMap>
#include <QTimer>

namespace ttt::checker {

/// Tells when one of some files has been saved, whether in place or by replacing it.
class SaveWatcher : public QObject {
    Q_OBJECT

public:
    SaveWatcher();

    /// Watches these and no others, as they are now.
    void watch(const QStringList& files);
    /// Those that are watched already keep the state in which they were first seen.
    void watchAlso(const QStringList& files);

signals:
    void saved();

private:
    using Stamp = std::pair<QDateTime, qint64>;

    static Stamp stampOf(const QString& file);
    void lookForSaves();

    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< An editor saves in several steps.
    QMap<QString, Stamp> m_stamps;
};

} // namespace ttt::checker
