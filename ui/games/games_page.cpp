#include "ui/games/games_page.h"

#include "players/player_text.h"
#include "ui/coach/todays_puzzle_button.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/common/title_row.h"
#include "ui/games/game_card.h"

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QScrollArea>
#include <QTimer>

namespace ttt {

GamesPage::GamesPage(Session& session)
    : m_session(session), m_people(new QComboBox), m_daysSolved(new PlainLabel),
      m_grid(new QGridLayout)
{
    auto* title = new TitleRow(tr("Games"));
    auto* todaysPuzzle = new TodaysPuzzleButton(session.storage());
    m_people->setObjectName("person");
    m_people->setAccessibleName(tr("Whose stars"));
    m_people->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_daysSolved->setObjectName("daysSolved");
    m_daysSolved->setMuted();
    auto* key = new PlainLabel;
    key->setMuted();
    key->setText(tr("A star is for a win without help, or for a draw against Perfect."));

    auto* cards = new QWidget;
    auto* scrolled = new QVBoxLayout(cards);
    scrolled->setContentsMargins(0, 0, space::tight, 0);
    auto* stars = new QHBoxLayout;
    stars->addWidget(key, 1);
    stars->addWidget(m_people);
    scrolled->addLayout(stars);
    scrolled->addLayout(m_grid);
    scrolled->addStretch();
    m_grid->setSpacing(space::small);
    m_scroller = scrollable(cards);
    m_scroller->setMinimumWidth(1); // a narrower window gets fewer columns

    auto* foot = new QHBoxLayout;
    foot->addWidget(m_daysSolved, 1);
    foot->addWidget(todaysPuzzle);
    auto* history = addButton(foot, "historyButton", tr("History"));
    m_daysSolved->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::large, space::small, space::large, space::small);
    column->addWidget(title);
    column->addWidget(m_scroller, 1);
    column->addLayout(foot);

    for (const Preset& game : allPresets())
        addCard(game);
    addCard({.key = GameCard::customKey, .rules = {}, .summary = {}, .sampleMoves = ""});

    connect(title, &TitleRow::backRequested, this, &GamesPage::backRequested);
    connect(todaysPuzzle, &QPushButton::clicked, this, &GamesPage::todaysPuzzleRequested);
    connect(history, &QPushButton::clicked, this, &GamesPage::historyRequested);
    connect(m_people, &QComboBox::activated, this, &GamesPage::refresh);
    connect(&session, &Session::changed, this, &GamesPage::refresh);
    connect(&session, &Session::settingsChanged, this, &GamesPage::refresh);
    connect(qApp, &QApplication::focusChanged, this, [this, cards](QWidget*, QWidget* focused) {
        if (focused && cards->isAncestorOf(focused) && !focused->underMouse())
            m_scroller->ensureWidgetVisible(focused, 0, space::medium);
    });
}

void GamesPage::addCard(const Preset& game)
{
    auto* card = m_cards.emplace_back(new GameCard(m_session, game));
    card->setParent(m_scroller->widget());
    connect(card, &GameCard::puzzlesRequested, this, &GamesPage::puzzlesRequested);
    connect(card, &GameCard::optionsOpened, this, [this](QWidget* options) {
        // Once the page has made room for them.
        QTimer::singleShot(20, options, [this, options] {
            m_scroller->ensureWidgetVisible(options, 0, space::large);
        });
    });
}

void GamesPage::addCardsOfOtherBoards()
{
    for (const Rules& rules : m_session.gamesPlayed()) {
        if (presetOf(rules) || m_otherBoards.contains(keyOf(rules)))
            continue;
        addCard({keyOf(rules), rules, GameText::goal(rules), ""});
        m_otherBoards[keyOf(rules)] = m_cards.back();
    }
}

/// Empty for everyone.
std::optional<QString> GamesPage::person() const
{
    const QVariant name = m_people->currentData();
    return name.isValid() ? std::optional(name.toString()) : std::nullopt;
}

void GamesPage::showPeople()
{
    const QStringList names = m_session.history() ? m_session.history()->people() : QStringList();
    const QVariant chosen = m_people->count() > 1 ? m_people->currentData() : QVariant();
    m_people->clear();
    if (names.size() > 1)
        m_people->addItem(tr("Everyone’s stars"));
    for (const QString& name : names)
        m_people->addItem(name.isEmpty() ? tr("Player without a name") : PlayerText::name(name),
                          name);
    m_people->setCurrentIndex(chosen.isValid() ? std::max(0, m_people->findData(chosen)) : 0);
    m_people->setVisible(names.size() > 1);
}

void GamesPage::refresh()
{
    if (!isVisible())
        return;
    showPeople();
    addCardsOfOtherBoards();
    for (GameCard* card : m_cards)
        card->refresh(person(), m_puzzles);
    const auto days = static_cast<int>(m_puzzles.days.size());
    m_daysSolved->setText(days == 0 ? QString() : tr("Solved on %n day(s)", nullptr, days));
    placeCards();
}

void GamesPage::placeCards()
{
    int cardWidth = 24 * roomyLineHeight(this);
    for (GameCard* card : m_cards) {
        m_grid->removeWidget(card);
        cardWidth = std::max(cardWidth, card->minimumSizeHint().width() + space::small);
    }
    const int columns = std::max(1, (width() - 3 * space::large) / cardWidth);
    const GameCard* sameAsCustom = m_otherBoards.value(keyOf(m_session.settings().customRules));
    for (int index = 0; GameCard * card : m_cards) {
        card->setVisible(card != sameAsCustom); // the custom card shows that board
        if (card != sameAsCustom) {
            m_grid->addWidget(card, index / columns, index % columns);
            ++index;
        }
    }
    for (int column = 0; column < m_grid->columnCount(); ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
}

void GamesPage::showEvent(QShowEvent*)
{
    refresh();
    m_session.storage().ask(this, &PuzzleProgress::load, [this](const PuzzleProgress& puzzles) {
        m_puzzles = puzzles;
        refresh();
    });
    const auto present = std::ranges::find(m_cards, m_session.settings().rules, &GameCard::rules);
    (present == m_cards.end() ? m_cards.front() : *present)->setFocus();
}

void GamesPage::resizeEvent(QResizeEvent*)
{
    refresh();
}

} // namespace ttt
