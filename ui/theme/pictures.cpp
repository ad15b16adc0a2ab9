#include "ui/theme/pictures.h"

#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace ttt {

namespace {

class PictureEngine : public QIconEngine {
public:
    explicit PictureEngine(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new PictureEngine(m_name); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        painter->save();
        painter->setOpacity(mode == QIcon::Disabled ? 0.35 : 1);
        if (QApplication::isRightToLeft())
            painter->setTransform({-1, 0, 0, 1, 2.0 * rect.x() + rect.width(), 0}, true);
        paintPicture(*painter, m_name, rect, Theme::current().text);
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QString m_name;
};

} // namespace

void paintPicture(QPainter& painter, const QString& name, const QRectF& square,
                  const QColor& colour, Mood mood)
{
    constexpr std::array groups{"calm", "thinking", "glad", "sorry"};
    QFile file(":/pictures/" + name + ".svg");
    QString svg = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    svg.replace("currentColor", colour.name())
        .replace(R"(id="calm")", R"(id="calm" display="none")")
        .remove(
            QString(R"(id="%1" display="none")").arg(groups.at(static_cast<std::size_t>(mood))));
    QSvgRenderer(svg.toUtf8()).render(&painter, square);
}

QIcon iconOf(const QString& name)
{
    return QIcon(new PictureEngine(name));
}

} // namespace ttt
