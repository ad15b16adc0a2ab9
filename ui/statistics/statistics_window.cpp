#include "ui/statistics/statistics_window.h"

#include "text/error_text.h"
#include "text/game_text.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/statistics/results_chart.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QScrollArea>
#include <QTableView>
#include <QTreeWidget>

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

} // namespace

StatisticsWindow::StatisticsWindow(Storage& storage, QWidget* parent)
    : SideWindow(parent), m_storage(storage), m_message(new PlainLabel),
      m_pairings(new QTreeWidget), m_streaks(new PlainLabel), m_chart(new ResultsChart),
      m_games(new GamesTable(storage, this)), m_gamesView(new QTableView)
{
    m_message->setObjectName("message");
    m_message->setAlignment(Qt::AlignCenter);
    m_streaks->setObjectName("streaks");
    m_streaks->setMinimumWidth(1);
    setUpTables();

    auto* details = new QWidget;
    auto* stack = new QVBoxLayout(details);
    stack->setContentsMargins({});
    stack->setSpacing(10);
    stack->addWidget(m_pairings, 2);
    stack->addWidget(m_chart);
    stack->addWidget(m_streaks);
    stack->addWidget(m_gamesView, 3);
    m_details = scrollable(details);

    auto* column = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    column->setContentsMargins(18, 18, 18, 18);
    column->setSpacing(12);
    column->addWidget(m_message, 1);
    column->addWidget(m_details, 1);
    column->addLayout(buttons);
    m_clear = addButton(buttons, "clearHistory");
    QPushButton* addGames = addButton(buttons, "addGames");
    buttons->addStretch();
    m_replay = addButton(buttons, "replay");
    QPushButton* close = addButton(buttons, "close");

    const auto replay = [this] {
        if (const GameRecord* record = m_games->recordAt(m_gamesView->currentIndex().row()))
            emit replayRequested(*record);
    };
    connect(m_games, &GamesTable::modelReset, this, [this] {
        // selectRow() asks which column is at the left edge, and finds none from right to left.
        m_gamesView->setCurrentIndex(m_games->index(0, 0));
        fitColumns(m_gamesView->horizontalHeader());
    });
    connect(addGames, &QPushButton::clicked, this, &StatisticsWindow::askToAddGames);
    connect(&storage, &Storage::historyChanged, this, &StatisticsWindow::setHistory);
    connect(m_replay, &QPushButton::clicked, this, replay);
    connect(m_gamesView, &QTableView::activated, this, replay);
    connect(m_pairings, &QTreeWidget::currentItemChanged, this,
            &StatisticsWindow::showChosenPairing);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Clear the whole history?"),
                tr("Every past game and every score will be deleted. This cannot be undone."),
                tr("Clear"),
                [this] { m_storage.post([](Archive& archive) { archive.history.clear(); }); });
    });

    keepTranslated(this, [this, close, addGames] {
        addGames->setText(tr("&Add games…"));
        setWindowTitle(tr("Statistics"));
        m_pairings->setAccessibleName(tr("Results by opponent and board"));
        m_pairings->setHeaderLabels(
            {tr("Player"), tr("Opponent"), tr("Board"), tr("Wins"), tr("Draws")});
        m_gamesView->setAccessibleName(tr("Past games"));
        m_clear->setText(tr("C&lear history…"));
        m_replay->setText(tr("&Replay"));
        close->setText(tr("Close"));
        showPairings();
    });
    resizeInLines(this, 45, 39);
}

void StatisticsWindow::setHistory(const HistorySummary& history)
{
    const bool first = !std::exchange(m_history, history);
    showPairings();
    if (first)
        m_pairings->setFocus();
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

QString StatisticsWindow::streaksOf(const PairingStatistics& pairing)
{
    if (!isOneSided(pairing)) {
        return tr("Most wins in a row: %1 for %2, and %3 for %4.")
            .arg(QString::number(pairing.longestWinStreak),
                 GameText::playerName(pairing.lineup, pairing.side),
                 QString::number(pairing.longestLosingStreak),
                 GameText::playerName(pairing.lineup, opponent(pairing.side)));
    }
    QString current;
    switch (pairing.latest.back()) {
    case GameResult::Win: current = tr("%n win(s)", nullptr, pairing.currentStreak); break;
    case GameResult::Draw: current = tr("%n draw(s)", nullptr, pairing.currentStreak); break;
    case GameResult::Loss: current = tr("%n loss(es)", nullptr, pairing.currentStreak); break;
    }
    return tr("Current streak: %1. Most wins in a row: %2. Longest unbeaten run: %3.")
        .arg(current)
        .arg(pairing.longestWinStreak)
        .arg(pairing.longestUnbeatenStreak);
}

void StatisticsWindow::setUpTables()
{
    m_pairings->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_pairings->setMaximumHeight(fontMetrics().height() * 10);
    m_pairings->setRootIsDecorated(false);
    m_pairings->setAllColumnsShowFocus(true);
    m_pairings->setMinimumHeight(fontMetrics().height() * 6);

    m_gamesView->setModel(m_games);
    m_gamesView->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_gamesView->setSelectionMode(QAbstractItemView::SingleSelection);
    m_gamesView->setTabKeyNavigation(false);
    m_gamesView->setShowGrid(false);
    m_gamesView->setWordWrap(false);
    m_gamesView->setCornerButtonEnabled(false);
    m_gamesView->setMinimumHeight(fontMetrics().height() * 7);
    m_gamesView->verticalHeader()->hide();
    m_gamesView->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    QHeaderView* header = m_gamesView->horizontalHeader();
    header->setStretchLastSection(true);
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setResizeContentsPrecision(20);
}

void StatisticsWindow::showPairings()
{
    const bool any = m_history && !m_history->pairings.empty();
    m_message->setText(m_history ? tr("Finished games will appear here.")
                                 : tr("Reading the history…"));
    m_message->setVisible(!any);
    m_details->setVisible(any);
    m_clear->setEnabled(any);
    m_replay->setEnabled(any);

    const QString chosen = m_pairings->currentItem()
                               ? m_pairings->currentItem()->data(0, Qt::UserRole).toString()
                               : QString();
    m_pairings->clear();
    if (!any)
        return;
    QTreeWidgetItem* current = nullptr;
    for (const PairingStatistics& pairing : m_history->pairings) {
        auto* item = new QTreeWidgetItem(
            m_pairings,
            {GameText::playerInFull(pairing.lineup, pairing.side, pairing.rules),
             GameText::playerInFull(pairing.lineup, opponent(pairing.side), pairing.rules),
             GameText::rules(pairing.rules),
             QLocale().toString(pairing.wins) + " – " + QLocale().toString(pairing.losses),
             QLocale().toString(pairing.draws)});
        item->setData(0, Qt::UserRole, pairing.key);
        if (!current || pairing.key == chosen)
            current = item;
    }
    m_pairings->setCurrentItem(current);
    fitColumns(m_pairings->header());
}

void StatisticsWindow::showChosenPairing()
{
    const int row = m_pairings->indexOfTopLevelItem(m_pairings->currentItem());
    if (row < 0 || row >= std::ssize(m_history->pairings))
        return;
    const PairingStatistics& pairing = m_history->pairings[row];
    m_chart->setStatistics(pairing);
    m_streaks->setText(streaksOf(pairing));
    m_games->setPairing(pairing);
}

} // namespace ttt
