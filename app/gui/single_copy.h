#pragma once

#include <QDir>
#include <QFileSystemWatcher>
#include <QLockFile>

namespace ttt {

/// Lets only one copy of the program run for a folder of data. A later start leaves a request for
/// it in a file. The lock and the requests are in the user's runtime folder, which a full home does
/// not affect. A second lock, beside the data, keeps out a copy that shares only the home.
class SingleCopy : public QObject {
    Q_OBJECT

public:
    enum class Claim {
        Ours,       ///< No other copy runs, or none could be looked for.
        HandedOver, ///< The running copy has taken the request.
        NoAnswer,
        Elsewhere ///< A copy that cannot be reached has the data.
    };

    explicit SingleCopy(const QDir& data);

    /// `file` is the one to open, or empty. It waits while another copy is starting or closing.
    Claim claim(const QString& file);
    QString dataLockPath() const { return m_dataLock.fileName(); }
    /// From now on, takes the requests of later starts.
    void listen();

signals:
    /// With the path of the file to open, or an empty one.
    void requested(const QString& file);

private:
    Claim claimData();
    void takeRequests();

    QDir m_folder;
    QLockFile m_lock;
    QLockFile m_dataLock; ///< After the other, so that it is released first.
    QFileSystemWatcher m_watcher;
};

} // namespace ttt
