#include "ui/settings/settings_dialog.h"

#include "model/language.h"
#include "rules/game_text.h"
#include "ui/common/dialogs.h"
#include "ui/common/form_rows.h"
#include "ui/common/side_window.h"
#include "ui/settings/player_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace ttt {

namespace {

using Seconds = std::chrono::duration<double>;

QDoubleSpinBox* newSecondsField(Seconds least, Seconds most)
{
    auto* field = new WithoutWheel<QDoubleSpinBox>;
    field->setRange(least.count(), most.count());
    field->setDecimals(1);
    field->setSingleStep(0.1);
    field->setSuffix(SettingsDialog::tr(" s", "seconds"));
    return field;
}

std::chrono::milliseconds durationIn(const QDoubleSpinBox* field)
{
    return std::chrono::round<std::chrono::milliseconds>(Seconds(field->value()));
}

} // namespace

SettingsDialog::SettingsDialog(Session& session, QWidget* parent)
    : QDialog(parent), m_session(session), m_rules(session.state().game().rules()),
      m_givenLineup(session.state().lineup()),
      m_players{new PlayerForm(Mark::X, m_rules, session.people()),
                new PlayerForm(Mark::O, m_rules, session.people())},
      m_starter(new QComboBox), m_pause(newSecondsField({}, Settings::maxPause)),
      m_thinkingTime(newSecondsField(Settings::minThinkingTime, Settings::maxThinkingTime)),
      m_theme(new QComboBox), m_language(new QComboBox),
      m_animation(new QCheckBox(tr("&Animate marks and wins"))),
      m_sound(new QCheckBox(tr("Play s&ounds"))),
      m_stones(new QCheckBox(tr("Play five in a row with &stones")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));

    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(windowTitle());
    tabs->tabBar()->setAccessibleName(tr("Pages"));
    tabs->setUsesScrollButtons(false);
    tabs->addTab(scrollable(playersPage()), tr("&Players"));
    tabs->addTab(scrollable(generalPage()), tr("G&eneral"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel |
                                         QDialogButtonBox::RestoreDefaults);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs);
    column->addWidget(buttons);
    // Left to itself, Qt 6.4's button box lets Tab reach only its first button.
    buttons->setFocusProxy(nullptr);
    buttons->setFocusPolicy(Qt::NoFocus);

    for (const Mark side : bothMarks)
        connect(m_players[side], &PlayerForm::levelChosen, m_players[opponent(side)],
                &PlayerForm::offerLevel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { load({}, {}); });
    // Hiding the dialog takes the focus from a field, which then commits what was typed in it.
    connect(this, &QDialog::accepted, this, &SettingsDialog::apply);

    load(session.settings(), m_givenLineup);
    m_givenStarter = m_starter->currentIndex();
    for (const Mark side : bothMarks)
        m_players[side]->offerLevel(
            m_givenLineup.computersLevel().value_or(session.settings().matchupFor(m_rules).level));
    resizeInLines(this, 30, 34);
}

void SettingsDialog::focusPlayer(Mark side)
{
    m_players[side]->setFocus();
}

QWidget* SettingsDialog::playersPage()
{
    const auto addStarter = [this](Starter starter, const QString& text) {
        m_starter->addItem(text, static_cast<int>(starter));
    };
    addStarter(Starter::X, GameText::side(Mark::X, m_rules));
    if (!m_session.settings().xAlwaysStarts(m_rules)) {
        addStarter(Starter::O, GameText::side(Mark::O, m_rules));
        addStarter(Starter::TakeTurns, tr("Take turns"));
    }
    addStarter(Starter::SwapSides, tr("Swap sides after each game"));
    m_starter->setEnabled(!m_session.state().isVisit);

    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    auto* starter = new QWidget;
    auto* buttons = new QHBoxLayout;
    addField(newForm(starter), tr("&Who starts"), m_starter, "starter");
    auto* scope = new PlainLabel;
    scope->setMuted();
    scope->setText(tr("For %1. Each game keeps its own players.").arg(GameText::rules(m_rules)));
    column->setSpacing(0); // the forms have margins of their own
    column->addWidget(scope);
    column->addSpacing(space::small);
    column->addWidget(m_players.x);
    column->addWidget(m_players.o);
    column->addWidget(starter);
    column->addLayout(buttons);
    buttons->setSpacing(space::small);
    column->addStretch();

    QPushButton* swap = addButton(buttons, "swapSides", tr("&Swap sides"));
    connect(swap, &QPushButton::clicked, this, &SettingsDialog::swapSides);
    QPushButton* reset = addButton(buttons, "resetScore", tr("&Reset score…"));
    connect(reset, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Reset the score?"),
                tr("The players on the board start again from zero. Their games stay in History."),
                tr("Reset"), [this] { m_session.resetScore(); });
    });
    return page;
}

void SettingsDialog::swapSides()
{
    const Player wasX = m_players.x->player();
    m_players.x->setPlayer(m_players.o->player());
    m_players.o->setPlayer(wasX);
    m_isSwapped = !m_isSwapped;
}

QWidget* SettingsDialog::generalPage()
{
    // In the order of ThemeChoice.
    m_theme->addItems({tr("Same as the system"), tr("Light"), tr("Dark"), tr("High contrast")});
    m_language->addItem(tr("Same as the system"), QString());
    for (const Language& language : availableLanguages())
        m_language->addItem(language.name, language.locale);
    m_sound->setObjectName("sounds");
    m_stones->setObjectName("stones");
    m_animation->setObjectName("animation");
    auto* timing = new PlainLabel;
    timing->setMuted();
    timing->setText(tr("The pause lets you see the computer’s move arrive. The thinking time is a "
                       "limit that only larger boards reach."));

    auto* page = new QWidget;
    QFormLayout* form = newForm(page);
    addField(form, tr("&Theme"), m_theme, "theme");
    addField(form, tr("&Language"), m_language, "language");
    auto* later = new PlainLabel;
    later->setObjectName("languageNote");
    later->setMuted();
    later->setText(tr("The language changes the next time you start the game."));
    form->addRow(QString(), later);
    form->addRow(m_animation);
    form->addRow(m_sound);
    form->addRow(m_stones);
    addField(form, tr("&Computer’s pause"), m_pause, "pause");
    addField(form, tr("T&hinking time"), m_thinkingTime, "thinkingTime");
    form->addRow(timing);
    return page;
}

void SettingsDialog::load(const Settings& settings, const Lineup& lineup)
{
    for (const Mark side : bothMarks)
        m_players[side]->setPlayer(lineup[side]);
    m_isSwapped = lineup.swapped;
    // Where X always starts, taking turns is swapping sides, and O’s start is X’s.
    const Starter starter = settings.matchupFor(m_rules).starter;
    const int missing = starter == Starter::TakeTurns ? m_starter->count() - 1 : 0;
    const int found = m_starter->findData(static_cast<int>(starter));
    m_starter->setCurrentIndex(found < 0 ? missing : found);
    m_stones->setChecked(settings.stones);
    m_pause->setValue(Seconds(settings.timeControl.pause).count());
    m_thinkingTime->setValue(Seconds(settings.timeControl.thinkingTime).count());
    m_theme->setCurrentIndex(static_cast<int>(settings.theme));
    m_language->setCurrentIndex(std::max(0, m_language->findData(settings.language)));
    m_animation->setChecked(settings.animation);
    m_sound->setChecked(settings.sound);
}

void SettingsDialog::apply()
{
    m_session.changeSettings([this](Settings& settings) {
        settings.stones = m_stones->isChecked();
        settings.timeControl = {durationIn(m_pause), durationIn(m_thinkingTime)};
        settings.theme = static_cast<ThemeChoice>(m_theme->currentIndex());
        settings.language = m_language->currentData().toString();
        settings.animation = m_animation->isChecked();
        settings.sound = m_sound->isChecked();
    });

    Lineup lineup{{m_players.x->player(), m_players.o->player()}, m_isSwapped};
    // The same two players the other way round have changed sides, and their match goes on.
    if (!lineup.playsLike(m_givenLineup) && lineup.playsLike(m_givenLineup.withSidesSwapped()))
        lineup.swapped = !m_givenLineup.swapped;
    if (lineup != m_givenLineup)
        m_session.setLineup(lineup);
    if (m_starter->currentIndex() != m_givenStarter && m_starter->isEnabled())
        m_session.setStarter(static_cast<Starter>(m_starter->currentData().toInt()));
}

} // namespace ttt
