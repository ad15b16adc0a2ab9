#include "ui/settings/game_tile.h"

#include "ui/common/live_text.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>

namespace ttt {

GameTile::GameTile()
    : m_pictureSpace(new QWidget), m_name(new PlainLabel), m_rule(new PlainLabel),
      m_opponent(new PlainLabel), m_achievement(new PlainLabel)
{
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_pictureSpace->setFixedSize(QSize(4, 4) * fontMetrics().height());
    setEmphasis(m_name, 1.1, QFont::Bold);
    m_opponent->setMuted();
    m_achievement->setForegroundRole(QPalette::Link);

    auto* row = new QHBoxLayout(this);
    auto* texts = new QVBoxLayout;
    row->setContentsMargins(10, 8, 8, 8);
    row->setSpacing(10);
    row->addWidget(m_pictureSpace);
    row->addLayout(texts, 1);
    texts->setSpacing(1);
    texts->addStretch();
    for (PlainLabel* label : {m_name, m_rule, m_opponent, m_achievement})
        texts->addWidget(label);
    texts->addStretch();
    for (QWidget* part : findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
}

void GameTile::setGame(const QString& name, const QString& rule, const BoardPicture& picture)
{
    m_name->setText(name);
    m_rule->setText(rule);
    m_picture = picture;
    m_picture.coordinates = false;
    update();
}

void GameTile::setStanding(const QString& opponent, const QString& achievement)
{
    m_opponent->setText(opponent);
    m_achievement->setText(achievement);
    m_achievement->setVisible(!achievement.isEmpty());
    updateAccessibleName(this, QString("%1. %2 %3. %4")
                                   .arg(m_name->text(), m_rule->text(), opponent, achievement)
                                   .trimmed());
}

void GameTile::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    const bool lit = underMouse() || hasFocus();
    QPainter painter(this);
    paintCard(painter, rect(), underMouse() ? theme.tint(theme.x) : theme.surface,
              lit ? theme.x : theme.outline, 12, lit ? 2.5 : 1);
    paintBoard(painter, m_picture, m_pictureSpace->geometry());
}

void GameTile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace ttt
