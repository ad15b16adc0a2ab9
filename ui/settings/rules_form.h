#pragma once

#include "rules/rules.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace ttt {

class PlainLabel;

/// A preset or a custom board. It cannot hold rules that are not valid.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    enum class Fields { WithPresets, BoardOnly };

    explicit RulesForm(Fields fields = Fields::WithPresets);

    Rules rules() const;
    void setRules(const Rules& rules);

signals:
    void rulesChanged(const ttt::Rules& rules);

private:
    void onFieldEdited();

    std::optional<Rules> m_fixed; ///< Of a game whose board cannot be changed.
    QComboBox* m_preset;          ///< The presets in order, then Custom.
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_lineLength;
    QCheckBox* m_misere;
    QCheckBox* m_exact;
    PlainLabel* m_goal;
};

} // namespace ttt
