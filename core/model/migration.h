#pragma once

// All that is known of how earlier releases stored things. Each function gives what a file holds in
// the form of the newest version, which is the only one that the rest of the program reads.

#include "model/settings.h"
#include "storage/archive.h"

namespace ttt {

QJsonObject migratedSettings(QJsonObject file);
QJsonObject migratedPractice(JsonStore& store);
/// Also hands the history the games that now belong there: those that Bring Back kept, and those of
/// further windows' files.
QJsonObject migratedResume(Archive& archive, const Settings& settings);

} // namespace ttt
