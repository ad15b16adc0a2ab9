#include "ui/game/player_card.h"

#include "players/player_text.h"
#include "rules/game_text.h"
#include "ui/board/board_picture.h"
#include "ui/common/live_text.h"
#include "ui/theme/style.h"

#include <QGridLayout>
#include <QPainter>

namespace ttt {

namespace {

/// Shortens a long name rather than widen the window.
class ElidedLabel : public PlainLabel {
public:
    ElidedLabel() { setWordWrap(false); }
    QSize minimumSizeHint() const override
    {
        return {fontMetrics().height() * 3, fontMetrics().height()};
    }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const QRect area = rect().adjusted(5, 0, -5, 0);
        QPainter(this).drawText(area, Qt::AlignLeading | Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

/// A square of about two lines of text.
class PortraitSpace : public QWidget {
public:
    QSize sizeHint() const override { return QSize(5, 5) * fontMetrics().height() / 2; }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

} // namespace

/// The time left, after a bar that empties with it.
class ClockFace : public QLabel {
public:
    explicit ClockFace(Mark side) : m_side(side)
    {
        setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        setTextStyle(this, TextStyle::Strong);
    }

    void setClock(const Clock& clock, const Game& game)
    {
        const Clock::Duration left = clock.left(game, m_side);
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
        setText(QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')));
        m_share = std::min(1.0, std::chrono::duration<qreal>(left) / clock.limit.time);
        m_isShort = clock.isShort(game, m_side);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& theme = Theme::current();
        const qreal thickness = fontMetrics().height() / 3.0;
        QRectF bar(space::tight, (height() - thickness) / 2,
                   width() - fontMetrics().horizontalAdvance("00:00") - space::small, thickness);
        QPainter painter(this);
        paintCard(painter, bar, theme.window, theme.outline, thickness / 2);
        bar.setWidth(bar.width() * m_share);
        const QColor colour = m_isShort ? theme.bad : theme.of(m_side);
        if (bar.width() >= 1)
            paintCard(painter, bar, colour, colour, thickness / 2);
        painter.setPen(m_isShort ? theme.bad : theme.text);
        painter.drawText(rect(), alignment() | Qt::AlignAbsolute, text());
    }

private:
    Mark m_side;
    qreal m_share = 1;
    bool m_isShort = false;
};

PlayerCard::PlayerCard(Mark side)
    : m_side(side), m_portraitSpace(new PortraitSpace), m_name(new ElidedLabel),
      m_type(new ElidedLabel), m_wins(new QLabel), m_clock(new ClockFace(side))
{
    const QString suffix = GameText::mark(side);
    m_name->setObjectName("name" + suffix);
    setTextStyle(m_name, TextStyle::Strong);
    m_wins->setObjectName("wins" + suffix);
    setTextStyle(m_wins, TextStyle::Display);
    m_clock->setObjectName("clock" + suffix);

    m_type->setObjectName("type" + suffix);
    m_type->setMuted();
    setObjectName("player" + suffix);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setToolTip(tr("Change the players"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(space::small, space::small, space::medium, space::small);
    grid->setSpacing(0);
    grid->addWidget(m_portraitSpace, 0, 0, 2, 1);
    grid->addWidget(m_name, 0, 1);
    grid->addWidget(m_type, 1, 1);
    grid->addWidget(m_wins, 0, 2, 2, 1);
    grid->addWidget(m_clock, 2, 0, 1, 3);
    grid->setColumnStretch(1, 1);
    m_wins->setAlignment(Qt::AlignCenter);
    showTexts();
}

void PlayerCard::setState(const GameState& state, std::optional<int> wins)
{
    m_state = state;
    m_winCount = state.match() ? (*state.match())[m_side] : wins;
    showTexts();
    update();
}

void PlayerCard::paintEvent(QPaintEvent*)
{
    const bool isLit =
        m_side == (m_state.isOver() ? m_state.winner() : m_state.position().sideToMove());
    QPainter painter(this);
    paintPanel(painter, rect(), isLit ? Theme::current().of(m_side) : QColor());
    if (underMouse() || hasFocus())
        paintCard(painter, rect().adjusted(1, 0, -1, -space::tight), Qt::transparent,
                  Theme::current().text, radius::card, 2);
    paintPortrait(painter);
}

/// A level's character wears its mark as a badge. Anybody else is shown by the mark alone.
void PlayerCard::paintPortrait(QPainter& painter) const
{
    const qreal size = m_portraitSpace->sizeHint().width();
    QRectF square(0, 0, size, size);
    square.moveCenter(QRectF(m_portraitSpace->geometry()).center());
    if (const Player& player = m_state.lineup()[m_side]; player.kind == PlayerKind::Computer) {
        paintPicture(painter, keyOf(player.level), square.translated(0, -size / 16), {}, mood());
        square.setTopLeft(square.center());
        square.translate(size / 12, size / 12);
        paintCard(painter, square, Theme::current().surface, Theme::current().outline, size / 4);
    }
    paintSide(painter, m_side, square, GameText::hasStones(m_state.game().rules()));
}

Mood PlayerCard::mood() const
{
    if (const auto winner = m_state.winner())
        return winner == m_side ? Mood::Glad : Mood::Sorry;
    const bool isToMove = m_state.position().sideToMove() == m_side;
    return m_state.thinking && isToMove ? Mood::Thinking : Mood::Calm;
}

void PlayerCard::showTexts()
{
    const QString mark = GameText::side(m_side, m_state.game().rules());
    const QString name = PlayerText::playerName(m_state.lineup(), m_side);
    const QString type = PlayerText::playerType(m_state.lineup()[m_side], m_state.game().rules());
    m_name->setText(name);
    m_wins->setText(m_winCount ? QLocale().toString(*m_winCount) : "–");
    m_type->setText(type);

    const int wins = m_winCount.value_or(0);
    const QString standing = m_state.match() ? tr("%1, %2: %n win(s) in this match", nullptr, wins)
                                             : tr("%1, %2: %n win(s)", nullptr, wins);
    updateAccessibleName(this, standing.arg(mark, name));
    m_clock->setVisible(m_state.clock.has_value());
    if (m_state.clock)
        m_clock->setClock(*m_state.clock, m_state.game());
}

} // namespace ttt
