#include "players/outside_program.h"

#include "rules/notation.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QScopeGuard>

namespace ttt {

ComputerPlayer outsideProgram(const QStringList& command)
{
    return [command](const Position& position, Seed, const Limits& limits) -> Reply {
        constexpr int millisecondsBetweenChecks = 10;
        constexpr qint64 longestAnswer = 200;

        QProcess process;
        process.setStandardErrorFile(QProcess::nullDevice());
        process.start(command.first(), command.mid(1));
        const auto leaveNothingBehind = qScopeGuard([&] {
            process.kill();
            process.waitForFinished();
        });
        if (!process.waitForStarted())
            return Forfeit{Ending::Crash, process.errorString()};
        process.write(QByteArray::fromStdString(toText(position) + '\n'));

        const auto deadline =
            limits.time ? QDeadlineTimer(*limits.time) : QDeadlineTimer(QDeadlineTimer::Forever);
        while (!process.canReadLine() && process.bytesAvailable() < longestAnswer) {
            if (process.state() == QProcess::NotRunning)
                return Forfeit{Ending::Crash};
            if (deadline.hasExpired() || limits.stop.stop_requested())
                return Forfeit{Ending::TimeOut};
            process.waitForReadyRead(millisecondsBetweenChecks);
        }
        const QByteArray answer = process.readLine(longestAnswer).trimmed();
        if (const auto cell = parseCell(answer.toStdString(), position.rules()))
            return *cell;
        return Forfeit{Ending::IllegalMove, QString::fromUtf8(answer)};
    };
}

} // namespace ttt
