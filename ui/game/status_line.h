#pragma once

#include "model/coach.h"
#include "model/game_state.h"

#include <QElapsedTimer>
#include <QWidget>

class QProgressBar;
class QPushButton;

namespace ttt {

class PlainLabel;

/// One sentence on how the game stands. Below it, in space that is kept free so that the board
/// never jumps, come a note and whichever buttons the moment calls for.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    explicit StatusLine(QWidget* parent = nullptr);

    void setThinkingTime(std::chrono::milliseconds time);

public slots:
    void setState(const ttt::GameState& state);
    void setAdvice(const ttt::Advice& advice);
    void noteMove(ttt::Mark side, ttt::Cell move);
    void showRefusal(ttt::Cell move, std::optional<ttt::MoveError> reason);
    /// Only a long search reports progress. It then gets a bar and a button.
    void showProgress();

signals:
    void playAgainRequested();
    void reviewRequested();
    void hintRequested();
    void moveNowRequested();
    void pauseRequested(bool paused);
    void stepRequested();

private:
    QString sentence() const;
    QString note() const;
    void refresh();

    GameState m_state;
    Advice m_advice;
    QString m_refusal;
    QStringList m_unannouncedMoves;
    bool m_longSearch = false;
    QElapsedTimer m_thinkingFor;

    PlainLabel* m_sentence;
    PlainLabel* m_note;
    QProgressBar* m_progressBar;
    QPushButton* m_playAgain;
    QPushButton* m_review;
    QPushButton* m_showCell;
    QPushButton* m_moveNow;
    QPushButton* m_pause;
    QPushButton* m_step;
};

} // namespace ttt
