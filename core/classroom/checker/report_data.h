#pragma once

// Report cards as files: JSON (see docs/terminal.md), CSV and web pages (docs/teaching.md).

#include "classroom/checker/report.h"

#include <QJsonObject>

namespace ttt::check {

QJsonObject toJson(const Report& report);

/// The names of a game's checks, and then of any others that these cards have.
QStringList checksOf(const std::vector<Report>& reports);

/// A header, and a row for each report, of which there is at least one. No cell can be taken for a
/// formula.
QString toCsv(const std::vector<Report>& reports);

/// Saves each student's card and its evidence into `folder`, as a web page with their name. Gives
/// a sentence if one could not be written.
std::optional<QString> saveFeedback(const std::vector<Report>& reports, const QString& folder);

} // namespace ttt::check
