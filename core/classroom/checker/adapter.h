#pragma once

// Starting resources/adapter, through which a learner's Python file is called or played.

#include "classroom/checker/judging/report.h"
#include "classroom/checker/sandbox/sandbox.h"

#include <QJsonObject>
#include <QProcessEnvironment>

namespace ttt::adapter {

/// Loading a file gets this long, or as long as a call if that is more.
constexpr std::chrono::milliseconds leastTimeToLoad{10'000};

using check::findPython;
/// Python then waits for setupLine().
void prepare(QProcess& process, const check::Sandbox& sandbox);
/// `setup` has the `method`, "calls" or "play", and whatever only that method takes.
QByteArray setupLine(const check::Sandbox& sandbox, const RunOptions& options, QJsonObject setup);

/// 'x', 'o' or '.'
char letterOf(std::optional<Mark> mark);
QByteArray lettersOf(const Position& position);
Marks marksOf(const QByteArray& letters);
check::FaultKind failureOfKey(const QString& key);
check::Trace traceIn(const QJsonObject& calls);

} // namespace ttt::adapter
