#pragma once

#include "classroom/minimax/run_search.h"
#include "model/worker.h"
#include "ui/classroom/explorer/widgets/cards.h"

class QTableWidget;

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

/// Node counts side by side: each algorithm in each order, and each depth with each evaluation.
/// It measures only while it is shown, and fills the tables as the answers come.
class ComparePage : public Card {
    Q_OBJECT

public:
    explicit ComparePage(QWidget* parent = nullptr);

    void setProblem(const textbook::Problem& problem);
    bool isMeasuring() const { return m_worker.isBusy(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// One cell of a table.
    struct Experiment {
        QTableWidget* table;
        int row;
        int column;
        textbook::Options options;
        std::optional<textbook::Answer> answer{};
    };

    void planExperiments();
    void measure();
    void setTexts();
    void showResult(const Experiment& experiment);

    textbook::Problem m_problem;
    std::vector<Experiment> m_experiments; ///< Empty until the page is shown for this problem.
    PlainLabel* m_ordersHeading;
    QTableWidget* m_orders;
    PlainLabel* m_depthsHeading;
    QTableWidget* m_depths;
    Worker m_worker{QThread::LowPriority};
};

} // namespace ttt::explorer
