#include "ui/settings/matchup_form.h"

#include "players/player_text.h"
#include "rules/game_text.h"
#include "ui/settings/form_rows.h"
#include "ui/theme/pictures.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace ttt {

namespace {

using namespace std::chrono_literals;

constexpr int aFriend = allLevels.size();

constexpr auto clockChoices = std::to_array<std::optional<TimeLimit>>(
    {std::nullopt, TimeLimit{3s, {}, true}, TimeLimit{5s, {}, true}, TimeLimit{10s, {}, true},
     TimeLimit{30s, {}, true}, TimeLimit{1min, 1s}, TimeLimit{3min, 2s}, TimeLimit{5min, 3s},
     TimeLimit{10min, 5s}});

} // namespace

Mark mySideIn(const Lineup& lineup)
{
    const bool xIsHuman = lineup[Mark::X].isHuman();
    const bool isX = xIsHuman == lineup[Mark::O].isHuman() ? !lineup.swapped : xIsHuman;
    return isX ? Mark::X : Mark::O;
}

MatchupForm::MatchupForm(Matchup shown, const QStringList& people)
    : m_shown(std::move(shown)), m_options(new QWidget), m_form(newForm(m_options)),
      m_clock(new QComboBox),
      m_match(new QCheckBox(tr("A &match to three wins, starting in turn"))),
      m_fairStart(new QCheckBox(tr("&Fair start, from a balanced opening")))
{
    addOpponents();
    m_form->setContentsMargins({});
    m_marks = addChoices(tr("Your mark"), {tr("Play as %1").arg("X"), tr("Play as %1").arg("O")},
                         {"playAsX", "playAsO"});
    m_starts = addChoices(tr("Who starts"), {tr("Me"), tr("The other"), tr("Take turns")},
                          {"meFirst", "otherFirst", "takeTurns"});
    m_myNameField = addName(tr("Your &name"), "myName", people, m_myName);
    m_friendsNameField = addName(tr("&Opponent’s name"), "friendsName", people, m_friendsName);
    for (const std::optional<TimeLimit>& limit : clockChoices)
        m_clock->addItem(nameOf(limit));
    addField(m_form, tr("&Clock"), m_clock, "clock");
    m_match->setObjectName("match");
    m_form->addRow(m_match);
    m_fairStart->setObjectName("fairStart");
    m_form->addRow(m_fairStart);

    connect(m_marks, &QButtonGroup::idClicked, this, [this](int id) { m_mark = bothMarks.at(id); });
    connect(m_starts, &QButtonGroup::idClicked, this,
            [this](int id) { m_start = static_cast<Start>(id); });
    connect(m_clock, &QComboBox::activated, this, [this](int index) { m_clockChoice = index; });
    connect(m_match, &QCheckBox::clicked, this, [this](bool on) { m_isMatch = on; });
    connect(m_fairStart, &QCheckBox::clicked, this, [this](bool on) { m_hasFairStart = on; });
    for (const QButtonGroup* group : {m_marks, m_starts})
        connect(group, &QButtonGroup::idClicked, this, &MatchupForm::refresh);
    for (const QCheckBox* box : {m_match, m_fairStart})
        connect(box, &QCheckBox::clicked, this, &MatchupForm::refresh);
    connect(m_clock, &QComboBox::activated, this, &MatchupForm::refresh);
    refresh();
}

/// None is pressed at first: each game then has its own opponent, which its tile shows.
void MatchupForm::addOpponents()
{
    auto* group = new QButtonGroup(this);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::tight);
    auto* label = new PlainLabel;
    label->setMuted();
    label->setText(tr("Opponent"));
    row->addWidget(label);
    for (int id = 0; id <= aFriend; ++id) {
        const auto level = id == aFriend ? std::nullopt : std::optional(allLevels.at(id));
        auto* button = new QToolButton;
        button->setObjectName(level ? keyOf(*level) : "friend");
        button->setText(level ? PlayerText::level(*level, {}) : PlayerText::playerType({}, {}));
        button->setToolTip(level ? PlayerText::levelDescription(*level, {}) : QString());
        button->setAccessibleDescription(tr("Opponent"));
        button->setIcon(characterIcon(level));
        button->setIconSize(QSize(2, 2) * fontMetrics().height());
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setCheckable(true);
        button->setAutoRaise(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        group->addButton(button, id);
        row->addWidget(button);
    }
    connect(group, &QButtonGroup::idClicked, this, [this](int id) {
        m_opponent = id;
        refresh();
    });
}

QString MatchupForm::nameOf(const std::optional<TimeLimit>& limit)
{
    if (!limit)
        return tr("No clock");
    if (limit->isPerMove)
        return tr("%1 s a move").arg(limit->time.count());
    return tr("%1 min + %2 s").arg(limit->time / 1min).arg(limit->increment.count());
}

QStringList MatchupForm::notesOn(const Matchup& matchup)
{
    QStringList notes;
    if (matchup.isMatch)
        notes << tr("Match");
    if (matchup.timeLimit)
        notes << nameOf(matchup.timeLimit);
    if (matchup.hasFairStart)
        notes << tr("Fair start");
    return notes;
}

Matchup MatchupForm::applyTo(Matchup matchup) const
{
    Lineup& lineup = matchup.lineup;
    const Mark me = m_mark.value_or(mySideIn(lineup));
    if (me != mySideIn(lineup))
        lineup = lineup.withSidesSwapped();
    Player& mine = lineup.players[me];
    Player& other = lineup.players[opponent(me)];

    if ((m_opponent || m_mark) && !mine.isHuman())
        mine = {};
    if (m_opponent) {
        const PlayerKind kind = m_opponent == aFriend ? PlayerKind::Human : PlayerKind::Computer;
        if (other.kind != kind)
            other = {kind};
        if (m_opponent != aFriend)
            other.level = allLevels.at(*m_opponent);
        lineup.swapped = me == Mark::O;
    }
    if (m_myName && mine.isHuman())
        mine.name = *m_myName;
    if (m_friendsName && other.isHuman())
        other.name = *m_friendsName;

    if (m_start == Start::TakeTurns)
        matchup.starter = Starter::TakeTurns;
    else if (m_start)
        matchup.starter = (m_start == Start::Me) == (me == Mark::X) ? Starter::X : Starter::O;
    matchup.isMatch = m_isMatch.value_or(matchup.isMatch);
    matchup.hasFairStart = m_hasFairStart.value_or(matchup.hasFairStart);
    if (m_clockChoice)
        matchup.timeLimit = clockChoices.at(*m_clockChoice);
    return matchup;
}

QButtonGroup* MatchupForm::addChoices(const QString& label, const QStringList& texts,
                                      const QStringList& names)
{
    auto* group = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    row->setSpacing(space::tight);
    m_form->addRow(label, row);
    for (int id = 0; id < texts.size(); ++id) {
        auto* button = new QToolButton;
        button->setObjectName(names[id]);
        button->setText(texts[id]);
        button->setAccessibleDescription(label);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        group->addButton(button, id);
        row->addWidget(button);
    }
    return group;
}

QComboBox* MatchupForm::addName(const QString& label, const QString& objectName,
                                const QStringList& people, std::optional<QString>& edited)
{
    auto* field = new QComboBox;
    field->setEditable(true);
    field->setInsertPolicy(QComboBox::NoInsert);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->addItems(people);
    field->setCurrentIndex(-1);
    field->lineEdit()->setMaxLength(Player::maxNameLength);
    field->lineEdit()->setPlaceholderText(tr("optional"));
    addField(m_form, label, field, objectName);
    connect(field, &QComboBox::editTextChanged, this, [this, &edited](const QString& text) {
        edited = text.simplified();
        emit changed();
    });
    return field;
}

void MatchupForm::refresh()
{
    const Matchup matchup = applyTo(m_shown);
    const Lineup& lineup = matchup.lineup;
    const Starter starter = matchup.starter;
    const Mark me = mySideIn(lineup);
    const Player& other = lineup[opponent(me)];
    m_marks->button(static_cast<int>(me))->setChecked(true);
    const Start fixedStart = (starter == Starter::X) == (me == Mark::X) ? Start::Me : Start::Other;
    m_starts
        ->button(static_cast<int>(starter == Starter::TakeTurns ? Start::TakeTurns : fixedStart))
        ->setChecked(true);
    m_match->setChecked(matchup.isMatch);
    m_fairStart->setChecked(matchup.hasFairStart);
    m_clock->setCurrentText(nameOf(matchup.timeLimit));

    for (const auto& [field, player] :
         {std::pair(m_myNameField, lineup[me]), {m_friendsNameField, other}}) {
        const QSignalBlocker onlyShowing(field);
        field->setEditText(player.isHuman() ? player.name : QString());
    }
    m_form->setRowVisible(m_friendsNameField, other.isHuman());
    emit changed();
}

} // namespace ttt
