#include "ui/statistics/statistics_window.h"

#include "formats/error_text.h"
#include "rules/game_text.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/statistics/progress_page.h"
#include "ui/theme/pictures.h"
#include "ui/theme/scale.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QEvent>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

namespace ttt {

namespace {

/// As wide as their content with some air, though not as wide as a very long name.
void fitColumns(QHeaderView* header)
{
    const int line = header->fontMetrics().height();
    header->resizeSections(QHeaderView::ResizeToContents);
    for (int column = 0; column + 1 < header->count(); ++column)
        header->resizeSection(column, std::min(header->sectionSize(column) + line, line * 12));
}

/// A table on a raised card, in place of its own square frame.
class TableCard : public QWidget {
public:
    explicit TableCard(QAbstractItemView* table)
    {
        table->setFrameShape(QFrame::NoFrame);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(space::medium, space::small, space::medium, space::medium);
        layout->addWidget(table);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintPanel(painter, rect());
    }
};

} // namespace

StatisticsWindow::StatisticsWindow(Storage& storage, QWidget* parent)
    : SideWindow(parent), m_storage(storage), m_pages(new QTabWidget),
      m_progress(new ProgressPage(storage)), m_message(new PlainLabel),
      m_games(new GamesTable(storage, this)), m_gamesView(new QTableView)
{
    m_message->setObjectName("message");
    m_message->setAlignment(Qt::AlignCenter);
    setUpTables();

    m_pages->setDocumentMode(true);
    m_pages->addTab(scrollable(m_progress), {});
    m_pages->addTab(makeGamesPage(), {});

    auto* column = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    column->setContentsMargins(space::large, space::small, space::large, space::medium);
    column->setSpacing(space::small);
    column->addWidget(m_pages, 1);
    column->addLayout(buttons);
    m_clear = addButton(buttons, "clearHistory");
    m_addGames = addButton(buttons, "addGames");
    buttons->addStretch();
    m_replay = addButton(buttons, "replay");
    m_continue = addButton(buttons, "continue");
    QPushButton* close = addButton(buttons, "close");
    showButtonsOfPage();

    const auto replay = [this] {
        if (const HistoryEntry* entry = m_games->entryAt(m_gamesView->currentIndex().row()))
            emit replayRequested(stateOf(*entry));
    };
    connect(m_gamesView->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                const HistoryEntry* entry = m_games->entryAt(row.row());
                m_continue->setEnabled(entry && entry->kind == HistoryEntry::Kind::Unfinished);
            });
    connect(m_continue, &QPushButton::clicked, this, [this] {
        emit continueRequested(*m_games->entryAt(m_gamesView->currentIndex().row()));
    });
    connect(m_games, &GamesTable::modelReset, this, [this] {
        // selectRow() asks which column is at the left edge, and finds none from right to left.
        m_gamesView->setCurrentIndex(m_games->index(0, 0));
        fitColumns(m_gamesView->horizontalHeader());
    });
    connect(m_pages, &QTabWidget::currentChanged, this, &StatisticsWindow::showButtonsOfPage);
    connect(m_progress, &ProgressPage::pairingChosen, this,
            [this] { m_pages->setCurrentIndex(1); });
    connect(m_addGames, &QPushButton::clicked, this, &StatisticsWindow::askToAddGames);
    connect(&storage, &Storage::historyChanged, this, &StatisticsWindow::setHistory);
    connect(m_replay, &QPushButton::clicked, this, replay);
    connect(m_gamesView, &QTableView::activated, this, replay);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Clear the whole history?"),
                tr("Every past game and every score will be deleted. This cannot be undone."),
                tr("Clear"),
                [this] { m_storage.post([](Archive& archive) { archive.history.clear(); }); });
    });

    m_pages->setTabText(0, tr("&Progress"));
    m_pages->setTabText(1, tr("&Games"));
    m_addGames->setText(tr("&Add games…"));
    setWindowTitle(tr("Statistics"));
    m_pages->tabBar()->setAccessibleName(windowTitle());
    m_gamesView->setAccessibleName(tr("Past games"));
    m_clear->setText(tr("C&lear history…"));
    m_replay->setText(tr("&Replay"));
    m_continue->setText(tr("C&ontinue"));
    close->setText(tr("Close"));
    showGames();
    resizeInLines(this, 48, 36);
}

QWidget* StatisticsWindow::makeGamesPage()
{
    m_details = new TableCard(m_gamesView);
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, space::medium, 0, 0);
    column->addWidget(m_message, 1);
    column->addWidget(m_details, 1);
    return page;
}

void StatisticsWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        m_progress->refresh(); // puzzles may have been solved meanwhile
    SideWindow::changeEvent(event);
}

void StatisticsWindow::showButtonsOfPage()
{
    for (QPushButton* button : {m_clear, m_addGames, m_replay, m_continue})
        button->setVisible(m_pages->currentIndex() == 1);
}

void StatisticsWindow::setHistory(const HistorySummary& history)
{
    m_history = history;
    m_progress->setHistory(history);
    showGames();
}

void StatisticsWindow::askToAddGames()
{
    const auto add = [this](const QString& path) {
        m_storage.ask(
            this, [path](Archive& archive) { return archive.history.addGamesFrom(path); },
            [this](const Expected<int, FileError>& added) {
                if (!added)
                    warn(this, tr("That is not a history of games."), ErrorText::of(added.error()));
                else if (*added == 0)
                    warn(this, tr("All of its games are here already."));
            });
    };
    askForFileToOpen(this, tr("Add Games"), tr("Histories") + " (*.jsonl)", add);
}

void StatisticsWindow::setUpTables()
{
    m_gamesView->setModel(m_games);
    m_gamesView->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_gamesView->setSelectionMode(QAbstractItemView::SingleSelection);
    m_gamesView->setTabKeyNavigation(false);
    m_gamesView->setShowGrid(false);
    m_gamesView->setWordWrap(false);
    m_gamesView->setCornerButtonEnabled(false);
    m_gamesView->verticalHeader()->hide();
    m_gamesView->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::small);
    QHeaderView* header = m_gamesView->horizontalHeader();
    header->setStretchLastSection(true);
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setResizeContentsPrecision(20);
}

void StatisticsWindow::showGames()
{
    const bool any = m_history && !m_history->latest.isNull();
    m_message->setText(m_history ? tr("Finished games will appear here.")
                                 : tr("Reading the history…"));
    m_message->setVisible(!any);
    m_details->setVisible(any);
    m_clear->setEnabled(any);
    m_replay->setEnabled(any);
    m_continue->setEnabled(false);
    if (m_history)
        m_games->reload();
}

} // namespace ttt
