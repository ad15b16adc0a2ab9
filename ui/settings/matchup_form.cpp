#include "ui/settings/matchup_form.h"

#include "text/game_text.h"
#include "ui/settings/form_rows.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace ttt {

namespace {

constexpr int aFriend = allLevels.size();

} // namespace

Mark mySideIn(const Lineup& lineup)
{
    const bool xIsHuman = lineup[Mark::X].isHuman();
    const bool isX = xIsHuman == lineup[Mark::O].isHuman() ? !lineup.swapped : xIsHuman;
    return isX ? Mark::X : Mark::O;
}

MatchupForm::MatchupForm(Matchup shown, const Rules& rules, const QStringList& people)
    : m_shown(std::move(shown)), m_form(newForm(this)),
      m_match(new QCheckBox(tr("A match to three &wins")))
{
    m_form->setContentsMargins({});
    m_form->setVerticalSpacing(6);
    QStringList opponents;
    QStringList names;
    for (const Level level : allLevels) {
        opponents << GameText::level(level, rules);
        names << QString::fromStdString(std::string(keyOf(level)));
    }
    m_opponents = addChoices(tr("Opponent"), opponents << tr("A friend"), names << "friend");
    m_marks = addChoices(tr("Your mark"), {tr("Play as %1").arg("X"), tr("Play as %1").arg("O")},
                         {"playAsX", "playAsO"});
    m_starts = addChoices(tr("Who starts"), {tr("Me"), tr("The other"), tr("Take turns")},
                          {"meFirst", "otherFirst", "takeTurns"});
    m_myNameField = addName(tr("Your &name"), "myName", people, m_myName);
    m_friendsNameField = addName(tr("&Friend’s name"), "friendsName", people, m_friendsName);
    m_match->setObjectName("match");
    m_form->addRow(QString(), m_match);
    for (const Level level : allLevels)
        m_opponents->button(static_cast<int>(level))
            ->setToolTip(GameText::levelDescription(level, rules));

    connect(m_opponents, &QButtonGroup::idClicked, this, [this](int id) { m_opponent = id; });
    connect(m_marks, &QButtonGroup::idClicked, this, [this](int id) { m_mark = bothMarks.at(id); });
    connect(m_starts, &QButtonGroup::idClicked, this,
            [this](int id) { m_start = static_cast<Start>(id); });
    connect(m_match, &QCheckBox::clicked, this, [this](bool checked) { m_isMatch = checked; });
    for (const QButtonGroup* group : {m_opponents, m_marks, m_starts})
        connect(group, &QButtonGroup::idClicked, this, &MatchupForm::refresh);
    connect(m_match, &QCheckBox::clicked, this, &MatchupForm::refresh);
    refresh();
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
    return matchup;
}

QButtonGroup* MatchupForm::addChoices(const QString& label, const QStringList& texts,
                                      const QStringList& names)
{
    auto* group = new QButtonGroup(this);
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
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
    const auto [lineup, starter, isMatch, level] = applyTo(m_shown);
    const Mark me = mySideIn(lineup);
    const Player& other = lineup[opponent(me)];
    m_opponents->button(other.isHuman() ? aFriend : static_cast<int>(other.level))
        ->setChecked(true);
    m_marks->button(static_cast<int>(me))->setChecked(true);
    const Start fixedStart = (starter == Starter::X) == (me == Mark::X) ? Start::Me : Start::Other;
    m_starts
        ->button(static_cast<int>(starter == Starter::TakeTurns ? Start::TakeTurns : fixedStart))
        ->setChecked(true);
    m_match->setChecked(isMatch);

    for (const auto& [field, player] :
         {std::pair(m_myNameField, lineup[me]), {m_friendsNameField, other}}) {
        const QSignalBlocker onlyShowing(field);
        field->setEditText(player.isHuman() ? player.name : QString());
    }
    m_form->setRowVisible(m_friendsNameField, other.isHuman());
    emit changed();
}

} // namespace ttt
