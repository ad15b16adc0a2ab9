#pragma once

#include "model/settings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace ttt {

class PlayerForm;
class RulesForm;

/// Edits a copy of the settings; nothing changes before OK. It is modal and made anew each time,
/// so the language never changes under it.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(const Settings& settings, QWidget* parent);

signals:
    void settingsChosen(const ttt::Settings& settings);

private:
    QWidget* playersPage();
    QWidget* generalPage();
    void load(const Settings& settings);
    Settings chosen() const;

    Settings m_base; ///< Supplies what the dialog has no field for.
    PerMark<PlayerForm*> m_players;
    QCheckBox* m_swapSides;
    RulesForm* m_rules;
    QDoubleSpinBox* m_pause;
    QDoubleSpinBox* m_thinkingTime;
    QComboBox* m_theme;
    QComboBox* m_language;
    QCheckBox* m_animation;
};

} // namespace ttt
