#include "ui/settings/player_form.h"

#include "players/player_text.h"
#include "rules/game_text.h"
#include "ui/common/form_rows.h"
#include "ui/theme/pictures.h"

#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace ttt {

PlayerForm::PlayerForm(Mark side, const Rules& rules, const QStringList& people)
    : QGroupBox(tr("Who plays %1").arg(GameText::side(side, rules))), m_rules(rules),
      m_kind(new QComboBox), m_level(new QComboBox), m_description(new PlainLabel),
      m_name(new QLineEdit)
{
    m_kind->addItems({tr("Human"), tr("Computer")}); // in the order of PlayerKind
    for (const Level level : allLevels)
        m_level->addItem(characterIcon(level), PlayerText::characterInFull(level, m_rules));
    m_description->setMuted();
    m_name->setPlaceholderText(tr("optional"));
    m_name->setCompleter(new QCompleter(people, this));
    m_name->completer()->setCaseSensitivity(Qt::CaseInsensitive);
    m_name->setMaxLength(Player::maxNameLength);

    const QString mark = GameText::mark(side);
    // Only the title is bold.
    setTextStyle(this, TextStyle::Strong);
    auto* fields = new QWidget;
    setTextStyle(fields, TextStyle::Body);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    frame->addWidget(fields);
    QFormLayout* form = newForm(fields);
    addField(form, tr("Player"), m_kind, "kind" + mark, GameText::side(side, rules));
    addField(form, tr("Name"), m_name, "name" + mark, GameText::side(side, rules));
    addField(form, tr("Level"), m_level, "level" + mark, GameText::side(side, rules));
    form->addRow(QString(), m_description);
    setFocusProxy(m_kind);

    connect(m_kind, &QComboBox::currentIndexChanged, this, [this] {
        // A name belongs to its player, and comes back with them. One just typed is for the new
        // one.
        if (!m_name->isModified())
            m_name->setText(player().kind == m_given.kind ? m_given.name : QString());
        refresh();
    });
    connect(m_level, &QComboBox::currentIndexChanged, this, &PlayerForm::refresh);
    connect(m_level, &QComboBox::activated, this, [this] { emit levelChosen(player().level); });
    refresh();
}

Player PlayerForm::player() const
{
    const auto kind = static_cast<PlayerKind>(m_kind->currentIndex());
    Player player = kind == m_given.kind ? m_given : Player{kind};
    player.name = m_name->text().simplified();
    if (kind == PlayerKind::Computer)
        player.level = allLevels.at(m_level->currentIndex());
    return player;
}

void PlayerForm::setPlayer(const Player& player)
{
    m_given = player;
    m_kind->removeItem(static_cast<int>(PlayerKind::Program));
    if (player.kind == PlayerKind::Program)
        m_kind->addItem(PlayerText::playerType(player, m_rules));
    m_kind->setCurrentIndex(static_cast<int>(player.kind));
    m_level->setCurrentIndex(static_cast<int>(player.level));
    m_name->setText(player.name);
}

void PlayerForm::offerLevel(Level level)
{
    if (player().kind != PlayerKind::Computer)
        m_level->setCurrentIndex(static_cast<int>(level));
}

void PlayerForm::refresh()
{
    const Player chosen = player();
    findChild<QFormLayout*>()->setRowVisible(m_level, chosen.kind == PlayerKind::Computer);
    m_description->setVisible(chosen.kind != PlayerKind::Program);
    m_description->setText(chosen.isHuman() ? tr("Plays by mouse or keyboard.")
                                            : PlayerText::levelDescription(chosen.level, m_rules));
}

} // namespace ttt
