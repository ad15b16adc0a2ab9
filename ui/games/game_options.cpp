#include "ui/games/game_options.h"

#include "ui/common/form_rows.h"
#include "ui/common/side_window.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QPushButton>
#include <QRadioButton>
#include <QSpinBox>

namespace ttt {

using namespace std::chrono_literals;

namespace {

QSpinBox* newTimeField(int least, int usual)
{
    auto* field = new WithoutWheel<QSpinBox>;
    field->setRange(least, 999);
    field->setValue(usual);
    return field;
}

} // namespace

RulesForm::RulesForm(const Rules& rules)
    : m_width(new WithoutWheel<QSpinBox>), m_height(new WithoutWheel<QSpinBox>),
      m_lineLength(new WithoutWheel<QSpinBox>), m_misere(new QCheckBox(tr("A line loses"))),
      m_exact(new QCheckBox(tr("Exact length")))
{
    m_width->setRange(Rules::minSide, Rules::maxSide);
    m_height->setRange(Rules::minSide, Rules::maxSide);
    m_lineLength->setMinimum(Rules::minLineLength);
    m_misere->setObjectName("lineLoses");
    m_exact->setObjectName("exactLength");

    QFormLayout* form = newForm(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(space::tight);
    addField(form, tr("&Width"), m_width, "width");
    addField(form, tr("&Height"), m_height, "height");
    addField(form, tr("&Line length"), m_lineLength, "lineLength");
    form->addRow(m_misere);
    form->addRow(m_exact);

    for (QSpinBox* field : {m_width, m_height, m_lineLength}) {
        field->setKeyboardTracking(false); // typing "15" must not pass through a shorter side
        connect(field, &QSpinBox::valueChanged, this, &RulesForm::limitLineLength);
    }
    limitLineLength();

    m_width->setValue(rules.width);
    m_height->setValue(rules.height);
    m_lineLength->setValue(rules.lineLength);
    m_misere->setChecked(rules.misere);
    m_exact->setChecked(rules.exact);
}

Rules RulesForm::rules() const
{
    return {.width = m_width->value(),
            .height = m_height->value(),
            .lineLength = m_lineLength->value(),
            .misere = m_misere->isChecked(),
            .exact = m_exact->isChecked()};
}

void RulesForm::limitLineLength()
{
    m_lineLength->setMaximum(
        std::min(Rules::maxLineLength, std::max(m_width->value(), m_height->value())));
}

GameOptions::GameOptions(const Matchup& matchup, const std::optional<Rules>& board)
    : m_form(newForm(this)), m_timing(new QButtonGroup(this)), m_seconds(newTimeField(1, 10)),
      m_minutes(newTimeField(1, 5)), m_increment(newTimeField(0, 3)),
      m_match(new QCheckBox(tr("A match to three wins"))),
      m_fairStart(new QCheckBox(tr("Start from a balanced opening")))
{
    m_form->setContentsMargins(space::small, space::small, space::small, 0);
    if (board) {
        m_board = new RulesForm(*board);
        m_form->addRow(m_board);
    }
    m_match->setObjectName("match");
    m_match->setChecked(matchup.isMatch);
    m_form->addRow(m_match);
    m_fairStart->setObjectName("fairStart");
    m_fairStart->setChecked(matchup.hasFairStart);
    m_form->addRow(m_fairStart);
    addClock(matchup.timeLimit);

    auto* row = new QHBoxLayout;
    m_form->addRow(row);
    QPushButton* play = addButton(row, "play", tr("Play"));
    play->setDefault(true);
    connect(play, &QPushButton::clicked, this, &GameOptions::playRequested);
}

void GameOptions::addClock(const std::optional<TimeLimit>& limit)
{
    auto* choices = new QVBoxLayout;
    m_form->addRow(choices);
    choices->setSpacing(space::tight);
    for (const auto& [timing, name, text] :
         {std::tuple(NoClock, "noClock", tr("No clock")),
          {EachMove, "eachMove", tr("A time for each move")},
          {WholeGame, "wholeGame", tr("A time for the whole game")}}) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        m_timing->addButton(button, timing);
        choices->addWidget(button);
    }
    addField(m_form, tr("Seconds a move"), m_seconds, "seconds");
    addField(m_form, tr("Minutes each"), m_minutes, "minutes");
    addField(m_form, tr("Seconds added after a move"), m_increment, "increment");

    Timing timing = NoClock;
    if (limit && limit->isPerMove) {
        timing = EachMove;
        m_seconds->setValue(static_cast<int>(limit->time / 1s));
    } else if (limit) {
        timing = WholeGame;
        m_minutes->setValue(static_cast<int>(limit->time / 1min));
        m_increment->setValue(static_cast<int>(limit->increment / 1s));
    }
    connect(m_timing, &QButtonGroup::idToggled, this, &GameOptions::showClockFields);
    m_timing->button(timing)->setChecked(true);
}

void GameOptions::showClockFields()
{
    m_form->setRowVisible(m_seconds, m_timing->checkedId() == EachMove);
    m_form->setRowVisible(m_minutes, m_timing->checkedId() == WholeGame);
    m_form->setRowVisible(m_increment, m_timing->checkedId() == WholeGame);
}

QStringList GameOptions::notesOn(const Matchup& matchup)
{
    QStringList notes;
    if (matchup.isMatch)
        notes << tr("Match");
    if (const auto& limit = matchup.timeLimit; limit && limit->isPerMove)
        notes << tr("%1 s a move").arg(limit->time / 1s);
    else if (limit)
        notes << tr("%1 min + %2 s").arg(limit->time / 1min).arg(limit->increment / 1s);
    if (matchup.hasFairStart)
        notes << tr("Balanced opening");
    return notes;
}

Matchup GameOptions::applyTo(Matchup matchup) const
{
    matchup.isMatch = m_match->isChecked();
    matchup.hasFairStart = m_fairStart->isChecked();
    matchup.timeLimit.reset();
    if (m_timing->checkedId() == EachMove)
        matchup.timeLimit = {m_seconds->value() * 1s, {}, true};
    if (m_timing->checkedId() == WholeGame)
        matchup.timeLimit = {m_minutes->value() * 1min, m_increment->value() * 1s};
    return matchup;
}

std::optional<Rules> GameOptions::board() const
{
    return m_board ? std::optional(m_board->rules()) : std::nullopt;
}

} // namespace ttt
