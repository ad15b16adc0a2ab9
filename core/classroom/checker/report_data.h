#pragma once

// Reports for scripts and spreadsheets. docs/checker.md describes the fields.

#include "classroom/checker/report.h"

#include <QJsonObject>

namespace ttt::check {

QJsonObject toJson(const Report& report);

/// A header, and a row for each report. No cell can be taken for a formula.
QString toCsv(const std::vector<Report>& reports);

} // namespace ttt::check
