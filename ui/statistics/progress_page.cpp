#include "ui/statistics/progress_page.h"

#include "engine/engine.h"
#include "players/player_text.h"
#include "rules/game_text.h"
#include "ui/common/live_text.h"
#include "ui/statistics/progress_card.h"
#include "ui/theme/scale.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPainter>

namespace ttt {

/// Up to two weeks, as far as today, with a filled disc for each day whose puzzle was solved.
class DayStrip : public QWidget {
public:
    DayStrip() { setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed); }

    void setDays(const std::set<QDate>& days)
    {
        m_days = days;
        update();
    }
    QSize sizeHint() const override { return QSize(mostDays, 1) * (fontMetrics().height() * 1.6); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme& theme = Theme::current();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(scaledFont(font(), 0.8));
        const int daysShown = width() / height();
        const QDate first = QDate::currentDate().addDays(1 - daysShown);
        for (int index = 0; index < daysShown; ++index) {
            const QDate day = first.addDays(index);
            const bool isSolved = m_days.contains(day);
            const QRectF disc =
                QRectF(index * height(), 0, height(), height()).adjusted(2, 2, -2, -2);
            painter.setPen(isSolved || index == daysShown - 1 ? theme.x : theme.outline);
            painter.setBrush(isSolved ? theme.x : theme.surface);
            painter.drawEllipse(disc);
            painter.setPen(isSolved ? theme.surface : theme.mutedText);
            painter.drawText(disc, Qt::AlignCenter, QString::number(day.day()));
        }
    }

private:
    static constexpr int mostDays = 14;

    std::set<QDate> m_days;
};

namespace {

GameProgress::Standing standingIn(const PairingStatistics& pairing, Level level)
{
    using Standing = GameProgress::Standing;
    if (pairing.bestUnaided == GameResult::Win)
        return Standing::Beaten;
    const bool cannotBeBeaten = level == Level::Perfect && playsExactly(pairing.rules);
    return pairing.bestUnaided == GameResult::Draw && cannotBeBeaten ? Standing::HeldToADraw
                                                                     : Standing::Met;
}

/// Adds a pairing in which the player had `side`.
void addPairing(GameProgress& progress, const PairingStatistics& pairing, Mark side)
{
    if (progress.latestPairing.isEmpty())
        progress.latestPairing = pairing.key;
    auto& [wins, draws, losses] = progress.counts;
    wins += side == pairing.side ? pairing.wins : pairing.losses;
    draws += pairing.draws;
    losses += side == pairing.side ? pairing.losses : pairing.wins;
    if (const Player& rival = pairing.lineup[opponent(side)]; rival.kind == PlayerKind::Computer) {
        GameProgress::Standing& best = progress.levels[rival.level];
        best = std::max(best, standingIn(pairing, rival.level));
    }
}

/// The four main games, then every other that `person` has played or solved puzzles of.
std::vector<GameProgress> progressOf(const QString& person, const HistorySummary& history,
                                     const PuzzleProgress& puzzles)
{
    std::vector<GameProgress> games;
    const auto entryFor = [&games](const Rules& rules) -> GameProgress& {
        const auto found = std::ranges::find(games, rules, &GameProgress::rules);
        return found != games.end() ? *found : games.emplace_back(GameProgress{rules});
    };
    for (const Preset& game : allPresets()) {
        if (game.isMain || puzzles.games.value(game.key).solved > 0)
            entryFor(game.rules);
    }
    for (const PairingStatistics& pairing : history.pairings) {
        const auto isPerson = [&](Mark side) {
            return pairing.lineup[side].isHuman() && pairing.lineup[side].name == person;
        };
        const Mark side = isPerson(pairing.side) ? pairing.side : opponent(pairing.side);
        if (isPerson(side))
            addPairing(entryFor(pairing.rules), pairing, side);
    }
    for (GameProgress& game : games) {
        if (const Preset stream = puzzleGameOf(game.rules); stream.rules == game.rules)
            game.puzzles = puzzles.games.value(stream.key);
    }
    return games;
}

} // namespace

ProgressPage::ProgressPage(Storage& storage)
    : m_storage(storage), m_people(new QComboBox), m_cards(new QVBoxLayout),
      m_daysSolved(new PlainLabel), m_days(new DayStrip)
{
    auto* key = new PlainLabel;
    key->setMuted();
    setTextStyle(key, TextStyle::Caption);
    m_people->setObjectName("person");
    m_daysSolved->setObjectName("daysSolved");
    m_cards->setSpacing(space::tight);

    auto* days = new QHBoxLayout;
    days->setContentsMargins(space::tight, 0, space::tight, 0);
    days->addWidget(m_people);
    days->addWidget(m_daysSolved, 1);
    days->addWidget(m_days);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, space::medium, space::tight, 0);
    column->setSpacing(space::small);
    column->addLayout(days);
    column->addLayout(m_cards);
    column->addWidget(key);
    column->addStretch();

    connect(m_people, &QComboBox::activated, this, [this] {
        m_person = m_people->currentData().toString();
        showCards();
    });
    key->setText(tr("A star is for a win without help, or for a draw where no win is possible."));
    m_people->setAccessibleName(tr("Whose progress"));
    showPeople();
    showCards();
    refresh();
}

void ProgressPage::setHistory(const HistorySummary& history)
{
    const bool isFirst = m_history.pairings.empty();
    m_history = history;
    if (isFirst || !history.people().contains(m_person))
        m_person = history.people().value(0);
    showPeople();
    showCards();
}

void ProgressPage::refresh()
{
    m_storage.ask(this, &PuzzleProgress::load, [this](const PuzzleProgress& puzzles) {
        if (puzzles.games == m_puzzles.games && puzzles.days == m_puzzles.days)
            return;
        m_puzzles = puzzles;
        showCards();
    });
}

void ProgressPage::showPeople()
{
    m_people->clear();
    for (const QString& name : m_history.people())
        m_people->addItem(name.isEmpty() ? tr("Player without a name") : PlayerText::name(name),
                          name);
    m_people->setCurrentIndex(static_cast<int>(m_history.people().indexOf(m_person)));
    m_people->setVisible(m_people->count() > 1);
}

void ProgressPage::showCards()
{
    const auto days = static_cast<int>(m_puzzles.days.size());
    m_daysSolved->setText(days == 0 ? tr("Daily puzzles solved will show here.")
                                    : tr("Daily puzzle solved on %n day(s)", nullptr, days));
    m_days->setDays(m_puzzles.days);

    qDeleteAll(findChildren<ProgressCard*>());
    QWidget* previous = m_people;
    for (const GameProgress& progress : progressOf(m_person, m_history, m_puzzles)) {
        auto* card = new ProgressCard(progress);
        m_cards->addWidget(card);
        setTabOrder(previous, card);
        previous = card;
        const QString& pairing = progress.latestPairing;
        if (pairing.isEmpty())
            continue;
        card->setCursor(Qt::PointingHandCursor);
        connect(card, &ProgressCard::clicked, this,
                [this, pairing] { emit pairingChosen(pairing); });
    }
}

} // namespace ttt
