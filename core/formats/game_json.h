#pragma once

// Games and their parts as JSON; docs/formats.md describes the fields.

#include "formats/game_record.h"
#include "formats/json_document.h"

namespace ttt {

QJsonObject toJson(const Rules& rules);
QJsonObject toJson(const Lineup& lineup);
QJsonObject toJson(const GameRecord& record);

// A missing value reads as the default. One that is there but wrong is an error.

Expected<Rules, FileError> rulesFromJson(const QJsonValue& json);
Expected<Lineup, FileError> lineupFromJson(const QJsonValue& json);
/// Replays the moves through the rules.
Expected<GameRecord, FileError> recordFromJson(const QJsonObject& json);

} // namespace ttt
