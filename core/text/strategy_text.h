#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace ttt {

/// How never to lose the classic game. A test plays these words against every line.
class StrategyText {
    Q_DECLARE_TR_FUNCTIONS(StrategyText)

public:
    static QString introduction();
    /// In order: the first that can be followed decides the move.
    static QStringList rules();
};

} // namespace ttt
