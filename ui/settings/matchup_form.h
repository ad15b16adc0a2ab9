#pragma once

#include "model/settings.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QComboBox;
class QFormLayout;

namespace ttt {

/// The row of opponents, and apart from it the other options. Those show one game's matchup, and
/// whatever the player changes holds for whichever game is then chosen.
class MatchupForm : public QWidget {
    Q_OBJECT

public:
    /// `people` are offered as names.
    MatchupForm(Matchup shown, const QStringList& people);

    /// For the caller to place. Its layout is a QFormLayout.
    QWidget* options() const { return m_options; }
    /// A word or two on each option that is on.
    static QStringList notesOn(const Matchup& matchup);

    /// `matchup` with the player's changes.
    Matchup applyTo(Matchup matchup) const;

signals:
    void changed();

private:
    enum class Start { Me, Other, TakeTurns };

    static QString nameOf(const std::optional<TimeLimit>& limit);
    void addOpponents();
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
    std::optional<bool> m_hasFairStart;
    std::optional<int> m_clockChoice;
    std::optional<QString> m_myName;
    std::optional<QString> m_friendsName;

    QWidget* m_options;
    QFormLayout* m_form;
    QButtonGroup* m_marks = nullptr;
    QButtonGroup* m_starts = nullptr;
    QComboBox* m_myNameField = nullptr;
    QComboBox* m_friendsNameField = nullptr;
    QComboBox* m_clock;
    QCheckBox* m_match;
    QCheckBox* m_fairStart;
};

/// The side of the player who is at the chooser: the only human, or else player 1.
Mark mySideIn(const Lineup& lineup);

} // namespace ttt
