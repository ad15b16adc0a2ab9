#pragma once

#include "model/session.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace ttt {

class PlayerForm;

/// The one form that sets the players, and the preferences. It changes nothing until OK, and then
/// the players only if they were edited. It is modal, and made anew each time.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    /// The players on show are those of the session's game. `session` outlives the dialog.
    SettingsDialog(Session& session, QWidget* parent);

    void focusPlayer(Mark side);

private:
    QWidget* playersPage();
    QWidget* generalPage();
    void load(const Settings& settings, const Lineup& lineup);
    void swapSides();
    void apply();

    Session& m_session;
    Rules m_rules;
    Lineup m_givenLineup;
    int m_givenStarter = 0; ///< Its place in the list.
    PerMark<PlayerForm*> m_players;
    bool m_isSwapped = false; ///< As in Lineup.
    QComboBox* m_starter;
    QDoubleSpinBox* m_pause;
    QDoubleSpinBox* m_thinkingTime;
    QComboBox* m_theme;
    QComboBox* m_language;
    QCheckBox* m_animation;
    QCheckBox* m_sound;
    QCheckBox* m_stones;
};

} // namespace ttt
