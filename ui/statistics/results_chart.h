#pragma once

#include "storage/statistics.h"

#include <QWidget>

namespace ttt {

/// A bar each for one pairing's wins, draws and losses, and a row of its latest results.
/// Between equals, such as two humans, it takes no side: each has a bar in their own colour.
class ResultsChart : public QWidget {
    Q_OBJECT

public:
    ResultsChart();

    void setStatistics(const PairingStatistics& statistics);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList rowNames() const;
    QColor colourOf(GameResult result) const;

    PairingStatistics m_pairing;
    std::array<int, 3> m_counts{}; ///< In the order of GameResult.
};

/// Whether the results are naturally told from one side: a human's against a computer.
bool isOneSided(const PairingStatistics& pairing);

} // namespace ttt
