#pragma once

#include "classroom/checker/report.h"

namespace ttt::check {

/// Saves each student's card and its evidence into `folder`, as a web page with their name. Gives
/// a sentence if one could not be written.
std::optional<QString> saveFeedback(const std::vector<Report>& reports, const QString& folder);

} // namespace ttt::check
