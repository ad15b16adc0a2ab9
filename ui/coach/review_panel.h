#pragma once

#include "model/reviewer.h"
#include "storage/game_record.h"
#include "ui/common/side_window.h"

#include <QTimer>

class QProgressBar;
class QTreeWidget;

namespace ttt {

class BoardWidget;
class PlainLabel;
class ValueGraph;

/// Steps through a game with each move graded and explained. It works on a copy.
class ReviewWindow : public SideWindow {
    Q_OBJECT

public:
    ReviewWindow(GameRecord record, bool animated, QWidget* parent);

public slots:
    /// Plays the moves one after another. Any other step stops it.
    void replay();

signals:
    void retryRequested(const ttt::Position& position);

private:
    void addStepButtons(QBoxLayout* column);
    void replayNextMove();
    void setTexts();
    void showReview();
    void showCurrentMove();
    void goTo(int movesPlayed);
    int current() const;

    GameRecord m_record;
    Reviewer m_reviewer;
    QTimer m_replay;
    bool m_stepped = false; ///< Until the player steps, a finished review shows its turning point.

    BoardWidget* m_board;
    PlainLabel* m_heading;
    PlainLabel* m_summary;
    QProgressBar* m_progress;
    QPushButton* m_cancel = nullptr;
    ValueGraph* m_graph;
    QTreeWidget* m_list; ///< Row n is the position after n moves.
    PlainLabel* m_explanation;
    QPushButton* m_previous = nullptr;
    QPushButton* m_play = nullptr;
    QPushButton* m_next = nullptr;
    QPushButton* m_retry = nullptr;
};

} // namespace ttt
