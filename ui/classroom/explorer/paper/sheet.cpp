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
constexpr qreal nameLineHeight = 28;
constexpr qreal titleHeight = 22;
constexpr qreal captionLine = 13;

/// This makes the box for a value 7 mm high.
constexpr qreal leastWritableScale = 0.6;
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

Sheet::Sheet(SharedTrace trace, Content content, std::optional<int> number,
             std::optional<int> cutDepth, TreePicture::Layout layout)
    : m_trace(std::move(trace)), m_content(content), m_number(number), m_cutDepth(cutDepth),
      m_picture({*m_trace, m_trace->lastStep()}, layout, Rules::maxCells, {},
                TreePicture::Medium::Paper)
{
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    m_page = QPageLayout(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4),
                         QPageLayout::Portrait, {});
    const qreal upright = scale();
    m_page.setOrientation(QPageLayout::Landscape);
    if (upright > scale())
        m_page.setOrientation(QPageLayout::Portrait);
}

Sheet Sheet::of(const SharedTrace& trace, Content content, std::optional<int> number)
{
    const Unfolding most = unfoldingWithin(*trace, mostNodesOnAPage);
    for (int depth = most.depth;; --depth) {
        const bool isWhole = most.isWhole && depth == most.depth;
        const SharedTrace top = isWhole ? trace : textbook::recordTop(trace->problem, depth);
        const auto cutDepth = isWhole ? std::nullopt : std::optional(depth);
        Sheet sheet(top, content, number, cutDepth, TreePicture::Layout::OverLeaves);
        if (sheet.scale() >= leastWritableScale)
            return sheet;
        if (depth <= 1)
            return {top, content, number, cutDepth, TreePicture::Layout::Wrapped};
    }
}

QRectF Sheet::room() const
{
    const int captionLines = m_page.orientation() == QPageLayout::Portrait ? 6 : 4;
    const qreal heading = nameLineHeight + titleHeight + captionLines * captionLine;
    return QRectF({}, pagePoints())
        .adjusted(pageMargin, pageMargin + heading, -pageMargin, -pageMargin);
}

qreal Sheet::scale() const
{
    const QSizeF size = m_picture.bounds().size();
    return std::min({1.3, room().width() / size.width(), room().height() / size.height()});
}

void Sheet::paint(QPainter& painter) const
{
    const qreal dotsPerPoint = painter.device()->width() / pagePoints().width();
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setTransform(QTransform::fromScale(dotsPerPoint, dotsPerPoint));
    painter.fillRect(QRectF({}, pagePoints()), Qt::white);
    paintHeading(painter);

    painter.translate(room().center().x(), room().top());
    painter.scale(scale(), scale());
    painter.translate(-m_picture.bounds().center().x(), 0);
    const TreeStyle style{blackAndWhite(), m_content};
    paintTree(painter, {*m_trace, m_trace->lastStep()}, m_picture, style, m_picture.bounds());
    for (int layer = 0; layer < m_picture.layerCount(); ++layer) {
        QRectF gutter = m_picture.layerRect(layer);
        gutter.setWidth(TreePicture::gutter);
        if (m_picture.hasChoiceIn(layer))
            paintLayerName(painter, m_trace->problem.root, layer, style.theme, gutter);
    }
}

void Sheet::paintHeading(QPainter& painter) const
{
    const QRectF name(pageMargin, pageMargin, room().width(), nameLineHeight);
    const QRectF heading(name.bottomLeft(), QSizeF(name.width(), titleHeight));
    drawLabel(painter, heading, {title(), 14, Qt::black, true});

    QFont font = painter.font();
    font.setBold(false);
    font.setPixelSize(9);
    painter.setFont(font);
    painter.drawText(QRectF(heading.bottomLeft(), room().topRight()),
                     Qt::AlignHCenter | Qt::TextWordWrap | Qt::TextDontClip, captions().join('\n'));
    if (m_content == Content::Worksheet) {
        font.setPixelSize(12);
        painter.setFont(font);
        painter.drawText(name, Qt::AlignLeft | Qt::TextDontClip,
                         tr("Name: %1").arg(QString(36, '_')));
    }
}

QByteArray Sheet::toPdf(const std::vector<Sheet>& sheets)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&file);
    pdf.setTitle(sheets.front().title());
    QPainter painter;
    for (const Sheet& sheet : sheets) {
        pdf.setPageLayout(sheet.m_page); // it applies to the page that is begun next
        if (painter.isActive())
            pdf.newPage();
        else
            painter.begin(&pdf);
        sheet.paint(painter);
    }
    painter.end();
    return file.data();
}

QByteArray Sheet::toSvg() const
{
    QBuffer file;
    QSvgGenerator svg; // its unit is the point
    svg.setOutputDevice(&file);
    svg.setTitle(title());
    svg.setSize(pagePoints().toSize());
    svg.setViewBox(QRectF({}, pagePoints().toSize()));
    QPainter painter(&svg);
    paint(painter);
    painter.end();
    return file.data();
}

QByteArray Sheet::toPng() const
{
    constexpr int dotsPerInch = 200;
    QImage image(m_page.fullRectPixels(dotsPerInch).size(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paint(painter);
    painter.end();
    image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    QBuffer file;
    image.convertToFormat(QImage::Format_Grayscale8).save(&file, "png");
    return file.data();
}

QString Sheet::title() const
{
    const textbook::Options& options = m_trace->problem.options;
    QString name = m_content == Content::Key ? tr("Answer key") : tr("Worksheet");
    if (m_number)
        name += ' ' + QString::number(*m_number);
    QStringList parts{name, SearchText::algorithm(options.algorithm),
                      SearchText::order(options.order)};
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
