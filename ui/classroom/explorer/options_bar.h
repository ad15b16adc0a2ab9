#pragma once

#include "classroom/minimax/problem.h"

#include <QWidget>

class QComboBox;

namespace ttt::explorer {

/// The choice of algorithm, move order, depth limit and evaluation.
class OptionsBar : public QWidget {
    Q_OBJECT

public:
    explicit OptionsBar(QWidget* parent = nullptr);

    textbook::Options options() const;
    /// Shows the problem's options, less those that do not apply to its root. Emits nothing.
    void setProblem(const textbook::Problem& problem);

signals:
    void changed();

private:
    void setTexts();

    QComboBox* m_algorithm;
    QComboBox* m_order;
    QComboBox* m_depth; ///< No limit, then each depth from 1.
    QComboBox* m_evaluation;
};

} // namespace ttt::explorer
