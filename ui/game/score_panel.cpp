#include "ui/game/score_panel.h"

#include "ui/common/live_text.h"
#include "ui/game/player_card.h"
#include "ui/theme/icons.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QGridLayout>
#include <QPainter>
#include <QToolButton>

namespace ttt {

ScorePanel::ScorePanel(QWidget* parent)
    : QWidget(parent), m_cards{new PlayerCard(Mark::X), new PlayerCard(Mark::O)},
      m_drawsCard(new QWidget), m_draws(new QLabel)
{
    auto* caption = new PlainLabel;
    caption->setMuted();
    caption->setWordWrap(false);
    m_draws->setObjectName("draws");
    m_draws->setFont(scaledFont(font(), PlayerCard::scoreScale, QFont::Bold));
    auto* reset = new QToolButton;
    reset->setObjectName("resetScore");
    reset->setAutoRaise(true);
    reset->setIcon(iconOf(Glyph::Reset));
    connect(reset, &QToolButton::clicked, this, &ScorePanel::resetRequested);

    auto* draws = new QGridLayout(m_drawsCard);
    draws->setContentsMargins(14, 6, 6, 6);
    draws->setSpacing(0);
    draws->addWidget(caption, 0, 0, Qt::AlignCenter);
    draws->addWidget(m_draws, 1, 0, Qt::AlignCenter);
    draws->addWidget(reset, 0, 1, 2, 1);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(10);
    row->addWidget(m_cards.x, 1);
    row->addWidget(m_drawsCard);
    row->addWidget(m_cards.o, 1);
    for (const Mark side : bothMarks)
        connect(m_cards[side], &PlayerCard::playerChosen, this, &ScorePanel::playerChosen);

    keepTranslated(this, [this, caption, reset] {
        setAccessibleName(tr("Score"));
        caption->setText(tr("Draws"));
        nameIconButton(reset, tr("Reset the score"));
        showScore();
    });
}

void ScorePanel::setState(const GameState& state)
{
    for (const Mark side : bothMarks)
        m_cards[side]->setState(state);
}

void ScorePanel::setScore(const Score& score)
{
    m_score = score;
    showScore();
}

void ScorePanel::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintCard(painter, m_drawsCard->geometry(), Theme::current().surface, Theme::current().outline,
              PlayerCard::radius);
}

void ScorePanel::showScore()
{
    for (const Mark side : bothMarks)
        m_cards[side]->setWins(m_score.wins[side]);
    m_draws->setText(QLocale().toString(m_score.draws));
    updateAccessibleName(m_drawsCard, tr("%n draw(s)", nullptr, m_score.draws));
}

} // namespace ttt
