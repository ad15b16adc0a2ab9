#pragma once

#include "rules/position.h"

#include <QString>

namespace ttt::cli {

/// The board with its coordinates. A mark that is about to vanish is in lower case, and a region
/// that has been won is filled with its winner's.
QString drawing(const Position& position);

} // namespace ttt::cli
