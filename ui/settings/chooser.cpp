#include "ui/settings/chooser.h"

#include "formats/notation.h"
#include "text/game_text.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/settings/game_tile.h"
#include "ui/settings/matchup_form.h"
#include "ui/settings/rules_form.h"
#include "ui/theme/icons.h"

#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>

namespace ttt {

namespace {

struct Showcase {
    Preset preset;
    const char* name; ///< For tests and scripts.
    QString rule;
    const char* moves;             ///< A game that shows the rule,
    Rules board = rulesOf(preset); ///< on a board small enough to make out.
};

std::vector<Showcase> showcases()
{
    return {{Preset::Classic, "classic", Chooser::tr("Three in a row wins, in any direction."),
             "b2 b1 a1 c1 c3"},
            {Preset::Ultimate, "ultimate",
             Chooser::tr("Nine boards in one. Your cell picks the board for the reply."),
             "e5 d4 b2 e4 e2 f4 h2 c9"},
            {Preset::Vanishing, "vanishing",
             Chooser::tr("Three marks each: a fourth removes your oldest."), "b1 b2 a2 a1 c3 c1"},
            {Preset::FiveInARow,
             "fiveInARow",
             Chooser::tr("The first to line up five on a big board wins."),
             "c4 c3 d3 d4 b5 b2 e2 d5 f1",
             {6, 6, 5}},
            {Preset::Misere, "misere", Chooser::tr("Whoever makes three in a row loses."),
             "a1 b2 b1 a3 c1"},
            {Preset::FourByFour, "fourByFour", Chooser::tr("Fill a whole row, column or diagonal."),
             "a2 b1 b2 c3 c2 a4 d2"},
            {Preset::FiveByFive, "fiveByFive",
             Chooser::tr("Four in a row wins, with room to set a trap."), "b2 c2 c3 b3 d4 d2 e5"},
            {Preset::SixBySix, "sixBySix", Chooser::tr("Four in a row wins, and it pays to start."),
             "c2 d3 c3 b4 c4 e2 c5"}};
}

} // namespace

Chooser::Chooser(Settings settings, HistorySummary history, const QStringList& people)
    : m_settings(std::move(settings)), m_history(std::move(history)),
      m_matchup(new MatchupForm(m_settings.matchup, m_settings.rules, people)),
      m_custom(new RulesForm(RulesForm::Fields::BoardOnly)), m_grid(new QGridLayout)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    auto* titleRow = new QHBoxLayout;
    auto* title = new PlainLabel;
    setEmphasis(title, 1.35, QFont::DemiBold);
    title->setText(tr("Choose a game"));
    column->setContentsMargins(18, 8, 18, 12);
    column->setSpacing(12);
    column->addLayout(titleRow);
    titleRow->addWidget(title, 1);
    QPushButton* back = addButton(titleRow, "backToGame");
    back->setText(tr("&Back to the game"));
    back->setIcon(iconOf(Glyph::Previous));
    column->addWidget(m_matchup);
    column->addLayout(m_grid);
    column->addStretch();
    m_grid->setSpacing(8);

    for (const Showcase& game : showcases()) {
        const Rules rules = rulesOf(game.preset);
        GameTile* tile = addTile(rules);
        tile->setObjectName(game.name);
        tile->setGame(GameText::rules(rules), game.rule,
                      BoardPicture::of(parseMoves(game.moves, Position(game.board))->position()));
    }
    addTile(m_settings.customRules)->setObjectName("custom");
    m_grid->addWidget(m_custom);
    m_custom->setRules(m_settings.customRules);
    const auto present = std::ranges::find(m_entries, m_settings.rules, &Entry::rules);
    m_presentTile = (present == m_entries.end() ? m_entries.front() : *present).tile;

    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    QScrollArea* scroller = scrollable(page);
    scroller->setAlignment(Qt::AlignHCenter);
    page->setMaximumWidth(fontMetrics().height() * 62);
    frame->addWidget(scroller);

    connect(back, &QPushButton::clicked, this, &Chooser::backRequested);
    connect(m_matchup, &MatchupForm::changed, this, &Chooser::showStandings);
    connect(m_custom, &RulesForm::rulesChanged, this, &Chooser::showCustomBoard);
    showCustomBoard();
}

void Chooser::showEvent(QShowEvent*)
{
    m_presentTile->setFocus();
}

void Chooser::resizeEvent(QResizeEvent*)
{
    const int line = fontMetrics().height();
    const int columns = std::clamp(width() / (line * 15), 1, 3);
    if (std::exchange(m_columns, columns) == columns)
        return;
    for (int place = 0; const Entry& entry : m_entries) {
        m_grid->removeWidget(entry.tile);
        m_grid->addWidget(entry.tile, place / columns, place % columns);
        ++place;
    }
    // Beside its tile if there is room in the row, and otherwise below.
    const auto place = static_cast<int>(m_entries.size());
    m_grid->removeWidget(m_custom);
    m_grid->addWidget(m_custom, place / columns, place % columns);
    for (int column = 0; column < 3; ++column)
        m_grid->setColumnStretch(column, column < columns ? 1 : 0);
}

GameTile* Chooser::addTile(const Rules& rules)
{
    auto* tile = new GameTile;
    m_grid->addWidget(tile);
    connect(tile, &GameTile::clicked, this, [this, index = m_entries.size()] {
        const Rules chosen = m_entries[index].rules;
        emit gameChosen(chosen, m_matchup->applyTo(m_settings.matchupFor(chosen)));
    });
    m_entries.push_back({tile, rules});
    return tile;
}

void Chooser::showCustomBoard()
{
    Entry& custom = m_entries.back();
    custom.rules = m_custom->rules();
    custom.tile->setGame(tr("Custom %1×%2").arg(custom.rules.width).arg(custom.rules.height),
                         GameText::goal(custom.rules), BoardPicture::of(Position(custom.rules)));
    showStandings();
}

void Chooser::showStandings()
{
    for (const auto& [tile, rules] : m_entries)
        tile->setStanding(opponentIn(rules), achievementIn(rules));
}

QString Chooser::opponentIn(const Rules& rules) const
{
    const Lineup lineup = m_matchup->applyTo(m_settings.matchupFor(rules)).lineup;
    if (!lineup.hasHuman())
        return tr("Watch two computers");
    const Mark me = mySideIn(lineup);
    const Player& other = lineup[opponent(me)];
    QString name = GameText::name(other.name);
    if (name.isEmpty() || other.kind == PlayerKind::Computer)
        name = other.isHuman() ? tr("a friend") : GameText::playerType(other, rules);
    return tr("As %1, against %2").arg(GameText::mark(me), name);
}

QString Chooser::achievementIn(const Rules& rules) const
{
    const auto best = m_history.achievement(rules);
    if (!best)
        return {};
    return "★ " + (best->heldToADraw ? tr("Held %1 to a draw") : tr("Beat %1"))
                      .arg(GameText::level(best->level, rules));
}

} // namespace ttt
