#include "ui/game/status_line.h"

#include "coach/coach_text.h"
#include "coach/kind_text.h"
#include "formats/error_text.h"
#include "players/player_text.h"
#include "rules/game_text.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/game/callout.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace ttt {

StatusLine::StatusLine()
    : m_sentence(new PlainLabel), m_note(new PlainLabel),
      m_starReward(new Callout(Callout::Role::Reward, "star")),
      m_cupReward(new Callout(Callout::Role::Reward, "cup")),
      m_remark(new Callout(Callout::Role::Remark, "remark")), m_progressBar(new QProgressBar)
{
    m_sentence->setObjectName("status");
    setTextStyle(m_sentence, TextStyle::Title);
    m_note->setObjectName("note");
    for (PlainLabel* label : {m_sentence, m_note}) {
        label->setAlignment(Qt::AlignCenter);
        label->setMinimumWidth(1); // a long name must not widen the panel
    }
    m_progressBar->setAccessibleName(tr("Thinking time used"));
    m_progressBar->setTextVisible(false);
    m_progressBar->setFixedSize(fontMetrics().height() * 6, 8);
    setThinkingTime(defaultThinkingTime);

    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(space::small);
    for (QWidget* part : QWidgetList{m_sentence, m_note, m_cupReward, m_starReward, m_remark})
        column->addWidget(part);
    column->addLayout(row);
    m_offer = addButton(column, "offer", tr("Suggestion"));
    m_offer->setMinimumWidth(1);
    m_offer->hide();
    row->addStretch();
    row->addWidget(m_progressBar);
    m_playAgain = addButton(row, "playAgain");
    m_review = addButton(row, "reviewGame", tr("Review"));
    m_showCell = addButton(row, "showCell", tr("Show the cell"));
    m_moveNow = addButton(row, "moveNowButton", tr("Move now"));
    m_pause = addButton(row, "pauseButton");
    m_step = addButton(row, "stepButton", tr("Step"));
    m_finish = addButton(row, "finishGame", tr("Call it a draw"));
    row->addStretch();
    m_playAgain->setDefault(true);

    connect(m_playAgain, &QPushButton::clicked, this, &StatusLine::playAgainRequested);
    connect(m_review, &QPushButton::clicked, this, &StatusLine::reviewRequested);
    connect(m_showCell, &QPushButton::clicked, this, &StatusLine::hintRequested);
    connect(m_moveNow, &QPushButton::clicked, this, &StatusLine::moveNowRequested);
    connect(m_pause, &QPushButton::clicked, this, [this] { emit pauseRequested(!m_state.paused); });
    connect(m_step, &QPushButton::clicked, this, &StatusLine::stepRequested);
    connect(m_finish, &QPushButton::clicked, this, &StatusLine::drawAgreed);
    connect(m_offer, &QPushButton::clicked, this, [this] {
        const auto accept = m_acceptOffer; // it may withdraw the offer
        accept();
    });
    refresh();
}

void StatusLine::setThinkingTime(std::chrono::milliseconds time)
{
    m_progressBar->setMaximum(static_cast<int>(time.count()));
}

void StatusLine::setAnimated(bool animated)
{
    m_starReward->setAnimated(animated);
    m_cupReward->setAnimated(animated);
}

void StatusLine::setStar(Star star)
{
    m_star = star;
    refresh();
    showCallouts();
}

void StatusLine::setOffer(const QString& text, const QIcon& icon, std::function<void()> accept)
{
    m_acceptOffer = std::move(accept);
    m_offer->setVisible(!text.isEmpty());
    if (!text.isEmpty()) {
        m_offer->setText(text);
        m_offer->setIcon(icon);
        m_offer->setIconSize(QSize(3, 3) * fontMetrics().height() / 2);
    }
}

void StatusLine::setNextLineup(const Lineup& lineup)
{
    m_nextLineup = lineup;
    refresh();
}

void StatusLine::setLessonsTaught(const QStringList& keys)
{
    m_lessonsTaught = keys;
    refresh();
}

void StatusLine::setState(const GameState& state)
{
    const QString before = m_sentence->text();
    if (state.game() != m_state.game() || state.thinking != m_state.thinking) {
        m_refusal.clear();
        m_longSearch = false;
        m_thinkingFor.start();
    }
    if (state.isOver() && !m_state.isOver())
        ++m_gamesEnded;
    m_state = state;
    m_nobodyCanWin =
        state.position().legalMoves().size() > 2 && !state.isOver() && state.position().isDead();
    refresh();
    if (!m_unannouncedMoves.isEmpty() || m_sentence->text() != before)
        announceState();
    showCallouts();
}

void StatusLine::announceState()
{
    QStringList news = std::exchange(m_unannouncedMoves, {}) << sentence();
    const QString more = m_state.isOver()
                             ? PlayerText::ending(m_state.record)
                             : m_state.game().rules().kind->words().situation(m_state.position());
    if (!more.isEmpty() && !news.back().back().isPunct())
        news.back() += '.'; // for a pause in the speech
    news << more;
    if (const Lesson shown = lesson(); !shown.key.isEmpty())
        news << shown.text;
    announce(this, news.join(' ').simplified());
}

void StatusLine::setAdvice(const Advice& advice)
{
    m_advice = advice;
    m_refusal.clear();
    refresh();
    if (advice.hint && advice.cellRevealed) // for whoever cannot see it
        announce(this, note() + ' ' + tr("Play %1.").arg(toText(advice.hint->move.cell)));
    else if (advice.hint)
        announce(this, note());
}

void StatusLine::noteMove(Mark side, Cell move)
{
    m_unannouncedMoves
        << tr("%1 played %2.").arg(GameText::side(side, m_state.game().rules()), toText(move));
    if (const Lesson shown = lesson(); !shown.key.isEmpty() && note() == shown.text) {
        m_lessonsTaught << shown.key;
        emit lessonTaught(shown.key);
    }
}

void StatusLine::showRefusal(Cell move, std::optional<MoveError> reason)
{
    const QString refusal =
        reason ? ErrorText::refusal(*reason, move) : tr("It is the computer’s turn.");
    // Whoever cannot see the lit board or the faded mark is told where it is.
    announce(this,
             (refusal + ' ' + m_state.game().rules().kind->words().situation(m_state.position()))
                 .trimmed());
    if (m_state.isHumansTurn()) { // at other times the sentence above says it already
        m_refusal = refusal;
        refresh();
    }
}

void StatusLine::warnOfTime(std::chrono::milliseconds left)
{
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    announce(this, tr("%n second(s) left.", nullptr, static_cast<int>(seconds)));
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
    if (m_state.endsMatch()) {
        const Mark winner = *m_state.winner();
        const PerMark<int> wins = *m_state.match();
        const QString score = QString("%1–%2").arg(wins[winner]).arg(wins[opponent(winner)]);
        return PlayerText::isYou(m_state.lineup(), winner)
                   ? tr("You win the match, %1!").arg(score)
                   : tr("%1 wins the match, %2!")
                         .arg(PlayerText::playerName(m_state.lineup(), winner), score);
    }
    if (m_state.awaitsOpening())
        return tr("Finding a balanced opening…");
    if (const auto result = m_state.game().result())
        return PlayerText::outcome(result->outcome, m_state.lineup());
    if (m_state.playerToMove().isAbsent())
        return tr("%1 is not running").arg(PlayerText::name(m_state.playerToMove().name));
    if (m_state.paused && !m_state.thinking)
        return tr("Paused");
    const Mark side = m_state.position().sideToMove();
    const QString name = PlayerText::playerName(m_state.lineup(), side);
    if (m_state.isComputersTurn())
        return tr("%1 is thinking…").arg(name);
    return PlayerText::isYou(m_state.lineup(), side) ? tr("Your turn") : tr("%1’s turn").arg(name);
}

QString StatusLine::note() const
{
    if (!m_refusal.isEmpty())
        return m_refusal;
    if (m_state.isOver())
        return noteOnResult();
    if (m_state.playerToMove().isAbsent())
        return tr("A saved game never starts a program. Choose who plays this side.");
    if (m_advice.hint)
        return CoachText::idea(*m_advice.hint);
    if (m_advice.hintPending)
        return tr("Looking for a hint…");
    if (m_nobodyCanWin)
        return tr("Nobody can win any more.");
    // On the 3×3 board the cells have room to say it in words.
    if (m_advice.values && !m_state.game().rules().hasNumberedCells()) {
        const QString key = CoachText::valuesKey(*m_advice.values);
        const auto value = m_advice.values->value;
        return value ? CoachText::outlook(m_state.position(), value) + ' ' + key : key;
    }
    if (const QString rule = lesson().text; !rule.isEmpty())
        return rule;
    if (!m_state.scored && !m_state.isComputersTurn())
        return tr("This game does not count towards the score.");
    return {};
}

Lesson StatusLine::lesson() const
{
    if (!m_state.isHumansTurn())
        return {};
    const Game& game = m_state.game();
    return game.rules().kind->words().nextLesson(game, m_lessonsTaught).value_or(Lesson());
}

QString StatusLine::noteOnResult() const
{
    if (const QString ending = PlayerText::ending(m_state.record); !ending.isEmpty()) {
        constexpr int longestDetail = 160;
        return (ending + '\n' + m_state.forfeitDetail.simplified().left(longestDetail)).trimmed();
    }
    if (!m_state.scored)
        return tr("This game does not count towards the score.");
    if (m_star == Star::MissedByHelp)
        return tr("Do that without help to earn the star.");
    if (m_state.isVisit && m_nextLineup && m_nextLineup != m_state.lineup())
        return tr("Next game: %1.").arg(PlayerText::players(*m_nextLineup, m_state.game().rules()));
    return {};
}

/// Only in a game that a lone human plays from its start. The greeting stays until they move.
QString StatusLine::remark(Level level) const
{
    const Lineup& lineup = m_state.lineup();
    const Rules& rules = m_state.game().rules();
    if (!lineup.hasHuman() || m_state.isVisit || !m_state.scored)
        return {};
    if (!m_state.isOver())
        return m_state.hasMovesToLose ? QString() : PlayerText::greeting(level, rules);
    const Value decided = m_state.winner() == lineup.ownSide() ? Value::Win : Value::Loss;
    const Value result = m_state.winner() ? decided : Value::Draw;
    return PlayerText::farewell(level, rules, result, m_gamesEnded);
}

void StatusLine::showCallouts()
{
    const Lineup& lineup = m_state.lineup();
    if (!m_state.endsMatch() || !lineup[*m_state.winner()].isHuman())
        m_cupReward->clear();
    else if (PlayerText::isYou(lineup, *m_state.winner()))
        m_cupReward->set("cup", tr("The cup is yours!"));
    else
        m_cupReward->set(
            "cup",
            tr("The cup goes to %1!").arg(PlayerText::playerName(lineup, *m_state.winner())));

    const std::optional<Level> level = lineup.computersLevel();
    if (level)
        m_remark->set(keyOf(*level), remark(*level));
    else
        m_remark->clear();

    if (m_star != Star::Earned || !level || !m_state.isOver())
        m_starReward->clear();
    else if (m_starReward->set("star",
                               tr("You earned %1’s star!").arg(PlayerText::character(*level))))
        emit starShown();
}

void StatusLine::refresh()
{
    m_sentence->setText(sentence());
    m_sentence->setForegroundRole(m_state.endsMatch() ? QPalette::Link : QPalette::WindowText);
    m_note->setText(note());
    m_finish->setVisible(m_nobodyCanWin && !m_advice.hint);
    m_playAgain->setText(m_state.matchBefore && !m_state.endsMatch() ? tr("Next game")
                                                                     : tr("Play again"));
    m_note->setVisible(!m_note->text().isEmpty());
    m_playAgain->setVisible(m_state.isOver());
    m_review->setVisible(m_state.isOver() && m_state.game().moveCount() > 0);
    m_showCell->setVisible(m_advice.hint && !m_advice.cellRevealed);
    m_progressBar->setVisible(m_longSearch);
    m_moveNow->setVisible(m_longSearch);
    m_pause->setText(m_state.paused ? tr("Resume") : tr("Pause"));
    m_pause->setVisible(m_state.isWatched() || m_state.paused);
    m_step->setVisible(m_state.isWatched());
}

} // namespace ttt
