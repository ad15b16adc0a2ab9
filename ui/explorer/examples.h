#pragma once

#include "learn/search/search.h"

#include <QString>

namespace ttt::explorer {

/// A position that shows one idea well.
struct Example {
    QString name;
    QString lesson;
    Position position;
    Algorithm algorithm; ///< The one that the lesson is about.
};

/// In the order to learn from, and in the current language.
std::vector<Example> examples();

} // namespace ttt::explorer
