#include "ui/game/status_line.h"

#include "text/coach_text.h"
#include "text/error_text.h"
#include "text/game_text.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace ttt {

StatusLine::StatusLine(QWidget* parent)
    : QWidget(parent), m_sentence(new PlainLabel), m_note(new PlainLabel),
      m_progressBar(new QProgressBar)
{
    m_sentence->setObjectName("status");
    m_sentence->setEmphasis(1.35, QFont::DemiBold);
    m_sentence->setAlignment(Qt::AlignCenter);
    m_sentence->setMinimumWidth(1); // a long name must not widen the window
    m_note->setObjectName("note");
    m_note->setAlignment(Qt::AlignCenter);
    m_progressBar->setTextVisible(false);
    m_progressBar->setFixedSize(fontMetrics().height() * 6, 8);
    setThinkingTime(defaultThinkingTime);

    auto* column = new QVBoxLayout(this);
    auto* below = new QWidget;
    auto* row = new QHBoxLayout(below);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_sentence);
    column->addWidget(below);
    row->setContentsMargins({});
    row->setSpacing(8);
    row->addStrut(std::max(fontMetrics().lineSpacing() * 2, fontMetrics().height() + 22));
    row->addStretch(1);
    row->addWidget(m_note, 1000);
    row->addWidget(m_progressBar);
    m_playAgain = addButton(row, "playAgain");
    m_review = addButton(row, "reviewGame");
    m_showCell = addButton(row, "showCell");
    m_moveNow = addButton(row, "moveNowButton");
    m_pause = addButton(row, "pauseButton");
    m_step = addButton(row, "stepButton");
    row->addStretch(1);
    m_playAgain->setDefault(true);

    connect(m_playAgain, &QPushButton::clicked, this, &StatusLine::playAgainRequested);
    connect(m_review, &QPushButton::clicked, this, &StatusLine::reviewRequested);
    connect(m_showCell, &QPushButton::clicked, this, &StatusLine::hintRequested);
    connect(m_moveNow, &QPushButton::clicked, this, &StatusLine::moveNowRequested);
    connect(m_pause, &QPushButton::clicked, this, [this] { emit pauseRequested(!m_state.paused); });
    connect(m_step, &QPushButton::clicked, this, &StatusLine::stepRequested);

    keepTranslated(this, [this] {
        m_playAgain->setText(tr("Play again"));
        m_review->setText(tr("Review"));
        m_showCell->setText(tr("Show the cell"));
        m_moveNow->setText(tr("Move now"));
        m_step->setText(tr("Step"));
        m_progressBar->setAccessibleName(tr("Thinking time used"));
        m_refusal.clear();
        refresh();
    });
}

void StatusLine::setThinkingTime(std::chrono::milliseconds time)
{
    m_progressBar->setMaximum(static_cast<int>(time.count()));
}

void StatusLine::setState(const GameState& state)
{
    const QString before = m_sentence->text();
    if (state.game() != m_state.game() || state.thinking != m_state.thinking) {
        m_refusal.clear();
        m_longSearch = false;
        m_thinkingFor.start();
    }
    m_state = state;
    refresh();
    if (!m_unannouncedMoves.isEmpty() || m_sentence->text() != before)
        announce(this, (std::exchange(m_unannouncedMoves, {}) << sentence()).join(' '));
}

void StatusLine::setAdvice(const Advice& advice)
{
    m_advice = advice;
    m_refusal.clear();
    refresh();
    if (advice.hint)
        announce(this, note());
}

void StatusLine::noteMove(Mark side, Cell move)
{
    m_unannouncedMoves << tr("%1 played %2.").arg(GameText::mark(side), GameText::cell(move));
}

void StatusLine::showRefusal(Cell move, std::optional<MoveError> reason)
{
    const QString refusal =
        reason ? ErrorText::of(*reason, GameText::cell(move)) : tr("It is the computer’s turn.");
    announce(this, refusal);
    if (m_state.isHumansTurn()) { // at other times the sentence above says it already
        m_refusal = refusal;
        refresh();
    }
}

void StatusLine::showProgress()
{
    m_longSearch = true;
    m_progressBar->setValue(
        std::min<int>(static_cast<int>(m_thinkingFor.elapsed()), m_progressBar->maximum()));
    refresh();
}

QString StatusLine::sentence() const
{
    if (m_state.isOver())
        return GameText::outcome(m_state.game().result()->outcome, m_state.asPlayed().lineup);
    if (m_state.paused && !m_state.thinking)
        return tr("Paused");
    const Mark side = m_state.position().sideToMove();
    const QString name = GameText::playerName(m_state.lineup(), side);
    if (m_state.isComputersTurn())
        return tr("%1 is thinking…").arg(name);
    return GameText::isYou(m_state.lineup(), side) ? tr("Your turn") : tr("%1’s turn").arg(name);
}

QString StatusLine::note() const
{
    if (!m_refusal.isEmpty())
        return m_refusal;
    if (m_advice.hint)
        return m_advice.cellRevealed ? CoachText::reason(*m_advice.hint)
                                     : CoachText::idea(*m_advice.hint);
    if (m_advice.hintPending)
        return tr("Looking for a hint…");
    if (m_advice.values && !m_advice.values->value)
        return tr("The numbers are estimates, from −100 (losing) to +100 (winning).");
    const Position& position = m_state.position();
    const Rules& rules = position.rules();
    if (m_advice.values && !rules.hasNumberedCells()) // where cells may be too small for words
        return CoachText::outlook(position.sideToMove(), m_advice.values->value);
    if (rules.misere && position.winner())
        return tr("%1 made a line, which loses.").arg(GameText::mark(opponent(*position.winner())));
    if (!m_state.scored && !m_state.isComputersTurn())
        return tr("This game does not count towards the score.");
    if (!m_state.isHumansTurn())
        return {};
    return rules != Rules() && m_state.game().moveCount() < 2 ? GameText::goal(rules) : QString();
}

void StatusLine::refresh()
{
    m_sentence->setText(sentence());
    m_note->setText(note());
    m_note->setMaximumWidth(fontMetrics().horizontalAdvance(m_note->text()) + 16);
    m_note->setVisible(!m_note->text().isEmpty());
    m_playAgain->setVisible(m_state.isOver());
    m_review->setVisible(m_state.isOver() && m_state.game().moveCount() > 0);
    m_showCell->setVisible(m_advice.hint && !m_advice.cellRevealed);
    m_progressBar->setVisible(m_longSearch);
    m_moveNow->setVisible(m_longSearch);
    m_pause->setText(m_state.paused ? tr("Resume") : tr("Pause"));
    m_pause->setVisible(m_state.isWatched());
    m_step->setVisible(m_state.isWatched());
}

} // namespace ttt
