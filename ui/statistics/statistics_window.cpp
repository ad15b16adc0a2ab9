#include "ui/statistics/statistics_window.h"

#include "text/error_text.h"
#include "text/game_text.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/statistics/progress_page.h"
#include "ui/statistics/results_chart.h"
#include "ui/theme/characters.h"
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

/// The player's character, which keeps its colours in the selected row. A program has none.
QIcon iconOfPlayer(const Player& player, const QAbstractItemView* view)
{
    if (!player.isHuman() && player.kind != PlayerKind::Computer)
        return {};
    const QPixmap face =
        characterIcon(player.isHuman() ? std::nullopt : std::optional(player.level))
            .pixmap(view->iconSize(), view->devicePixelRatioF());
    QIcon icon(face);
    icon.addPixmap(face, QIcon::Selected);
    return icon;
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
      m_progress(new ProgressPage(storage)), m_message(new PlainLabel), m_pairings(new QTreeWidget),
      m_streaks(new PlainLabel), m_chart(new ResultsChart), m_games(new GamesTable(storage, this)),
      m_gamesView(new QTableView)
{
    m_message->setObjectName("message");
    m_message->setAlignment(Qt::AlignCenter);
    m_streaks->setObjectName("streaks");
    m_streaks->setMinimumWidth(1);
    m_streaks->setMuted();
    m_streaks->setContentsMargins(space::medium, 0, space::medium, space::tight);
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
    QPushButton* close = addButton(buttons, "close");
    showButtonsOfPage();

    const auto replay = [this] {
        if (const GameRecord* record = m_games->recordAt(m_gamesView->currentIndex().row()))
            emit replayRequested(*record);
    };
    connect(m_games, &GamesTable::modelReset, this, [this] {
        // selectRow() asks which column is at the left edge, and finds none from right to left.
        m_gamesView->setCurrentIndex(m_games->index(0, 0));
        fitColumns(m_gamesView->horizontalHeader());
    });
    connect(m_pages, &QTabWidget::currentChanged, this, &StatisticsWindow::showButtonsOfPage);
    connect(m_progress, &ProgressPage::pairingChosen, this, &StatisticsWindow::showGamesOf);
    connect(m_addGames, &QPushButton::clicked, this, &StatisticsWindow::askToAddGames);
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

    keepTranslated(this, [this, close] {
        m_pages->setTabText(0, tr("&Progress"));
        m_pages->setTabText(1, tr("&Games"));
        m_addGames->setText(tr("&Add games…"));
        setWindowTitle(tr("Statistics"));
        m_pages->tabBar()->setAccessibleName(windowTitle());
        m_pairings->setAccessibleName(tr("Results by opponent and board"));
        m_pairings->setHeaderLabels(
            {tr("Player"), tr("Opponent"), tr("Board"), tr("Wins"), tr("Draws")});
        m_gamesView->setAccessibleName(tr("Past games"));
        m_clear->setText(tr("C&lear history…"));
        m_replay->setText(tr("&Replay"));
        close->setText(tr("Close"));
        showPairings();
    });
    resizeInLines(this, 48, 36);
}

QWidget* StatisticsWindow::makeGamesPage()
{
    auto* details = new QWidget;
    auto* stack = new QVBoxLayout(details);
    stack->setContentsMargins({});
    stack->setSpacing(space::tight);
    stack->addWidget(new TableCard(m_pairings), 1);
    stack->addWidget(m_chart);
    stack->addWidget(m_streaks);
    stack->addWidget(new TableCard(m_gamesView), 1);
    m_details = scrollable(details);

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
    for (QPushButton* button : {m_clear, m_addGames, m_replay})
        button->setVisible(m_pages->currentIndex() == 1);
}

void StatisticsWindow::showGamesOf(const QString& pairingKey)
{
    const auto& pairings = m_history->pairings;
    const auto row =
        std::ranges::find(pairings, pairingKey, &PairingStatistics::key) - pairings.begin();
    m_pairings->setCurrentItem(m_pairings->topLevelItem(static_cast<int>(row)));
    m_pages->setCurrentIndex(1);
    m_pairings->setFocus();
}

void StatisticsWindow::setHistory(const HistorySummary& history)
{
    m_history = history;
    m_progress->setHistory(history);
    showPairings();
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
    for (QWidget* table : QWidgetList{m_pairings, m_gamesView}) {
        table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        table->setMinimumHeight(fontMetrics().height() * 6);
    }
    m_pairings->setIconSize(QSize(1, 1) * (fontMetrics().height() * 1.25));
    m_pairings->setRootIsDecorated(false);
    m_pairings->setAllColumnsShowFocus(true);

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
        item->setIcon(0, iconOfPlayer(pairing.lineup[pairing.side], m_pairings));
        item->setIcon(1, iconOfPlayer(pairing.lineup[opponent(pairing.side)], m_pairings));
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
