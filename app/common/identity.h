#pragma once

#include <QCoreApplication>

namespace ttt {

/// Names the program. The user's folders are named after it, so it must never change.
inline void identifyAs(const QString& programName)
{
    QCoreApplication::setApplicationName(programName);
    QCoreApplication::setApplicationVersion(TTT_VERSION);
}

} // namespace ttt
