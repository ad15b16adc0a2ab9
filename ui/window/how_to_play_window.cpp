#include "ui/window/how_to_play_window.h"

#include "coach/kind_text.h"
#include "rules/game_text.h"
#include "ui/board/annotations.h"
#include "ui/common/live_text.h"

#include <QEvent>
#include <QPainter>

namespace ttt {

namespace {

QImage imageOf(const Diagram& diagram, bool stones, int side, qreal pixelRatio)
{
    BoardPicture picture = BoardPicture::of(diagram.position, diagram.lastMove);
    picture.coordinates = false;
    picture.stones = stones;
    picture.features.forbidden = diagram.forbidden;
    picture.annotations = annotationsOf(diagram.shown);
    picture.annotations.suggested = diagram.shown.cells;

    QImage image(QSize(side, side) * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintBoard(painter, picture, QRectF(2, 2, side - 4, side - 4));
    return image;
}

} // namespace

HowToPlayWindow::HowToPlayWindow(const Rules& rules, bool stones, QWidget* parent)
    : HelpWindow({37, 42}, parent), m_rules(rules), m_stones(stones)
{
    showPage(page());
}

void HowToPlayWindow::setGame(const Rules& rules, bool stones)
{
    if (rules == m_rules && stones == m_stones)
        return;
    m_rules = rules;
    m_stones = stones;
    showPage(page());
}

void HowToPlayWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange && isVisible()) // the pictures follow the theme
        showPage(page());
    HelpWindow::changeEvent(event);
}

HelpWindow::Page HowToPlayWindow::page() const
{
    const Guide guide = m_rules.kind->words().guide(m_rules);
    Page page{tr("How to Play")};
    addFigures(page, GameText::rules(m_rules), guide.rules);
    addFigures(page, tr("Ideas that win"), guide.ideas);
    if (!guide.recipe.isEmpty()) {
        page.html += QString("<h2>%1</h2><p>%2</p><ol>")
                         .arg(tr("How never to lose").toHtmlEscaped(),
                              guide.recipeIntroduction.toHtmlEscaped());
        for (const QString& step : guide.recipe)
            page.html += "<li>" + step.toHtmlEscaped() + "</li>";
        page.html += "</ol>";
    }
    page.html += QString("<h2>%1</h2><p>%2</p>")
                     .arg(tr("Getting better").toHtmlEscaped(),
                          tr("Hint gives you an idea, and then the cell. After a game, Review "
                             "shows where it turned. “Choose a game” has easier and harder "
                             "opponents, and other games.")
                              .toHtmlEscaped());
    return page;
}

void HowToPlayWindow::addFigures(Page& page, const QString& heading,
                                 const std::vector<Figure>& figures) const
{
    page.html += "<h2>" + heading.toHtmlEscaped() + "</h2><table cellspacing='0' cellpadding='6'>";
    for (const Figure& figure : figures) {
        const int sideInLines = figure.diagram.position.rules().width > 5 ? 11 : 7;
        const int side = fontMetrics().height() * sideInLines;
        page.html += QString("<tr><td><img src='picture%1' width='%2' height='%2'></td>"
                             "<td valign='middle'><h3>%3</h3><p>%4</p></td></tr>")
                         .arg(QString::number(page.pictures.size()), QString::number(side),
                              figure.title.toHtmlEscaped(), figure.text.toHtmlEscaped());
        page.pictures << imageOf(figure.diagram, m_stones, side, devicePixelRatio());
    }
    page.html += "</table>";
}

} // namespace ttt
