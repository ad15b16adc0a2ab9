#include "ui/game/score_panel.h"

#include "ui/common/live_text.h"
#include "ui/game/player_card.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QGridLayout>
#include <QPainter>

namespace ttt {

ScorePanel::ScorePanel(QWidget* parent)
    : QWidget(parent), m_cards{new PlayerCard(Mark::X), new PlayerCard(Mark::O)},
      m_drawsCard(new QWidget), m_draws(new QLabel), m_grid(new QGridLayout(this))
{
    auto* caption = new PlainLabel;
    caption->setMuted();
    caption->setWordWrap(false);
    m_draws->setObjectName("draws");
    setEmphasis(m_draws, PlayerCard::scoreScale, QFont::Bold);

    auto* draws = new QVBoxLayout(m_drawsCard);
    draws->setContentsMargins(16, 6, 16, 6);
    draws->setSpacing(0);
    draws->addStretch();
    draws->addWidget(caption, 0, Qt::AlignCenter);
    draws->addWidget(m_draws, 0, Qt::AlignCenter);
    draws->addStretch();

    m_grid->setContentsMargins({});
    m_grid->setSpacing(10);
    setStacked(false);
    for (const Mark side : bothMarks) {
        connect(m_cards[side], &PlayerCard::playerChosen, this, &ScorePanel::playerChosen);
        connect(m_cards[side], &PlayerCard::programRequested, this, &ScorePanel::programRequested);
        connect(m_cards[side], &PlayerCard::swapRequested, this, &ScorePanel::swapRequested);
    }

    keepTranslated(this, [this, caption] {
        setAccessibleName(tr("Score"));
        caption->setText(tr("Draws"));
        showScore();
    });
}

void ScorePanel::setStacked(bool stacked)
{
    for (QWidget* card : std::array<QWidget*, 3>{m_cards.x, m_drawsCard, m_cards.o})
        m_grid->removeWidget(card);
    m_grid->addWidget(m_cards.x, 0, 0);
    m_grid->addWidget(m_drawsCard, 0, 1, stacked ? 2 : 1, 1);
    m_grid->addWidget(m_cards.o, stacked ? 1 : 0, stacked ? 0 : 2);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(2, stacked ? 0 : 1);
}

void ScorePanel::setPeople(const QStringList& people)
{
    for (const Mark side : bothMarks)
        m_cards[side]->setPeople(people);
}

void ScorePanel::setState(const GameState& state)
{
    for (const Mark side : bothMarks)
        m_cards[side]->setState(state);
}

void ScorePanel::setScore(const std::optional<Score>& score)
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
        m_cards[side]->setWins(m_score ? std::optional(m_score->wins[side]) : std::nullopt);
    m_draws->setText(m_score ? QLocale().toString(m_score->draws) : "–");
    updateAccessibleName(m_drawsCard, tr("%n draw(s)", nullptr, m_score.value_or(Score()).draws));
}

} // namespace ttt
