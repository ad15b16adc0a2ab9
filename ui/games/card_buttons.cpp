#include "ui/games/card_buttons.h"

#include "players/player_text.h"
#include "ui/common/live_text.h"
#include "ui/theme/pictures.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QStyleOptionToolButton>

namespace ttt {

GameButton::GameButton()
    : m_pictureSpace(new QWidget), m_name(new PlainLabel), m_rule(new PlainLabel),
      m_action(new PlainLabel), m_record(new PlainLabel)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setTextStyle(m_name, TextStyle::Title);
    m_rule->setMuted();
    m_record->setMuted();
    setTextStyle(m_record, TextStyle::Caption);
    m_action->setForegroundRole(QPalette::Link);
    setTextStyle(m_action, TextStyle::Strong);

    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->addWidget(m_name);
    texts->addWidget(m_rule);
    texts->addStretch();
    texts->addWidget(m_action);
    texts->addWidget(m_record);
    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(space::tight, space::tight, space::tight, space::tight);
    whole->setSpacing(space::medium);
    whole->addWidget(m_pictureSpace);
    whole->addLayout(texts, 1);
    for (QWidget* part : findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void GameButton::setGame(const QString& name, const QString& rule, const BoardPicture& picture)
{
    m_name->setText(name);
    m_rule->setText(rule);
    m_picture = picture;
    m_picture.coordinates = false;
    m_pictureSpace->setFixedSize(QSize(7, 7) * fontMetrics().height());
    update();
}

void GameButton::setStanding(const QString& action, const QString& record)
{
    m_action->setText(action);
    m_record->setText(record);
    updateAccessibleName(
        this, QString("%1. %2 %3. %4").arg(m_name->text(), m_rule->text(), action, record));
}

void GameButton::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    if (underMouse() || hasFocus())
        paintCard(painter, rect(), theme.tint(theme.x), theme.x, radius::control, 2);
    paintBoard(painter, m_picture, m_pictureSpace->geometry());
}

void GameButton::keyPressEvent(QKeyEvent* event)
{
    switch (event->key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: click(); break;
    case Qt::Key_Left: focusNeighbour({-1, 0}); break;
    case Qt::Key_Right: focusNeighbour({1, 0}); break;
    case Qt::Key_Up: focusNeighbour({0, -1}); break;
    case Qt::Key_Down: focusNeighbour({0, 1}); break;
    default: QAbstractButton::keyPressEvent(event);
    }
}

void GameButton::focusNeighbour(QPoint direction)
{
    const auto wayTo = [this](const QWidget* other) {
        return other->mapToGlobal(QPoint()) - mapToGlobal(QPoint());
    };
    // Straight ahead counts for more than near.
    const auto distanceTo = [&](const QWidget* other) {
        const QPoint way = wayTo(other);
        const int ahead = QPoint::dotProduct(way, direction);
        return ahead + 3 * (way.manhattanLength() - ahead);
    };
    QList<GameButton*> others = window()->findChildren<GameButton*>();
    others.removeIf([&](const GameButton* other) {
        return !other->isVisible() || QPoint::dotProduct(wayTo(other), direction) <= 0;
    });
    if (!others.isEmpty())
        std::ranges::min(others, {}, distanceTo)->setFocus(Qt::TabFocusReason);
}

OpponentButton::OpponentButton(std::optional<Level> level) : m_level(level)
{
    setIcon(characterIcon(level));
    setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    setAutoRaise(true);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setTextStyle(this, TextStyle::Caption);
}

void OpponentButton::setStanding(const Rules& rules, bool hasStar, bool isUsualOpponent)
{
    m_hasStar = hasStar;
    m_isUsualOpponent = isUsualOpponent;
    setIconSize(QSize(5, 5) * fontMetrics().height() / 2);
    if (m_level) {
        const QString name = PlayerText::characterInFull(*m_level, rules);
        setText(PlayerText::character(*m_level) + '\n' + PlayerText::level(*m_level, rules));
        setToolTip(PlayerText::levelDescription(*m_level, rules));
        updateAccessibleName(this, hasStar ? tr("%1, star earned").arg(name) : name);
    } else {
        setText(tr("A friend") + '\n' + PlayerText::playerType({}, rules));
    }
    update();
}

void OpponentButton::initStyleOption(QStyleOptionToolButton* option) const
{
    QToolButton::initStyleOption(option);
    option->state.setFlag(QStyle::State_On, m_isUsualOpponent);
}

void OpponentButton::paintEvent(QPaintEvent* event)
{
    QToolButton::paintEvent(event);
    if (!m_level)
        return;
    const qreal face = iconSize().width();
    const qreal size = face * (m_hasStar ? 0.6 : 0.4);
    QRectF square(0, 0, size, size);
    square.moveCenter({(width() + face) / 2 + 1, face * 0.35});
    QPainter painter(this);
    paintPicture(painter, m_hasStar ? "star" : "no_star", square, Theme::current().grid);
}

} // namespace ttt
