#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace ttt {

/// Says that a command, or a file, will be run with the user's rights, and calls `agreed` if they
/// agree. It asks once for each file or command while the application runs.
void askBeforeRunning(QWidget* parent, const QStringList& command,
                      const std::function<void()>& agreed);

/// The same for a program that is run confined. It asks only where the kernel cannot confine it.
void askUnlessConfined(QWidget* parent, const QStringList& command,
                       const std::function<void()>& agreed);
/// The same for the programs of a whole class, with one question each time.
void askBeforeMarking(QWidget* parent, const std::function<void()>& agreed);

} // namespace ttt
