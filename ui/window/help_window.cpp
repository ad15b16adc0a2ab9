#include "ui/window/help_window.h"

#include "coach/kind_text.h"
#include "rules/game_text.h"
#include "ui/board/annotations.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QEvent>
#include <QPainter>
#include <QPushButton>
#include <QTextBrowser>

namespace ttt {

namespace {

QString section(const QString& heading, const QString& text)
{
    return QString("<h3>%1</h3><p>%2</p>").arg(heading.toHtmlEscaped(), text.toHtmlEscaped());
}

using KeyRows = QList<std::pair<QString, QString>>;

QString keyTable(const QString& heading, const KeyRows& rows)
{
    QString html =
        QString("<h3>%1</h3><table width='100%' cellpadding='2'>").arg(heading.toHtmlEscaped());
    for (const auto& [keys, meaning] : rows) {
        html += QString("<tr><td width='38%'><b>%1</b></td><td>%2</td></tr>")
                    .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
    }
    return html + "</table>";
}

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

HelpWindow::HelpWindow(QSize sizeInLines, QWidget* parent)
    : SideWindow(parent), m_text(new QTextBrowser)
{
    m_text->document()->setDocumentMargin(16);

    auto* column = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    column->addWidget(m_text);
    column->addLayout(buttons);
    buttons->addStretch();
    QPushButton* close = addButton(buttons, "close", tr("Close"));
    close->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    resizeInLines(this, sizeInLines.width(), sizeInLines.height());
}

void HelpWindow::showPage(const Page& page)
{
    setWindowTitle(page.title);
    m_text->setAccessibleName(page.title);
    for (int index = 0; index < page.pictures.size(); ++index)
        m_text->document()->addResource(QTextDocument::ImageResource,
                                        QString("picture%1").arg(index), page.pictures[index]);
    m_text->setHtml(page.html);
}

HelpWindow* HelpWindow::shortcuts(const QList<QAction*>& actions, QWidget* parent)
{
    KeyRows menus;
    for (const QAction* action : actions) {
        if (!action->shortcut().isEmpty())
            menus.append({action->shortcut().toString(QKeySequence::NativeText),
                          withoutMnemonic(action->text())});
    }
    auto* window = new HelpWindow({31, 35}, parent);
    window->showPage(
        Page{tr("Keyboard Shortcuts"),
             keyTable(tr("On the board"),
                      {{tr("Arrow keys"), tr("Move from cell to cell")},
                       {tr("Enter or Space"), tr("Play the cell")},
                       {"1–9", tr("Play a cell of the 3×3 board, in reading order")},
                       {tr("Numeric keypad"), tr("Play the cell in the same place as the key")}}) +
                 keyTable(tr("In the main window"), menus) +
                 keyTable(tr("In a review"), {{tr("Arrow keys"), tr("Step through the moves")},
                                              {"M", tr("Go to the next mistake")},
                                              {"Esc", tr("Go back to the game")}}) +
                 keyTable(tr("In the other windows"), {{"Tab", tr("Go to the next control")},
                                                       {"Esc", tr("Close the window")}})});
    return window;
}

HelpWindow* HelpWindow::about(QWidget* parent)
{
    const QString icon = "<p><img src=':/icons/tictactoe-256.png' width='72' height='72'></p>";
    auto* window = new HelpWindow({31, 18}, parent);
    window->showPage(
        Page{tr("About Tic-Tac-Toe"),
             "<center>" + icon +
                 section(tr("Tic-Tac-Toe %1").arg(QCoreApplication::applicationVersion()),
                         tr("A quick game, a patient coach and a clear view of minimax.")) +
                 "<p>" +
                 tr("Free software under the MIT licence. Built with Qt %1, which is under the "
                    "GNU LGPL 3.")
                     .arg(qVersion()) +
                 "</p></center>"});
    return window;
}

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
