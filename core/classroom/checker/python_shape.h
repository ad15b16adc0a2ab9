#pragma once

#include "classroom/checker/running_program.h"

#include <QJsonObject>

namespace ttt {

/// Reads the adapter's description of a file.
ProgramShape pythonShape(const QJsonObject& description);

} // namespace ttt
