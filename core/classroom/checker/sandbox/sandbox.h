#pragma once

#include "classroom/checker/sandbox/kernel_rules.h"
#include "classroom/checker/sandbox/launch.h"

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

namespace ttt::check {

// The limits of a copy.
constexpr qint64 largestFileCopied = 10'000'000;
constexpr qint64 mostBytesCopied = 50'000'000;
constexpr int mostFilesCopied = 2'000;

/// Whether it is hidden, made by a tool, or an environment of installed packages.
bool isClutter(const QFileInfo& entry);

/// Copies `needed`, if it is named, and then the other files of `source`, the nearest and smallest
/// first, within the limits. Clutter and links are left out. False if something could not be
/// written.
bool copyFolder(const QString& source, const QString& target, const QString& needed = {});

/// A throw-away copy of a program's folder, which is also its home and its temporary folder. Where
/// the kernel can, it keeps the program in there. It stays on one thread.
class Sandbox {
public:
    explicit Sandbox(Launch launch, int landlock = landlockVersion());
    ~Sandbox();
    Q_DISABLE_COPY_MOVE(Sandbox)

    /// A sentence. Unless it is empty, nothing may be started.
    const QString& problem() const { return m_problem; }
    const Launch& launch() const { return m_launch; }
    const QString& folder() const { return m_folder; }

    /// Gives `process` the launch's command, its surroundings and its confinement.
    void prepare(QProcess& process) const;
    /// The copy of a file if it has one, and otherwise the file. Any other word stays as it is.
    QString copyOf(const QString& path) const;
    QString originalOf(const QString& copy) const;

private:
    Launch m_launch;
    QTemporaryDir m_root;
    QString m_folder;
    QProcess m_cleaner;
    std::function<void()> m_confine;
    QString m_problem;
};

/// Whether a command's output speaks of something that it was denied.
bool tellsOfARefusal(const QString& printed);

} // namespace ttt::check
