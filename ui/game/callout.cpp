#include "ui/game/callout.h"

#include "ui/common/live_text.h"
#include "ui/theme/desktop.h"
#include "ui/theme/pictures.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QStyle>

namespace ttt {

Callout::Callout(Role role, const QString& name) : m_role(role), m_text(new PlainLabel)
{
    m_text->setObjectName(name);
    m_text->setMinimumWidth(1);
    setTextStyle(m_text, role == Role::Reward ? TextStyle::Title : TextStyle::Body);
    (new QHBoxLayout(this))->addWidget(m_text);
    leaveRoomForPicture();
    hide();

    m_entrance.setStartValue(0.0);
    m_entrance.setEndValue(1.0);
    m_entrance.setDuration(900);
    m_entrance.setEasingCurve(QEasingCurve::OutElastic);
    connect(&m_entrance, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

bool Callout::set(const QString& picture, const QString& text)
{
    if (text == m_text->text())
        return false;
    m_picture = picture;
    m_text->say(text);
    setVisible(!text.isEmpty());
    m_entrance.stop();
    if (isVisible() && m_isAnimated && !Desktop::choices().reducedMotion)
        m_entrance.start();
    update();
    return !text.isEmpty();
}

int Callout::pictureSize() const
{
    return fontMetrics().height() * (m_role == Role::Reward ? 4 : 2);
}

void Callout::leaveRoomForPicture()
{
    const int before = pictureSize() + 2 * space::medium;
    layout()->setContentsMargins(isRightToLeft() ? space::medium : before, space::small,
                                 isRightToLeft() ? before : space::medium, space::medium);
    m_text->setMinimumHeight(pictureSize());
}

void Callout::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        leaveRoomForPicture();
}

void Callout::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, rect(), m_role == Role::Reward ? gold : QColor());
    const QRect inside = rect().adjusted(space::medium, 0, -space::medium, -space::tight);
    const QRectF place = QStyle::alignedRect(layoutDirection(), Qt::AlignLeading | Qt::AlignVCenter,
                                             {pictureSize(), pictureSize()}, inside);
    QRectF square({}, place.size() * (isMoving() ? m_entrance.currentValue().toReal() : 1));
    square.moveCenter(place.center());
    paintPicture(painter, m_picture, square);
}

} // namespace ttt
