#pragma once

#include "formats/game_record.h"

#include <QGroupBox>

class QComboBox;
class QLineEdit;

namespace ttt {

class PlainLabel;

/// Who plays one side: human or computer, level and name.
class PlayerForm : public QGroupBox {
    Q_OBJECT

public:
    /// The rules decide what the top level is called. `people` are offered as a name is typed.
    PlayerForm(Mark side, const Rules& rules, const QStringList& people);

    Player player() const;
    void setPlayer(const Player& player);
    /// The level to start from if this side is given to the computer.
    void offerLevel(Level level);

signals:
    void levelChosen(ttt::Level level);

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
