#pragma once

#include "formats/game_record.h"
#include "model/settings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace ttt {

class PlayerForm;

/// On OK it reports what the player changed in it, and nothing else. It is modal and made anew each
/// time, so the language never changes under it.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    /// The players on show are those of `game`.
    SettingsDialog(const Settings& settings, const GameRecord& game, QWidget* parent);

signals:
    void settingsChanged(const std::function<void(ttt::Settings&)>& change);
    void lineupChanged(const ttt::Lineup& lineup);

private:
    QWidget* playersPage();
    QWidget* generalPage();
    void load(const Settings& settings, const Lineup& lineup);
    void reportChanges();

    Settings m_given;
    Lineup m_givenLineup;
    PerMark<PlayerForm*> m_players;
    QCheckBox* m_swapSides;
    QDoubleSpinBox* m_pause;
    QDoubleSpinBox* m_thinkingTime;
    QComboBox* m_theme;
    QComboBox* m_language;
    QCheckBox* m_animation;
    QCheckBox* m_sound;
};

} // namespace ttt
