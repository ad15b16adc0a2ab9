#pragma once

#include "model/coach.h"
#include "ui/game/activity.h"

class QPushButton;

namespace ttt {

class PlainLabel;

/// A position that waits to be played, analysed or explored. Clicks change its marks, and it says
/// whether a game could reach them.
class SetupPanel : public Activity {
    Q_OBJECT

public:
    /// `lineup` is who would play it.
    SetupPanel(const Position& initial, Lineup lineup);

    QString title() const override { return tr("Set up a position"); }
    Scene scene() const override;
    void chooseCell(Cell cell) override;
    void applySettings(const Settings& settings) override;

signals:
    void playRequested(const ttt::GameRecord& record);
    void exploreRequested(const ttt::Position& position);

private:
    Expected<Position, PositionError> position() const;
    void showMarks();
    void showAdvice();

    Rules m_rules;
    Marks m_marks;
    Mark m_first;
    Lineup m_lineup;
    Coach m_coach;
    Advice m_advice;
    bool m_valuesAsked = false; ///< By the menu's Show Move Values.

    PlainLabel* m_verdict;
    PlainLabel* m_outlook;
    QPushButton* m_analyse = nullptr;
    QPushButton* m_explore = nullptr;
    QPushButton* m_play = nullptr;
};

} // namespace ttt
