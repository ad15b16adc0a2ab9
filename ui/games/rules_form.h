#pragma once

#include "rules/rules.h"

#include <QWidget>

class QCheckBox;
class QSpinBox;

namespace ttt {

/// A custom board. It cannot hold rules that are not valid.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    RulesForm();

    Rules rules() const;
    void setRules(const Rules& rules);

private:
    void limitLineLength();

    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_lineLength;
    QCheckBox* m_misere;
    QCheckBox* m_exact;
};

} // namespace ttt
