#include "ui/classroom/explorer/paper/sheet.h"

#include "ui/classroom/explorer/text/search_text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>

namespace ttt::explorer {

namespace {

// In points.
constexpr qreal pageMargin = 26;
constexpr qreal headingHeight = 76;
constexpr qreal captionHeight = 13;

/// The picture's smallest type is 12 units, and this makes it 6 points.
constexpr qreal leastLegibleScale = 0.5;
/// More than a page can hold.
constexpr int mostNodesOnAPage = 500;

Theme blackAndWhite()
{
    Theme theme = Theme::light();
    theme.window = theme.surface = Qt::white;
    theme.text = theme.x = theme.o = theme.oText = theme.good = theme.bad = Qt::black;
    theme.grid = theme.mutedText = QColor(70, 70, 70);
    return theme;
}

} // namespace

Sheet::Sheet(SharedTrace trace, Content content, std::optional<int> cutDepth,
             TreePicture::Layout layout)
    : m_trace(std::move(trace)), m_content(content), m_cutDepth(cutDepth),
      m_picture({*m_trace, m_trace->lastStep()}, layout, Rules::maxCells),
      m_paper(QLocale::system().measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                                 : QPageSize::A4)
{
}

Sheet Sheet::of(const SharedTrace& trace, Content content)
{
    const Unfolding most = unfoldingWithin(*trace, mostNodesOnAPage);
    for (int depth = most.depth;; --depth) {
        const bool isWhole = most.isWhole && depth == most.depth;
        const SharedTrace top = isWhole ? trace : textbook::recordTop(trace->problem, depth);
        const auto cutDepth = isWhole ? std::nullopt : std::optional(depth);
        Sheet sheet(top, content, cutDepth, TreePicture::Layout::OverLeaves);
        if (sheet.scale() >= leastLegibleScale)
            return sheet;
        if (depth <= 1)
            return Sheet(top, content, cutDepth, TreePicture::Layout::Wrapped);
    }
}

QSizeF Sheet::pagePoints() const
{
    return m_paper.size(QPageSize::Point).transposed();
}

qreal Sheet::scale() const
{
    const QSizeF room = pagePoints() - QSizeF(2 * pageMargin, 2 * pageMargin + headingHeight);
    const QSizeF size = m_picture.bounds().size();
    return std::min({1.5, room.width() / size.width(), room.height() / size.height()});
}

QRectF Sheet::page() const
{
    const QSizeF size = pagePoints() / scale();
    return {
        {(m_picture.bounds().width() - size.width()) / 2, -(pageMargin + headingHeight) / scale()},
        size};
}

void Sheet::paint(QPaintDevice& device) const
{
    QPainter painter(&device);
    painter.setLayoutDirection(Qt::LeftToRight);
    const qreal dots = device.width() / page().width();
    painter.scale(dots, dots);
    painter.translate(-page().topLeft());
    const TreeStyle style{blackAndWhite(), m_content};
    const qreal point = 1 / scale();
    painter.fillRect(page(), Qt::white);
    QRectF row(page().topLeft() + QPointF(pageMargin, pageMargin) * point,
               QSizeF(page().width() - 2 * pageMargin * point, captionHeight * point));
    drawLabel(painter, row, {title(), 14 * point, Qt::black, true});
    row.translate(0, 6 * point);
    for (const QString& caption : captions()) {
        row.translate(0, row.height());
        drawLabel(painter, row, {caption, 9 * point});
    }
    paintTree(painter, {*m_trace, m_trace->lastStep()}, m_picture, style, page());
    for (int layer = 0; layer < m_picture.layerCount(); ++layer) {
        QRectF gutter = m_picture.layerRect(layer);
        gutter.setWidth(TreePicture::gutter);
        if (m_picture.hasChoiceIn(layer))
            paintLayerName(painter, m_trace->problem.root, layer, style.theme, gutter);
    }
}

QByteArray Sheet::toFile(Format format) const
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == Format::Pdf) {
        QPdfWriter pdf(&file);
        pdf.setTitle(title());
        pdf.setPageLayout({m_paper, QPageLayout::Landscape, {}});
        paint(pdf);
    } else if (format == Format::Svg) {
        QSvgGenerator svg; // its unit is the point
        svg.setOutputDevice(&file);
        svg.setTitle(title());
        svg.setSize(pagePoints().toSize());
        svg.setViewBox(QRectF({}, pagePoints().toSize()));
        paint(svg);
    } else {
        constexpr int dotsPerInch = 200;
        QImage image(m_paper.sizePixels(dotsPerInch).transposed(), QImage::Format_RGB32);
        image.fill(Qt::white);
        paint(image);
        image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        image.convertToFormat(QImage::Format_Grayscale8).save(&file, "png");
    }
    return file.data();
}

QString Sheet::title() const
{
    const textbook::Options& options = m_trace->problem.options;
    QStringList parts{m_content == Content::Key ? tr("Answer key") : tr("Worksheet"),
                      SearchText::algorithm(options.algorithm), SearchText::order(options.order)};
    if (options.depth)
        parts << SearchText::depth(options.depth);
    return parts.join(" · ");
}

QStringList Sheet::captions() const
{
    const bool prunes = m_trace->problem.options.prunes();
    QStringList lines;
    if (m_content == Content::Worksheet) {
        lines << SearchText::join(
            tr("Search from left to right, and write each node’s value in its box."),
            prunes ? tr("Give α and β as they stand on leaving the node, and cross out what is "
                        "pruned when α ≥ β.")
                   : "");
    } else {
        lines << SearchText::join(
            tr("The thick line is best play."),
            prunes ? tr("α and β are as they stand on leaving the node. A bar marks each cut, and "
                        "? (v) a node that returns v but learns nothing of its value.")
                   : "");
    }
    lines << SearchText::legend(*m_trace);
    if (m_cutDepth) {
        lines
            << tr("The tree is cut at depth %1 to fit the page. Each node there counts as a leaf, "
                  "with the value of all that lies below it.")
                   .arg(*m_cutDepth);
    }
    if (m_picture.layout() == TreePicture::Layout::Wrapped)
        lines << tr("The root’s moves follow it in rows.");
    return lines;
}

} // namespace ttt::explorer
