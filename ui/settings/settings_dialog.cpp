#include "ui/settings/settings_dialog.h"

#include "model/language.h"
#include "ui/common/dialogs.h"
#include "ui/common/side_window.h"
#include "ui/settings/form_rows.h"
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
    auto* field = new QDoubleSpinBox;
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

SettingsDialog::SettingsDialog(const Settings& settings, const GameRecord& game, QWidget* parent)
    : QDialog(parent), m_given(settings), m_givenLineup(game.lineup),
      m_players{new PlayerForm(Mark::X, game.game.rules()),
                new PlayerForm(Mark::O, game.game.rules())},
      m_swapSides(new QCheckBox(tr("&Swap sides after each game"))),
      m_pause(newSecondsField({}, Settings::maxPause)),
      m_thinkingTime(newSecondsField(Settings::minThinkingTime, Settings::maxThinkingTime)),
      m_theme(new QComboBox), m_language(new QComboBox),
      m_animation(new QCheckBox(tr("&Animate marks and wins"))),
      m_sound(new QCheckBox(tr("Play s&ounds")))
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
    connect(this, &QDialog::accepted, this, &SettingsDialog::reportChanges);

    load(settings, game.lineup);
    for (const Mark side : bothMarks)
        m_players[side]->offerLevel(
            game.lineup.computersLevel().value_or(settings.matchupFor(game.game.rules()).level));
    resizeInLines(this, 28, 32);
}

QWidget* SettingsDialog::playersPage()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    m_swapSides->setObjectName("swapSides");
    column->setSpacing(space::medium);
    column->addWidget(m_players.x);
    column->addWidget(m_players.o);
    column->addWidget(m_swapSides);
    column->addStretch();
    return page;
}

QWidget* SettingsDialog::generalPage()
{
    // In the order of ThemeChoice.
    m_theme->addItems({tr("Same as the system"), tr("Light"), tr("Dark"), tr("High contrast")});
    m_language->addItem(tr("Same as the system"), QString());
    for (const Language& language : availableLanguages())
        m_language->addItem(language.name, language.locale);
    m_sound->setObjectName("sounds");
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
    addField(form, tr("&Computer’s pause"), m_pause, "pause");
    addField(form, tr("T&hinking time"), m_thinkingTime, "thinkingTime");
    form->addRow(timing);
    return page;
}

void SettingsDialog::load(const Settings& settings, const Lineup& lineup)
{
    for (const Mark side : bothMarks)
        m_players[side]->setPlayer(lineup[side]);
    m_swapSides->setChecked(settings.swapSides);
    m_pause->setValue(Seconds(settings.timeControl.pause).count());
    m_thinkingTime->setValue(Seconds(settings.timeControl.thinkingTime).count());
    m_theme->setCurrentIndex(static_cast<int>(settings.theme));
    m_language->setCurrentIndex(std::max(0, m_language->findData(settings.language)));
    m_animation->setChecked(settings.animation);
    m_sound->setChecked(settings.sound);
}

void SettingsDialog::reportChanges()
{
    emit settingsChanged([this](Settings& settings) {
        const auto takeIfChanged = [&](auto Settings::* field, const auto& chosen) {
            if (chosen != m_given.*field)
                settings.*field = chosen;
        };
        takeIfChanged(&Settings::swapSides, m_swapSides->isChecked());
        takeIfChanged(&Settings::timeControl,
                      TimeControl{durationIn(m_pause), durationIn(m_thinkingTime)});
        takeIfChanged(&Settings::theme, static_cast<ThemeChoice>(m_theme->currentIndex()));
        takeIfChanged(&Settings::language, m_language->currentData().toString());
        takeIfChanged(&Settings::animation, m_animation->isChecked());
        takeIfChanged(&Settings::sound, m_sound->isChecked());
    });

    Lineup lineup{{m_players.x->player(), m_players.o->player()}, m_givenLineup.swapped};
    if (lineup == m_givenLineup)
        return;
    // The same two players the other way round have changed sides, and their match goes on.
    if (!lineup.playsLike(m_givenLineup) && lineup.playsLike(m_givenLineup.withSidesSwapped()))
        lineup.swapped = !lineup.swapped;
    emit lineupChanged(lineup);
}

} // namespace ttt
