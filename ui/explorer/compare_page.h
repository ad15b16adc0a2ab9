#pragma once

#include "learn/search/comparison.h"
#include "model/worker.h"
#include "ui/explorer/card.h"

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

class EffortBar;

/// A bar chart of the work that each algorithm does. Every figure in it is a label, which is all
/// that a screen reader needs. It searches only while it is shown.
class ComparePage : public Card {
    Q_OBJECT

public:
    explicit ComparePage(QWidget* parent = nullptr);

    void setPosition(const Position& position);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Row {
        PlainLabel* name = nullptr;
        PlainLabel* idea = nullptr;
        PlainLabel* nodes = nullptr;
        PlainLabel* time = nullptr;
        EffortBar* bar = nullptr;
    };

    QLayout* newRow(Algorithm algorithm);
    void measure();
    void showEfforts();
    QString summary() const;

    PlainLabel* m_heading;
    std::vector<Row> m_rows; ///< In the order of allAlgorithms.
    Position m_position;
    std::vector<textbook::Effort> m_efforts; ///< Empty until they are measured.
    Worker m_worker;
};

} // namespace ttt::explorer
