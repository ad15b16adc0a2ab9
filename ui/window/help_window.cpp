#include "ui/window/help_window.h"

#include "text/strategy_text.h"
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

QString numberedList(const QStringList& items)
{
    QString html;
    for (const QString& item : items)
        html += "<li>" + item.toHtmlEscaped() + "</li>";
    return "<ol>" + html + "</ol>";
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

HelpWindow::HelpWindow(const std::function<Page()>& write, qreal heightInLines, QWidget* parent)
    : SideWindow(parent)
{
    auto* text = new QTextBrowser;

    text->document()->setDocumentMargin(16);

    auto* column = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    column->addWidget(text);
    column->addLayout(buttons);
    buttons->addStretch();
    QPushButton* close = addButton(buttons, "close");
    close->setDefault(true);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);

    keepTranslated(this, [this, write, text, close] {
        const Page page = write();
        setWindowTitle(page.title);
        text->setAccessibleName(page.title);
        text->setHtml(page.html);
        close->setText(tr("Close"));
    });
    resizeInLines(this, 31, heightInLines);
}

HelpWindow* HelpWindow::howToPlay(QWidget* parent)
{
    const auto write = [] {
        return Page{
            tr("How to Play"),
            section(
                tr("The game"),
                tr("X and O take turns to mark an empty cell, and X goes first. Three in a row "
                   "wins: across, down or diagonally. If the board fills up first, it’s a draw.")) +
                section(tr("Choosing your opponent"),
                        tr("Click the word under a player’s name to put a human or the computer on "
                           "that side. Perfect never loses, so a draw against it is a good result. "
                           "To win some games, try Easy or Medium.")) +
                section(tr("How never to lose"), StrategyText::introduction()) +
                numberedList(StrategyText::rules()) +
                section(
                    tr("Getting better"),
                    tr("The Learn menu has hints, a review of each game and practice positions. "
                       "Its Search Explorer shows how the computer thinks, and Check My Program "
                       "finds the fault in a tic-tac-toe that you have written.")) +
                section(tr("Other games"),
                        tr("Click the game’s name above the board to choose another game, play a "
                           "friend or start a match. Your game is saved after every move."))};
    };
    return new HelpWindow(write, 33, parent);
}

HelpWindow* HelpWindow::shortcuts(const QList<QAction*>& actions, QWidget* parent)
{
    const auto write = [actions] {
        KeyRows menus;
        for (const QAction* action : actions) {
            if (!action->shortcut().isEmpty())
                menus.append({action->shortcut().toString(QKeySequence::NativeText),
                              withoutMnemonic(action->text())});
        }
        return Page{
            tr("Keyboard Shortcuts"),
            keyTable(tr("On the board"),
                     {{tr("Arrow keys"), tr("Move from cell to cell")},
                      {tr("Enter or Space"), tr("Play the cell")},
                      {"1–9", tr("Play a cell of the 3×3 board, in reading order")},
                      {tr("Numeric keypad"), tr("Play the cell in the same place as the key")}}) +
                keyTable(tr("In the main window"), menus) +
                keyTable(tr("In a review"), {{tr("Arrow keys"), tr("Step through the moves")},
                                             {"Esc", tr("Go back to the game")}}) +
                keyTable(tr("In the other windows"),
                         {{"Tab", tr("Go to the next control")}, {"Esc", tr("Close the window")}})};
    };
    return new HelpWindow(write, 35, parent);
}

HelpWindow* HelpWindow::about(QWidget* parent)
{
    const auto write = [] {
        const QString icon = "<p><img src=':/icons/tictactoe-256.png' width='72' height='72'></p>";
        return Page{
            tr("About Tic-Tac-Toe"),
            "<center>" + icon +
                section(tr("Tic-Tac-Toe %1").arg(QCoreApplication::applicationVersion()),
                        tr("A quick game, a patient coach and a clear view of minimax.")) +
                "<p>" +
                tr("Free software under the MIT licence. Built with Qt %1, which is under the "
                   "GNU LGPL 3.")
                    .arg(qVersion()) +
                "</p></center>"};
    };
    return new HelpWindow(write, 18, parent);
}

} // namespace ttt
