#include "ui/classroom/explorer/cached_canvas.h"

#include "ui/theme/theme.h"

#include <QPainter>
#include <QPixmapCache>

namespace ttt::explorer {

void CachedCanvas::write(const QRectF& rect, const Lettering& lettering)
{
    const QString key = QString::asprintf("%g %x %d ", lettering.size, lettering.colour.rgb(),
                                          lettering.bold ? 1 : 0);
    group(rect, key + lettering.text, [&](Canvas& fresh) { fresh.write(rect, lettering); });
}

void CachedCanvas::group(const QRectF& rect, const QString& key, const Drawing& draw)
{
    const QRectF padded = rect.adjusted(-2, -2, 2, 2); // for outlines
    const QTransform toPixels = painter().deviceTransform();
    const QSize size = (padded.size() * toPixels.m11()).toSize() + QSize(1, 1);
    const QString fullKey =
        QString::asprintf("explorer %g %dx%d %p ", toPixels.m11(), size.width(), size.height(),
                          static_cast<const void*>(&Theme::current())) +
        key;
    QPixmap pixmap;
    if (!QPixmapCache::find(fullKey, &pixmap)) {
        pixmap = QPixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter onPixmap(&pixmap);
        onPixmap.scale(toPixels.m11(), toPixels.m11());
        onPixmap.translate(-padded.topLeft());
        PainterCanvas fresh(onPixmap);
        draw(fresh);
        onPixmap.end();
        QPixmapCache::insert(fullKey, pixmap);
    }
    painter().save();
    painter().setTransform(toPixels.inverted(), true);
    painter().drawPixmap(toPixels.map(padded.topLeft()).toPoint(), pixmap);
    painter().restore();
}

} // namespace ttt::explorer
