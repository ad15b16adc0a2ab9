#pragma once

#include "storage/game_file.h"

// Real files, and real ways for writing them to fail.

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

#include <stdexcept>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace ttt::testing {

inline QByteArray contentOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

inline void putFile(const QString& path, const QByteArray& content)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        throw std::runtime_error("cannot write " + path.toStdString());
}

/// Of a game file, as the window opens it.
inline Expected<GameRecord, FileError> readGameFile(const QString& path,
                                                    const ReadingDefaults& defaults = {})
{
    const auto text = readTextFile(path);
    const auto opened = text ? openGame(*text, defaults) : text.error();
    return opened ? Expected<GameRecord, FileError>(opened->record) : opened.error();
}

inline Expected<GameRecord, FileError> readGame(const QByteArray& bytes,
                                                const ReadingDefaults& defaults = {})
{
    const QTemporaryDir folder;
    putFile(folder.filePath("game"), bytes);
    return readGameFile(folder.filePath("game"), defaults);
}

inline QString fixture(const QString& name)
{
    return TTT_SOURCE_DIR "/tests/fixtures/" + name;
}

#ifdef Q_OS_UNIX
/// While it lives, the kernel lets no file of this process grow beyond `bytes`.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_before);
        const rlimit limit{bytes, m_before.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_before);
        std::signal(SIGXFSZ, m_handler);
    }
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    void (*m_handler)(int);
    rlimit m_before{};
};

/// While it lives, `folder` and its files can be read but not changed, even by root.
class ReadOnlyFolder {
public:
    explicit ReadOnlyFolder(const QString& folder) : m_folder(folder), m_user(geteuid())
    {
        setPermissions(QFile::Permissions(0x5555));
        constexpr uid_t nobody = 65534;
        if (m_user == 0 && seteuid(nobody) != 0)
            throw std::runtime_error("cannot give up root");
    }
    ~ReadOnlyFolder()
    {
        if (seteuid(m_user) == 0)
            setPermissions(QFile::Permissions(0x7755));
    }
    Q_DISABLE_COPY_MOVE(ReadOnlyFolder)

private:
    void setPermissions(QFile::Permissions permissions) const
    {
        QFile::setPermissions(m_folder.path(), permissions);
        for (const QFileInfo& file : m_folder.entryInfoList(QDir::Files))
            QFile::setPermissions(file.filePath(), permissions);
    }

    QDir m_folder;
    uid_t m_user;
};
#endif

} // namespace ttt::testing
