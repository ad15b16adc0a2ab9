#include "ui/games/history_page.h"

#include "formats/error_text.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/common/title_row.h"
#include "ui/games/games_table.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace ttt {

namespace {

/// As wide as their content with some air, though not as wide as a very long name.
void fitColumns(QHeaderView* header)
{
    const int line = header->fontMetrics().height();
    header->resizeSections(QHeaderView::ResizeToContents);
    for (int column = 0; column + 1 < header->count(); ++column)
        header->resizeSection(column, std::min(header->sectionSize(column) + line, line * 16));
}

} // namespace

HistoryPage::HistoryPage(Session& session)
    : m_session(session), m_message(new PlainLabel),
      m_games(new GamesTable(session.storage(), this)), m_table(new QTableView)
{
    auto* title = new TitleRow(tr("History"));
    m_message->setObjectName("message");
    m_message->setAlignment(Qt::AlignCenter);
    setUpTable();

    auto* column = new QVBoxLayout(this);
    auto* ofOneGame = new QHBoxLayout;
    auto* ofAll = new QHBoxLayout;
    column->setContentsMargins(space::large, space::small, space::large, space::small);
    column->addWidget(title);
    column->addLayout(ofOneGame);
    column->addWidget(m_message, 1);
    column->addWidget(m_table, 1);
    column->addLayout(ofAll);
    m_replay = addButton(ofOneGame, "replay", tr("Re&play"));
    m_review = addButton(ofOneGame, "review", tr("&Review"));
    m_continue = addButton(ofOneGame, "continue", tr("C&ontinue"));
    ofOneGame->addStretch();
    ofAll->addStretch();
    m_addGames = addButton(ofAll, "addGames", tr("&Add games…"));
    m_clear = addButton(ofAll, "clearHistory", tr("Cl&ear history…"));
    connectButtons();

    connect(title, &TitleRow::backRequested, this, &HistoryPage::backRequested);
    connect(&session.storage(), &Storage::historyChanged, this, &HistoryPage::reload);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &HistoryPage::enableButtons);
    connect(m_games, &GamesTable::modelReset, this, [this] {
        // selectRow() asks which column is at the left edge, and finds none from right to left.
        m_table->setCurrentIndex(m_games->index(0, 0));
        fitColumns(m_table->horizontalHeader());
        enableButtons();
    });
    reload();
}

void HistoryPage::showEvent(QShowEvent*)
{
    m_table->setFocus();
}

void HistoryPage::setUpTable()
{
    m_table->setAccessibleName(tr("Past games"));
    m_table->setModel(m_games);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setCornerButtonEnabled(false);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + space::small);
    QHeaderView* header = m_table->horizontalHeader();
    header->setStretchLastSection(true);
    header->setSectionsClickable(false);
    header->setDefaultAlignment(Qt::AlignLeading | Qt::AlignVCenter);
    header->setResizeContentsPrecision(20);
}

void HistoryPage::connectButtons()
{
    const auto replay = [this] { emit replayRequested(stateOf(*selected())); };
    connect(m_replay, &QPushButton::clicked, this, replay);
    connect(m_table, &QTableView::activated, this, replay);
    connect(m_review, &QPushButton::clicked, this,
            [this] { emit reviewRequested(stateOf(*selected())); });
    connect(m_continue, &QPushButton::clicked, this,
            [this] { m_session.continueGame(*selected()); });
    connect(m_addGames, &QPushButton::clicked, this, &HistoryPage::askToAddGames);
    connect(m_clear, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Clear the whole history?"),
                tr("Every past game, score and star will be deleted. This cannot be undone."),
                tr("Clear"), [this] {
                    m_session.storage().post([](Archive& archive) { archive.history.clear(); });
                });
    });
}

const HistoryEntry* HistoryPage::selected() const
{
    return m_games->entryAt(m_table->currentIndex().row());
}

void HistoryPage::enableButtons()
{
    const HistoryEntry* entry = selected();
    for (QPushButton* button : {m_replay, m_review, m_clear})
        button->setEnabled(entry != nullptr);
    m_continue->setEnabled(entry && entry->kind == HistoryEntry::Kind::Unfinished);
}

void HistoryPage::askToAddGames()
{
    const auto add = [this](const QString& path) {
        m_session.storage().ask(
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

void HistoryPage::reload()
{
    const std::optional<HistorySummary>& history = m_session.history();
    const bool any = history && !history->latest.isNull();
    m_message->setText(history ? tr("Your games will appear here.") : tr("Reading the history…"));
    m_message->setVisible(!any);
    m_table->setVisible(any);
    enableButtons();
    if (history)
        m_games->reload();
}

} // namespace ttt
