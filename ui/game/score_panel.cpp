#include "ui/game/score_panel.h"

#include "ui/common/live_text.h"
#include "ui/game/player_card.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QGridLayout>
#include <QPainter>

namespace ttt {

ScorePanel::ScorePanel(Session& session)
    : m_session(session), m_cards{new PlayerCard(Mark::X), new PlayerCard(Mark::O)},
      m_middleCard(new QWidget), m_caption(new PlainLabel), m_draws(new QLabel),
      m_grid(new QGridLayout(this))
{
    m_caption->setMuted();
    m_caption->setWordWrap(false);
    setTextStyle(m_caption, TextStyle::Caption);
    m_draws->setObjectName("draws");
    setTextStyle(m_draws, TextStyle::Display);

    auto* middle = new QVBoxLayout(m_middleCard);
    middle->setContentsMargins(space::medium, 0, space::medium, space::small);
    middle->setSpacing(0);
    middle->addStretch();
    middle->addWidget(m_caption, 0, Qt::AlignCenter);
    middle->addWidget(m_draws, 0, Qt::AlignCenter);
    middle->addStretch();

    m_grid->setContentsMargins({});
    m_grid->setSpacing(space::small);
    setStacked(false);
    for (const Mark side : bothMarks)
        connect(m_cards[side], &PlayerCard::clicked, this,
                [this, side] { emit playerClicked(side); });
    connect(&session, &Session::changed, this, &ScorePanel::showSession);
    connect(&session, &Session::settingsChanged, this, &ScorePanel::showSession);
    connect(&session.game(), &GameModel::clockTicked, this, &ScorePanel::showSession);
    setAccessibleName(tr("Score"));
    showSession();
}

void ScorePanel::setStacked(bool stacked)
{
    for (QWidget* card : std::array<QWidget*, 3>{m_cards.x, m_middleCard, m_cards.o})
        m_grid->removeWidget(card);
    m_grid->addWidget(m_cards.x, 0, 0);
    m_grid->addWidget(m_middleCard, 0, 1, stacked ? 2 : 1, 1);
    m_grid->addWidget(m_cards.o, stacked ? 1 : 0, stacked ? 0 : 2);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(2, stacked ? 0 : 1);
}

void ScorePanel::paintEvent(QPaintEvent*)
{
    const GameState& state = m_session.state();
    QPainter painter(this);
    paintPanel(painter, m_middleCard->geometry(), state.endsMatch() ? gold : QColor());
    if (state.match()) {
        QRectF square(0, 0, m_draws->height(), m_draws->height());
        square.moveCenter(QRectF(m_draws->geometry()).center() + m_middleCard->pos());
        paintPicture(painter, "cup", square);
    }
}

void ScorePanel::showSession()
{
    const GameState& state = m_session.state();
    const std::optional<Score> score = m_session.score();
    for (const Mark side : bothMarks)
        m_cards[side]->setState(state, score ? std::optional(score->wins[side]) : std::nullopt);

    if (state.match()) {
        m_caption->setText(tr("First to %1").arg(GameState::winsInAMatch));
        m_draws->setText(" ");
        updateAccessibleName(m_middleCard, m_caption->text());
    } else {
        m_caption->setText(tr("Draws"));
        m_draws->setText(score ? QLocale().toString(score->draws) : "–");
        updateAccessibleName(m_middleCard,
                             tr("%n draw(s)", nullptr, score.value_or(Score()).draws));
    }
    update();
}

} // namespace ttt
