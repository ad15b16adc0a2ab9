#include "ui/settings/game_tile.h"

#include "ui/common/live_text.h"
#include "ui/theme/pictures.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace ttt {

GameTile::GameTile()
    : m_pictureSpace(new QWidget), m_name(new PlainLabel), m_rule(new PlainLabel),
      m_face(new QLabel), m_opponent(new PlainLabel), m_achievement(new PlainLabel)
{
    const int line = fontMetrics().height();
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_face->setFixedSize(QSize(line, line) * 1.25);
    m_face->setScaledContents(true);
    m_rule->setMuted();
    m_achievement->setForegroundRole(QPalette::Link);
    setTextStyle(m_achievement, TextStyle::Caption);

    auto* opponent = new QHBoxLayout;
    opponent->setSpacing(space::tight);
    opponent->addWidget(m_face);
    opponent->addWidget(m_opponent, 1);
    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->addWidget(m_name);
    texts->addWidget(m_rule);
    texts->addStretch();
    texts->addSpacing(space::tight);
    texts->addWidget(m_achievement);
    texts->addLayout(opponent);

    auto* whole = new QHBoxLayout(this);
    whole->setContentsMargins(space::medium, space::medium, space::medium, space::medium);
    whole->setSpacing(space::small);
    whole->addWidget(m_pictureSpace);
    whole->addLayout(texts, 1);
    for (QWidget* part : findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
    setPictureSize(smallPicture);
}

void GameTile::setPictureSize(int lines)
{
    const bool isLarge = lines > smallPicture;
    m_pictureSpace->setMinimumSize(QSize(lines, lines) * fontMetrics().height());
    setTextStyle(m_name, isLarge ? TextStyle::Title : TextStyle::Strong);
    static_cast<QBoxLayout*>(layout())->setDirection(isLarge ? QBoxLayout::TopToBottom
                                                             : QBoxLayout::LeftToRight);
}

void GameTile::setGame(const QString& name, const QString& rule, const BoardPicture& picture)
{
    m_name->setText(name);
    m_rule->setText(rule);
    m_picture = picture;
    m_picture.coordinates = false;
    update();
}

void GameTile::setStanding(const Standing& standing)
{
    m_face->setPixmap(characterIcon(standing.level).pixmap(m_face->size(), devicePixelRatioF()));
    m_opponent->setText(standing.caption);
    m_achievement->setText(standing.achievement);
    m_achievement->setVisible(!standing.achievement.isEmpty());
    updateAccessibleName(
        this, QString("%1. %2 %3. %4")
                  .arg(m_name->text(), m_rule->text(), standing.inFull, standing.achievement)
                  .trimmed());
}

void GameTile::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, rect(), underMouse() || hasFocus() ? Theme::current().x : QColor());
    paintBoard(painter, m_picture, m_pictureSpace->geometry());
}

void GameTile::keyPressEvent(QKeyEvent* event)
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

void GameTile::focusNeighbour(QPoint direction)
{
    const auto wayTo = [this](const QWidget* tile) {
        return tile->mapToGlobal(QPoint()) - mapToGlobal(QPoint());
    };
    // Straight ahead counts for more than near.
    const auto distanceTo = [&](const QWidget* tile) {
        const QPoint way = wayTo(tile);
        const int ahead = QPoint::dotProduct(way, direction);
        return ahead + 3 * (way.manhattanLength() - ahead);
    };
    QList<GameTile*> tiles = window()->findChildren<GameTile*>();
    tiles.removeIf([&](const GameTile* tile) {
        return !tile->isVisible() || QPoint::dotProduct(wayTo(tile), direction) <= 0;
    });
    if (!tiles.isEmpty())
        std::ranges::min(tiles, {}, distanceTo)->setFocus(Qt::TabFocusReason);
}

} // namespace ttt
