#include "ui/classroom/explorer/svg_canvas.h"

#include <QFontInfo>

namespace ttt::explorer {

namespace {

QString svgNumbers(const QList<qreal>& numbers)
{
    QStringList texts;
    for (const qreal number : numbers)
        texts << QString::number(number, 'f', 1);
    return texts.join(' ');
}

} // namespace

SvgCanvas::SvgCanvas(const QRectF& view, const QSizeF& millimetres)
{
    m_xml.setAutoFormatting(true);
    m_xml.writeStartDocument();
    m_xml.writeStartElement("svg");
    m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    m_xml.writeAttribute("width", svgNumbers({millimetres.width()}) + "mm");
    m_xml.writeAttribute("height", svgNumbers({millimetres.height()}) + "mm");
    m_xml.writeAttribute("viewBox", svgNumbers({view.x(), view.y(), view.width(), view.height()}));
    m_xml.writeAttribute("font-family",
                         QString("'%1', sans-serif").arg(QFontInfo(QFont()).family()));
    m_xml.writeAttribute("text-anchor", "middle");
}

void SvgCanvas::line(const QLineF& line, const QPen& pen)
{
    QPainterPath path(line.p1());
    path.lineTo(line.p2());
    shape(path, pen, {});
}

void SvgCanvas::shape(const QPainterPath& path, const QPen& pen, const QColor& fill)
{
    QString data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        // By QPainterPath::ElementType. The last is a curve's second and third point.
        data += QLatin1Char("MLC "[element.type]) + svgNumbers({element.x, element.y});
    }
    m_xml.writeEmptyElement("path");
    m_xml.writeAttribute("d", data);
    m_xml.writeAttribute("fill", fill.isValid() ? fill.name() : "none");
    if (pen.style() == Qt::NoPen)
        return;
    m_xml.writeAttribute("stroke", pen.color().name());
    m_xml.writeAttribute("stroke-width", svgNumbers({pen.widthF()}));
    if (pen.capStyle() == Qt::RoundCap)
        m_xml.writeAttribute("stroke-linecap", "round");
    if (pen.style() != Qt::SolidLine)
        m_xml.writeAttribute("stroke-dasharray", svgNumbers({4 * pen.widthF(), 2 * pen.widthF()}));
}

void SvgCanvas::write(const QRectF& rect, const Lettering& lettering)
{
    const QFont font = lettering.fontWithin(rect.width());
    const QFontMetricsF metrics(font);
    m_xml.writeStartElement("text");
    m_xml.writeAttribute("x", svgNumbers({rect.center().x()}));
    m_xml.writeAttribute("y",
                         svgNumbers({rect.center().y() + metrics.ascent() - metrics.height() / 2}));
    m_xml.writeAttribute("font-size", QString::number(font.pixelSize()));
    m_xml.writeAttribute("font-weight", lettering.bold ? "bold" : "normal");
    m_xml.writeAttribute("fill", lettering.colour.name());
    m_xml.writeCharacters(lettering.text);
    m_xml.writeEndElement();
}

QByteArray SvgCanvas::finish()
{
    m_xml.writeEndDocument();
    return m_bytes;
}

} // namespace ttt::explorer
