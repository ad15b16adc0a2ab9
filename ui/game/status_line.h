#pragma once

#include "model/coach.h"
#include "model/game_state.h"

#include <QElapsedTimer>
#include <QIcon>
#include <QWidget>

class QProgressBar;
class QPushButton;

namespace ttt {

class Callout;
class PlainLabel;
struct Lesson;

/// One sentence on how the game stands. Below it come a note, any reward, what the opponent says,
/// whichever buttons the moment calls for, and last one offer.
class StatusLine : public QWidget {
    Q_OBJECT

public:
    enum class Star { None, Earned, MissedByHelp };

    StatusLine();

    void setThinkingTime(std::chrono::milliseconds time);
    void setAnimated(bool animated);
    /// Whether the finished game has won the opponent's star, or would have done without help.
    void setStar(Star star);
    /// An empty `text` withdraws the offer.
    void setOffer(const QString& text, const QIcon& icon = {}, std::function<void()> accept = {});
    /// Who plays next, for when that is not those who finished this game.
    void setNextLineup(const Lineup& lineup);
    /// The keys of the lessons that need not be shown again.
    void setLessonsTaught(const QStringList& keys);
    bool showsRefusal() const { return !m_refusal.isEmpty(); }

public slots:
    void setState(const ttt::GameState& state);
    void setAdvice(const ttt::Advice& advice);
    void noteMove(ttt::Mark side, ttt::Cell move);
    void showRefusal(ttt::Cell move, std::optional<ttt::MoveError> reason);
    /// For screen readers. Others see the clock turn red.
    void warnOfTime(std::chrono::milliseconds left);
    /// Only a long search reports progress. It then gets a bar and a button.
    void showProgress();

signals:
    void playAgainRequested();
    void reviewRequested();
    void hintRequested();
    void moveNowRequested();
    void pauseRequested(bool paused);
    void stepRequested();
    void drawAgreed();
    void starShown();
    /// The player has moved with this lesson on show.
    void lessonTaught(const QString& key);

private:
    QString sentence() const;
    QString note() const;
    /// Empty if there is none, or no human to read it.
    Lesson lesson() const;
    QString noteOnResult() const;
    void announceState();
    void showCallouts();
    QString remark(Level level) const;
    void refresh();

    GameState m_state;
    Advice m_advice;
    std::optional<Lineup> m_nextLineup;
    std::function<void()> m_acceptOffer;
    bool m_nobodyCanWin = false; ///< And more than two moves are left, so a draw is offered.
    Star m_star = Star::None;
    QString m_refusal;
    QStringList m_lessonsTaught;
    QStringList m_unannouncedMoves;
    bool m_longSearch = false;
    int m_gamesEnded = 0;
    QElapsedTimer m_thinkingFor;

    PlainLabel* m_sentence;
    PlainLabel* m_note;
    Callout* m_starReward;
    Callout* m_cupReward;
    Callout* m_remark;
    QProgressBar* m_progressBar;
    QPushButton* m_playAgain;
    QPushButton* m_review;
    QPushButton* m_showCell;
    QPushButton* m_moveNow;
    QPushButton* m_pause;
    QPushButton* m_step;
    QPushButton* m_finish;
    QPushButton* m_offer;
};

} // namespace ttt
