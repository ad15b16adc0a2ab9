#include "ui/games/game_card.h"

#include "formats/notation.h"
#include "players/player_text.h"
#include "ui/games/card_buttons.h"
#include "ui/games/game_options.h"
#include "ui/theme/scale.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QPainter>

namespace ttt {

namespace {

/// The player keeps their side and name. With no level they meet another human.
Lineup against(Lineup lineup, std::optional<Level> level)
{
    const Mark own = lineup.ownSide();
    if (!lineup[own].isHuman())
        lineup.players[own] = {};
    const Player chosen = level ? Player{PlayerKind::Computer, *level} : Player();
    if (!lineup[opponent(own)].playsLike(chosen))
        lineup.players[opponent(own)] = chosen;
    lineup.swapped = own == Mark::O;
    return lineup;
}

QString recordOf(const Standing& standing)
{
    if (standing.wins + standing.draws + standing.losses == 0)
        return {};
    return QStringList{GameCard::tr("%n win(s)", nullptr, standing.wins),
                       GameCard::tr("%n draw(s)", nullptr, standing.draws),
                       GameCard::tr("%n loss(es)", nullptr, standing.losses)}
        .join(" · ");
}

} // namespace

GameCard::GameCard(Session& session, Preset game)
    : m_session(session), m_game(std::move(game)), m_head(new GameButton)
{
    auto* column = new QVBoxLayout(this);
    auto* opponents = new QHBoxLayout;
    auto* foot = new QHBoxLayout;
    column->setContentsMargins(space::small, space::small, space::small, space::medium);
    column->setSpacing(space::tight);
    column->addWidget(m_head);
    column->addLayout(opponents);
    column->addLayout(foot);
    column->addStretch(1);

    m_head->setObjectName(m_game.key);
    setFocusProxy(m_head);
    connect(m_head, &GameButton::clicked, this, [this] { m_session.play(rules()); });

    std::vector<std::optional<Level>> levels(allLevels.begin(), allLevels.end());
    levels.emplace_back();
    opponents->setSpacing(0);
    for (const std::optional<Level> level : levels) {
        auto* button = m_opponents.emplace_back(new OpponentButton(level));
        button->setObjectName(m_game.key + '.' + (level ? keyOf(*level) : "friend"));
        opponents->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, button] { start(button); });
    }

    for (const Preset::Variant& variant : m_game.variants) {
        QToolButton* button =
            addSmallButton(foot, QString::number(m_variants.size()), variant.name);
        button->setCheckable(true);
        button->setToolTip(GameText::goal(variant.rules));
        m_variants.push_back(button);
        connect(button, &QToolButton::clicked, this,
                [this, chosen = variant.rules] { m_session.play(chosen); });
    }
    foot->addStretch();
    if (m_game.hasPuzzles) {
        m_puzzles = addSmallButton(foot, "puzzles", tr("Puzzles"));
        connect(m_puzzles, &QToolButton::clicked, this, [this] { emit puzzlesRequested(rules()); });
    }
    m_optionsButton =
        addSmallButton(foot, "options", isCustom() ? tr("Board and options") : tr("Options"));
    m_optionsButton->setCheckable(true);
    m_optionsButton->setProperty("opensAChoice", true);
    connect(m_optionsButton, &QToolButton::toggled, this, &GameCard::showOptions);
}

QToolButton* GameCard::addSmallButton(QBoxLayout* row, const QString& name,
                                      const QString& text) const
{
    auto* button = new QToolButton;
    button->setObjectName(m_game.key + '.' + name);
    button->setText(text);
    setTextStyle(button, TextStyle::Caption);
    row->addWidget(button);
    return button;
}

Rules GameCard::rules() const
{
    return isCustom() ? m_session.settings().customRules : m_session.settings().rulesFor(m_game);
}

void GameCard::refresh(const std::optional<QString>& person, const PuzzleProgress& puzzles)
{
    showGame();
    const Rules shown = rules();
    const Matchup matchup = m_session.settings().matchupFor(shown);
    const GameState* waiting = waitingGame(shown);
    const Lineup& lineup = waiting ? waiting->lineup() : matchup.lineup;
    const auto& history = m_session.history();
    const Standing standing = history ? history->standing(shown, person) : Standing();

    const QStringList action =
        QStringList{waiting ? tr("Continue") : tr("Play")} + GameOptions::notesOn(matchup);
    m_head->setStanding(action.join(" · "), recordOf(standing));
    const Player& rival = lineup[opponent(lineup.ownSide())];
    for (OpponentButton* button : m_opponents) {
        const std::optional<Level> level = button->level();
        const bool isUsualOpponent =
            level ? rival.playsLike({PlayerKind::Computer, *level}) : rival.isHuman();
        button->setStanding(shown, level && standing.stars.contains(*level), isUsualOpponent);
    }
    for (std::size_t index = 0; index < m_variants.size(); ++index)
        m_variants[index]->setChecked(m_game.variants[index].rules == shown);
    if (const int solved = puzzles.games.value(m_game.key).solved; m_puzzles && solved > 0)
        m_puzzles->setText(tr("Puzzles: %1").arg(solved));

    if (m_options && m_rulesOfOptions != shown) { // each variant has options of its own
        m_optionsButton->setChecked(false);
        delete std::exchange(m_options, nullptr);
    }
}

void GameCard::showGame()
{
    const Rules shown = rules();
    const bool isUsual = shown == m_game.rules && !isCustom();
    const Position start(isCustom() ? shown : m_game.sampleBoard);
    BoardPicture picture = BoardPicture::of(parseMoves(m_game.sampleMoves, start)->position());
    picture.stones = GameText::hasStones(shown);
    m_head->setGame(isCustom() ? tr("Custom %1×%2").arg(shown.width).arg(shown.height)
                               : GameText::rules(m_game.rules),
                    isUsual ? m_game.summary : GameText::goal(shown), picture);
}

void GameCard::showOptions(bool shown)
{
    if (!m_options) {
        m_rulesOfOptions = rules();
        m_options = new GameOptions(m_session.settings().matchupFor(rules()),
                                    isCustom() ? std::optional(rules()) : std::nullopt);
        static_cast<QBoxLayout*>(layout())->insertWidget(layout()->count() - 1, m_options);
        connect(m_options, &GameOptions::playRequested, this, [this] { start(nullptr); });
        // The fields were made after the other cards, so Tab would otherwise reach them last.
        QWidget* last = m_optionsButton;
        for (QWidget* field : m_options->findChildren<QWidget*>()) {
            if (field->focusPolicy() != Qt::NoFocus && !field->focusProxy())
                setTabOrder(std::exchange(last, field), field);
        }
    }
    m_options->setVisible(shown);
    if (shown)
        emit optionsOpened(m_options);
}

/// Begins a game with the options as they stand, against the usual opponent if none is `chosen`.
/// The game that is waiting goes on instead, if it has that opponent and those options.
void GameCard::start(const OpponentButton* chosen)
{
    const Rules game = m_options ? m_options->board().value_or(rules()) : rules();
    const Matchup usual = m_session.settings().matchupFor(game);
    Matchup matchup = m_options ? m_options->applyTo(usual) : usual;
    if (chosen)
        matchup.lineup = against(matchup.lineup, chosen->level());
    m_optionsButton->setChecked(false);
    const GameState* waiting = waitingGame(game);
    if (chosen && waiting && matchup == usual &&
        waiting->lineup() == against(waiting->lineup(), chosen->level()))
        m_session.play(game);
    else
        m_session.startGame(game, matchup);
}

/// Null if there is none.
const GameState* GameCard::waitingGame(const Rules& rules) const
{
    const GameState* own = m_session.ownGame(rules);
    return own && (own->hasMatchScore() || (own->hasBegun() && !own->isOver())) ? own : nullptr;
}

void GameCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintPanel(painter, rect());
}

} // namespace ttt
