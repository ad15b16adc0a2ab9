#pragma once

#include "storage/statistics.h"

#include <QWidget>

namespace ttt {

/// A bar each for one pairing's wins, draws and losses, and a row of its latest results.
class ResultsChart : public QWidget {
    Q_OBJECT

public:
    ResultsChart();

    void setStatistics(const PairingStatistics& statistics);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    static QStringList rowNames();

    std::array<int, 3> m_counts{};    ///< In the order of GameResult.
    std::vector<GameResult> m_latest; ///< Oldest first.
};

} // namespace ttt
