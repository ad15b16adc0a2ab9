#pragma once

#include <QStringList>

#include <functional>

namespace ttt::check {

/// The version of Landlock that the kernel offers. With 0, it cannot confine a program.
int landlockVersion();

/// Gives a function that confines the process which calls it, and all that this goes on to start.
/// The process may then change only `folder`, and read only that, the system and `readable`. It can
/// open no socket, signal no other program, and never leave its process group. With `skipsSleep`,
/// its pauses take no time.
///
/// The function is for QProcess::setChildProcessModifier(). It is empty if the rules could not be
/// made. They use only what `version` of Landlock offers.
std::function<void()> kernelRules(const QString& folder, const QStringList& readable,
                                  bool skipsSleep, int version);

} // namespace ttt::check
