#pragma once

#include "model/settings.h"

#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QFormLayout;
class QSpinBox;

namespace ttt {

/// A custom board. It cannot hold rules that are not valid.
class RulesForm : public QWidget {
    Q_OBJECT

public:
    explicit RulesForm(const Rules& rules);

    Rules rules() const;

private:
    void limitLineLength();

    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_lineLength;
    QCheckBox* m_misere;
    QCheckBox* m_exact;
};

/// One game's clock, match and fair start, and a custom game's board. It holds them as a draft,
/// and changes nothing by itself.
class GameOptions : public QWidget {
    Q_OBJECT

public:
    /// With `board`, the board can be changed too.
    GameOptions(const Matchup& matchup, const std::optional<Rules>& board);

    /// A word or two on each option that is on.
    static QStringList notesOn(const Matchup& matchup);

    /// `matchup` with these options.
    Matchup applyTo(Matchup matchup) const;
    std::optional<Rules> board() const;

signals:
    void playRequested();

private:
    enum Timing : std::uint8_t { NoClock, EachMove, WholeGame };

    void addClock(const std::optional<TimeLimit>& limit);
    void showClockFields();

    QFormLayout* m_form;
    RulesForm* m_board = nullptr;
    QButtonGroup* m_timing;
    QSpinBox* m_seconds;
    QSpinBox* m_minutes;
    QSpinBox* m_increment;
    QCheckBox* m_match;
    QCheckBox* m_fairStart;
};

} // namespace ttt
