#pragma once

#include "model/settings.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;

namespace ttt {

/// The opponent, the marks and who starts, each one click away. It shows one game's matchup, and
/// whatever the player changes in it holds for whichever game is then chosen.
class MatchupForm : public QWidget {
    Q_OBJECT

public:
    /// `people` are offered as names. `rules` decide what the top level is called.
    MatchupForm(Matchup shown, const Rules& rules, const QStringList& people);

    /// `matchup` with the player's changes.
    Matchup applyTo(Matchup matchup) const;

signals:
    void changed();

private:
    enum class Start { Me, Other, TakeTurns };

    QButtonGroup* addChoices(const QString& label, const QStringList& texts,
                             const QStringList& names);
    QComboBox* addName(const QString& label, const QString& objectName, const QStringList& people,
                       std::optional<QString>& edited);
    void refresh();

    Matchup m_shown;
    // Each is empty until the player touches it.
    std::optional<int> m_opponent; ///< A level, or after the last of them a friend.
    std::optional<Mark> m_mark;
    std::optional<Start> m_start;
    std::optional<bool> m_isMatch;
    std::optional<QString> m_myName;
    std::optional<QString> m_friendsName;

    QFormLayout* m_form;
    QButtonGroup* m_opponents = nullptr;
    QButtonGroup* m_marks = nullptr;
    QButtonGroup* m_starts = nullptr;
    QComboBox* m_myNameField = nullptr;
    QComboBox* m_friendsNameField = nullptr;
    QCheckBox* m_match;
};

/// The side of the player who is at the chooser: the only human, or else player 1.
Mark mySideIn(const Lineup& lineup);

} // namespace ttt
