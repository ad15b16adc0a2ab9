#pragma once

#include "ui/classroom/explorer/typed_root.h"

#include <QCoreApplication>

namespace ttt::explorer {

/// A search that shows one idea well.
struct Example {
    QString name;
    QString caption;
    WrittenProblem problem;
};

class Examples {
    Q_DECLARE_TR_FUNCTIONS(Examples)

public:
    /// In the current language.
    static std::vector<Example> all();
};

} // namespace ttt::explorer
