#include "ui/classroom/explorer/paper/sheet.h"

#include "ui/classroom/explorer/text/search_text.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace ttt::explorer {

namespace {

// In points.
constexpr qreal pageMargin = 26;
constexpr qreal nameLineHeight = 28;
constexpr qreal titleHeight = 22;
constexpr qreal captionLine = 13;

/// This makes the box for a value 5 mm high.
constexpr qreal leastWritableScale = 0.42;
/// More than a page can hold.
constexpr int mostNodesOnAPage = 200;

Theme blackAndWhite()
{
    Theme theme = Theme::light();
    theme.window = theme.surface = Qt::white;
    theme.text = theme.x = theme.o = theme.oText = theme.good = theme.bad = Qt::black;
    theme.grid = theme.mutedText = QColor(70, 70, 70);
    return theme;
}

} // namespace

bool Sheet::fits(const textbook::SharedTrace& trace)
{
    return unfoldingWithin(*trace, mostNodesOnAPage).isWhole &&
           Sheet(trace, Content::Worksheet, 1).scale() >= leastWritableScale;
}

Sheet::Sheet(textbook::SharedTrace trace, Content content, int number)
    : m_trace(std::move(trace)), m_content(content), m_number(number),
      m_picture({*m_trace, m_trace->lastStep()}, TreePicture::Layout::OverLeaves, Rules::maxCells,
                {}, TreePicture::Medium::Paper)
{
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    m_page = QPageLayout(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4),
                         QPageLayout::Portrait, {});
    const qreal upright = scale();
    m_page.setOrientation(QPageLayout::Landscape);
    if (upright > scale())
        m_page.setOrientation(QPageLayout::Portrait);
}

QRectF Sheet::room() const
{
    const int captionLines = m_page.orientation() == QPageLayout::Portrait ? 6 : 4;
    const qreal heading = nameLineHeight + titleHeight + captionLines * captionLine;
    return QRectF({}, pageSize())
        .adjusted(pageMargin, pageMargin + heading, -pageMargin, -pageMargin);
}

qreal Sheet::scale() const
{
    const QSizeF size = m_picture.bounds().size();
    return std::min({1.3, room().width() / size.width(), room().height() / size.height()});
}

void Sheet::paint(QPainter& painter) const
{
    const qreal dotsPerPoint = painter.device()->width() / pageSize().width();
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setTransform(QTransform::fromScale(dotsPerPoint, dotsPerPoint));
    painter.fillRect(QRectF({}, pageSize()), Qt::white);
    paintHeading(painter);

    painter.translate(room().center().x(), room().top());
    painter.scale(scale(), scale());
    painter.translate(-m_picture.bounds().center().x(), 0);
    paintTree(painter, {*m_trace, m_trace->lastStep()}, m_picture, {blackAndWhite(), m_content},
              m_picture.bounds());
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
                     Qt::AlignHCenter | Qt::TextWordWrap | Qt::TextDontClip,
                     instructions() + '\n' + SearchText::legend(*m_trace));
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

QString Sheet::title() const
{
    const textbook::Options& options = m_trace->problem.options;
    const QString name = m_content == Content::Key ? tr("Answer key") : tr("Worksheet");
    QStringList parts{name + ' ' + QString::number(m_number),
                      SearchText::algorithms().at(static_cast<int>(options.algorithm)),
                      SearchText::orders().at(static_cast<int>(options.order))};
    if (options.depth)
        parts << SearchText::depth(options.depth);
    return parts.join(" · ");
}

QString Sheet::instructions() const
{
    const bool prunes = m_trace->problem.options.prunes();
    if (m_content == Content::Key) {
        return SearchText::join(
            tr("The thick line is best play."),
            prunes ? tr("α and β are as they stand on leaving the node. A bar marks each cut.")
                   : "");
    }
    return SearchText::join(
        tr("Search from left to right, and write each node’s value in its box."),
        prunes ? tr("Give α and β as they stand on leaving the node, and cross out what is pruned "
                    "when α ≥ β.")
               : "");
}

} // namespace ttt::explorer
