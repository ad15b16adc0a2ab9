#include "ui/settings/settings_dialog.h"

#include "ui/common/dialogs.h"
#include "ui/common/side_window.h"
#include "ui/settings/form_rows.h"
#include "ui/settings/player_form.h"
#include "ui/settings/rules_form.h"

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

SettingsDialog::SettingsDialog(const Settings& settings, QWidget* parent)
    : QDialog(parent), m_base(settings),
      m_players{new PlayerForm(Mark::X), new PlayerForm(Mark::O)},
      m_swapSides(new QCheckBox(tr("&Swap sides after each game"))), m_rules(new RulesForm),
      m_pause(newSecondsField({}, Settings::maxPause)),
      m_thinkingTime(newSecondsField(Settings::minThinkingTime, Settings::maxThinkingTime)),
      m_theme(new QComboBox), m_language(new QComboBox),
      m_animation(new QCheckBox(tr("&Animate marks and wins")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Settings"));

    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(windowTitle());
    tabs->tabBar()->setAccessibleName(tr("Pages"));
    tabs->setUsesScrollButtons(false);
    tabs->addTab(scrollable(playersPage()), tr("&Players"));
    tabs->addTab(scrollable(m_rules), tr("&Board"));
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
        connect(m_rules, &RulesForm::rulesChanged, m_players[side], &PlayerForm::setRules);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] {
                m_base.matchup = {};
                load({});
            });
    // Hiding the dialog takes the focus from a field, which then commits what was typed in it.
    connect(this, &QDialog::accepted, this, [this] { emit settingsChosen(chosen()); });

    load(settings);
    resizeInLines(this, 28, 32);
}

QWidget* SettingsDialog::playersPage()
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    m_swapSides->setObjectName("swapSides");
    column->setSpacing(10);
    column->addWidget(m_players.x);
    column->addWidget(m_players.o);
    column->addWidget(m_swapSides);
    column->addStretch();
    return page;
}

QWidget* SettingsDialog::generalPage()
{
    // In the order of their enums. Each language is named in itself, for those who read no other.
    m_theme->addItems({tr("Same as the system"), tr("Light"), tr("Dark"), tr("High contrast")});
    m_language->addItems({tr("Same as the system"), "English", "Español", "简体中文"});
    m_animation->setObjectName("animation");
    auto* timing = new PlainLabel;
    timing->setMuted();
    timing->setText(tr("The pause lets you see the computer’s move arrive. The thinking time is a "
                       "limit that only larger boards reach."));

    auto* page = new QWidget;
    QFormLayout* form = newForm(page);
    addField(form, tr("&Theme"), m_theme, "theme");
    addField(form, tr("&Language"), m_language, "language");
    form->addRow(m_animation);
    addField(form, tr("&Computer’s pause"), m_pause, "pause");
    addField(form, tr("T&hinking time"), m_thinkingTime, "thinkingTime");
    form->addRow(timing);
    return page;
}

void SettingsDialog::load(const Settings& settings)
{
    m_base.matchup.lineup = settings.matchup.lineup;
    for (const Mark side : bothMarks)
        m_players[side]->setPlayer(settings.matchup.lineup[side]);
    m_swapSides->setChecked(settings.swapSides);
    m_rules->setRules(settings.rules);
    m_pause->setValue(Seconds(settings.timeControl.pause).count());
    m_thinkingTime->setValue(Seconds(settings.timeControl.thinkingTime).count());
    m_theme->setCurrentIndex(static_cast<int>(settings.theme));
    m_language->setCurrentIndex(static_cast<int>(settings.language));
    m_animation->setChecked(settings.animation);
}

Settings SettingsDialog::chosen() const
{
    Settings settings = m_base;
    for (const Mark side : bothMarks)
        settings.matchup.lineup.players[side] = m_players[side]->player();
    settings.swapSides = m_swapSides->isChecked();
    if (settings.swapSides) // or whoever starts would always be the same player
        settings.matchup.starter = Starter::X;
    settings.rules = m_rules->rules();
    settings.timeControl = {durationIn(m_pause), durationIn(m_thinkingTime)};
    settings.theme = static_cast<ThemeChoice>(m_theme->currentIndex());
    settings.language = static_cast<Language>(m_language->currentIndex());
    settings.animation = m_animation->isChecked();
    return settings;
}

} // namespace ttt
