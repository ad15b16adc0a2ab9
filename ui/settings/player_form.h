#pragma once

#include "storage/game_record.h"

#include <QGroupBox>

class QComboBox;
class QLineEdit;

namespace ttt {

class PlainLabel;

/// Who plays one side: human or computer, level and name.
class PlayerForm : public QGroupBox {
    Q_OBJECT

public:
    explicit PlayerForm(Mark side);

    Player player() const;
    void setPlayer(const Player& player);
    /// The rules decide what the top level is called.
    void setRules(const Rules& rules);

private:
    void refresh();

    Player m_given;
    Rules m_rules;
    QComboBox* m_kind;
    QComboBox* m_level;
    PlainLabel* m_description;
    QLineEdit* m_name;
};

} // namespace ttt
