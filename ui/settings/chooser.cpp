#include "ui/settings/chooser.h"

#include "formats/notation.h"
#include "players/player_text.h"
#include "rules/game_text.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/settings/form_rows.h"
#include "ui/settings/game_tile.h"
#include "ui/settings/matchup_form.h"
#include "ui/settings/rules_form.h"
#include "ui/theme/pictures.h"

#include <QApplication>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

namespace ttt {

namespace {

constexpr int largeTiles = 4;
constexpr int mostLinesWide = 62;

} // namespace

Chooser::Chooser(Settings settings, HistorySummary history, const QStringList& people,
                 QWidget* footer)
    : m_settings(std::move(settings)), m_history(std::move(history)),
      m_matchup(new MatchupForm(m_settings.matchup, people)), m_custom(new RulesForm),
      m_largeGrid(new QGridLayout), m_moreBoards(new QWidget),
      m_smallGrid(new QGridLayout(m_moreBoards))
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    auto* folds = new QHBoxLayout;
    column->setContentsMargins(space::large, space::small, space::large, space::small);
    column->setSpacing(space::small);
    column->addLayout(titleRow());
    column->addWidget(m_matchup);
    column->addLayout(m_largeGrid);
    addTiles();
    column->addLayout(folds);
    addFold(folds, m_moreBoards, "moreBoards", tr("More boards"));
    addFold(folds, m_matchup->options(), "moreOptions", tr("Options"));
    folds->addStretch();
    column->addWidget(m_matchup->options());
    column->addWidget(m_moreBoards);
    if (footer)
        column->addWidget(footer);
    column->addStretch();

    for (const Preset& preset : allPresets()) {
        if (!preset.variants.empty())
            addVariants(preset);
    }

    auto* howToStart = new PlainLabel;
    howToStart->setMuted();
    howToStart->setText(tr("Then click a game above to start it."));
    qobject_cast<QFormLayout*>(m_matchup->options()->layout())->addRow(howToStart);

    auto* frame = new QVBoxLayout(this);
    QScrollArea* scroller = scrollable(page);
    frame->setContentsMargins({});
    frame->addWidget(scroller);
    scroller->setAlignment(Qt::AlignHCenter);
    page->setMaximumWidth(fontMetrics().height() * mostLinesWide);
    connect(qApp, &QApplication::focusChanged, scroller, [scroller](QWidget*, QWidget* focused) {
        if (qobject_cast<GameTile*>(focused))
            scroller->ensureWidgetVisible(focused, 0, 0);
    });

    connect(m_matchup, &MatchupForm::changed, this, &Chooser::showTiles);
    connect(m_custom, &RulesForm::rulesChanged, this, &Chooser::showTiles);
    showTiles();
    const auto present = std::ranges::find(m_entries, m_settings.rules, &Entry::rules);
    m_presentTile = (present == m_entries.end() ? m_entries.front() : *present).tile;
    findChild<QToolButton*>("moreBoards")->setChecked(m_moreBoards->isAncestorOf(m_presentTile));
}

QBoxLayout* Chooser::titleRow() const
{
    auto* row = new QHBoxLayout;
    auto* title = new PlainLabel;
    setTextStyle(title, TextStyle::Title);
    title->setText(tr("Choose a game"));
    row->addWidget(title, 1);
    QPushButton* back = addButton(row, "backToGame");
    back->setText(tr("&Back to the game"));
    back->setIcon(iconOf("previous"));
    connect(back, &QPushButton::clicked, this, &Chooser::backRequested);
    return row;
}

void Chooser::addTiles()
{
    const auto addTile = [this](const Rules& rules, const QString& name) {
        const bool isLarge = m_entries.size() < largeTiles;
        auto* tile = new GameTile;
        tile->setObjectName(name);
        (isLarge ? m_largeGrid : m_smallGrid)->addWidget(tile);
        connect(tile, &GameTile::clicked, this, [this, index = m_entries.size()] {
            const Rules chosen = m_entries[index].rules;
            emit gameChosen(chosen, m_matchup->applyTo(m_settings.matchupFor(chosen)));
        });
        m_entries.push_back({tile, rules});
        return tile;
    };
    for (const Preset& game : allPresets()) {
        BoardPicture picture =
            BoardPicture::of(parseMoves(game.sampleMoves, Position(game.sampleBoard))->position());
        picture.stones = GameText::hasStones(game.rules);
        addTile(m_settings.rulesFor(game), game.key)
            ->setGame(GameText::rules(game.rules), game.summary, picture);
    }
    addTile(m_settings.customRules, "custom");
    m_custom->setRules(m_settings.customRules);
    m_largeGrid->setSpacing(space::small);
    m_smallGrid->setSpacing(space::small);
    m_smallGrid->setContentsMargins({});
    m_smallGrid->addWidget(m_custom);
}

void Chooser::addFold(QBoxLayout* row, QWidget* content, const QString& name, const QString& text)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setCheckable(true);
    button->setProperty("opensAChoice", true);
    row->addWidget(button);
    content->hide();
    connect(button, &QToolButton::toggled, content, &QWidget::setVisible);
    connect(button, &QToolButton::clicked, this, [this, content](bool isOpen) {
        if (isOpen) // once the page has made room for it
            QTimer::singleShot(0, content, [this, content] {
                findChild<QScrollArea*>()->ensureWidgetVisible(content, 0, 0);
            });
    });
}

void Chooser::addVariants(const Preset& preset)
{
    Entry& entry = *std::ranges::find(m_entries, m_settings.rulesFor(preset), &Entry::rules);
    auto* field = new QComboBox;
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto& [rules, text] : preset.variants) {
        field->addItem(text);
        if (rules == entry.rules)
            field->setCurrentIndex(field->count() - 1);
    }
    addField(qobject_cast<QFormLayout*>(m_matchup->options()->layout()),
             GameText::rules(preset.rules), field, preset.key + "Rule");
    connect(field, &QComboBox::currentIndexChanged, this, [this, &entry, preset](int index) {
        entry.rules = preset.variants.at(index).rules;
        showTiles();
    });
}

void Chooser::showEvent(QShowEvent*)
{
    m_presentTile->setFocus();
}

void Chooser::resizeEvent(QResizeEvent*)
{
    const int lines = std::min(width() / fontMetrics().height(), mostLinesWide);
    int columns = lines >= 46 ? 4 : 2;
    if (lines < 22)
        columns = 1;
    // As large as leaves all four in view, with the words and the rows round them.
    const int heightForPicture =
        (height() / fontMetrics().height() - 13) * columns / largeTiles - 7;
    const int picture = std::min({heightForPicture, lines / columns - 4, 11});
    for (int index = 0; index < largeTiles; ++index)
        m_entries[index].tile->setPictureSize(std::max(picture, GameTile::smallPicture));
    if (columns == m_columns)
        return;
    m_columns = columns;

    // The small tiles are wider than they are high, so there are at most two in a row. That also
    // leaves the custom board's tile at the start of a row, with its fields beside it.
    const int smallColumns = std::min(columns, 2);
    const auto place = [](QGridLayout* grid, QWidget* widget, int index, int across) {
        grid->removeWidget(widget);
        grid->addWidget(widget, index / across, index % across);
        for (int column = 0; column < largeTiles; ++column)
            grid->setColumnStretch(column, column < across ? 1 : 0);
    };
    const auto count = static_cast<int>(m_entries.size());
    for (int index = 0; index < largeTiles; ++index)
        place(m_largeGrid, m_entries[index].tile, index, columns);
    for (int index = largeTiles; index < count; ++index)
        place(m_smallGrid, m_entries[index].tile, index - largeTiles, smallColumns);
    place(m_smallGrid, m_custom, count - largeTiles, smallColumns);
}

void Chooser::showTiles()
{
    Entry& custom = m_entries.back();
    custom.rules = m_custom->rules();
    custom.tile->setGame(tr("Custom %1×%2").arg(custom.rules.width).arg(custom.rules.height),
                         GameText::goal(custom.rules), BoardPicture::of(Position(custom.rules)));
    for (const Entry& entry : m_entries)
        showStanding(entry);
}

void Chooser::showStanding(const Entry& entry) const
{
    const Rules& rules = entry.rules;
    const Matchup matchup = m_matchup->applyTo(m_settings.matchupFor(rules));
    const Mark me = mySideIn(matchup.lineup);
    const Player& other = matchup.lineup[opponent(me)];
    const bool isComputer = other.kind == PlayerKind::Computer;
    QString name = isComputer || other.name.isEmpty() ? PlayerText::playerType(other, rules)
                                                      : PlayerText::name(other.name);

    GameTile::Standing standing{.level = isComputer ? std::optional(other.level) : std::nullopt};
    const bool meetsAFriend = other.isHuman() && other.name.isEmpty();
    standing.inFull = tr("As %1, against %2")
                          .arg(GameText::side(me, rules), meetsAFriend ? tr("a friend") : name);
    if (!matchup.lineup.hasHuman()) {
        name = tr("Watch two computers");
        standing.inFull = name;
    }

    QStringList notes{name};
    if (rules.renju)
        notes << tr("Renju");
    if (rules.exact && entry.tile != m_entries.back().tile)
        notes << tr("Exactly five");
    if (rules.mostBoards)
        notes << tr("Most boards");
    standing.caption = (notes + MatchupForm::notesOn(matchup)).join(" · ");
    if (const auto best = m_history.achievement(rules)) {
        standing.achievement = "★ " + (best->heldToADraw ? tr("Held %1 to a draw") : tr("Beat %1"))
                                          .arg(PlayerText::level(best->level, rules));
    }
    entry.tile->setStanding(standing);
}

} // namespace ttt
