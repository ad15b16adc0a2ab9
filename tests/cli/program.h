#pragma once

// Runs the real programs.

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

namespace ttt::testing {

struct Run {
    int status = -1;
    QString output;
    QString errors;

    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
};

inline QString pathOf(const QString& program = "tictactoe-cli")
{
    return QCoreApplication::applicationDirPath() + "/../bin/" + program;
}

inline Run run(const QString& commandLine, const QByteArray& input = {},
               const QString& language = "en_US", const QString& program = "tictactoe-cli",
               const QString& locale = {})
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LANGUAGE", language);
    environment.insert("LC_ALL", locale);
    environment.insert("QT_QPA_PLATFORM", "no-display-at-all");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(pathOf(program), QProcess::splitCommand(commandLine));
    process.write(input);
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit)
        return {};
    return {process.exitCode(), QString::fromUtf8(process.readAllStandardOutput()).remove('\r'),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace ttt::testing
