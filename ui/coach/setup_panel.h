#pragma once

#include "model/coach.h"
#include "ui/common/side_window.h"

namespace ttt {

class BoardWidget;
class PlainLabel;

/// Lets the player click any marks onto a board, and says whether a game could reach them.
class SetupWindow : public SideWindow {
    Q_OBJECT

public:
    SetupWindow(const Position& initial, QWidget* parent);

signals:
    void playRequested(const ttt::Position& position);

private:
    void cycle(Cell cell);
    void showMarks();
    void showAdvice();

    Rules m_rules;
    Marks m_marks;
    Coach m_coach;
    Advice m_advice;

    BoardWidget* m_board;
    PlainLabel* m_verdict;
    PlainLabel* m_outlook;
    QPushButton* m_analyse = nullptr;
    QPushButton* m_play = nullptr;
};

} // namespace ttt
