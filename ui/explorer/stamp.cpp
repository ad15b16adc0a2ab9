#include "ui/explorer/stamp.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace ttt::explorer {

void stamp(QPainter& painter, const QRectF& rect, const QString& name, const StampPainter& paint)
{
    const QTransform toPixels = painter.deviceTransform();
    const QSize size = (rect.size() * toPixels.m11()).toSize();
    const QString key = QString::asprintf("explorer %dx%d %p ", size.width(), size.height(),
                                          static_cast<const void*>(&Theme::current())) +
                        name;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter fresh(&pixmap);
        fresh.setLayoutDirection(Qt::LeftToRight);
        paint(fresh, pixmap.rect());
        fresh.end();
        QPixmapCache::insert(key, pixmap);
    }
    painter.save();
    painter.setTransform(toPixels.inverted(), true);
    painter.drawPixmap(toPixels.map(rect.topLeft()).toPoint(), pixmap);
    painter.restore();
}

} // namespace ttt::explorer
