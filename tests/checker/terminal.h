#pragma once

#include "tests/checker/learners.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace ttt::testing {

struct TerminalRun {
    int status = -1;
    QString output;
    QString errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
};

/// `path` replaces the PATH. It runs in `folder`, or else in an empty one.
inline TerminalRun terminal(const QStringList& arguments, const QString& path = {},
                            const QString& folder = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", "en_US");
    if (!path.isEmpty())
        environment.insert("PATH", path);
    const QTemporaryDir empty;
    QProcess process;
    process.setWorkingDirectory(folder.isEmpty() ? empty.path() : folder);
    process.setProcessEnvironment(environment);
    process.start(terminalProgram(), arguments);
    process.closeWriteChannel();
    if (!process.waitForFinished(patience) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace ttt::testing
