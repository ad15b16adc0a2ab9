#include "ui/window/help_window.h"

#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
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
    QPushButton* close = addButton(buttons, "close");
    close->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    close->setText(tr("Close"));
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

} // namespace ttt
