#include "ui/game/player_card.h"

#include "text/game_text.h"
#include "ui/board/board_picture.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/theme/style.h"

#include <QActionGroup>
#include <QGridLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace ttt {

namespace {

/// Shortens a long name rather than widen the window.
class ElidedLabel : public PlainLabel {
public:
    ElidedLabel() { setWordWrap(false); }
    QSize minimumSizeHint() const override
    {
        return {fontMetrics().height() * 3, fontMetrics().height()};
    }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const QRect area = rect().adjusted(5, 0, -5, 0);
        QPainter(this).drawText(area, Qt::AlignLeading | Qt::AlignVCenter,
                                fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

} // namespace

PlayerCard::PlayerCard(Mark side)
    : m_side(side), m_markSpace(new QWidget), m_name(new ElidedLabel), m_type(new QToolButton),
      m_wins(new QLabel)
{
    const QString suffix = GameText::mark(side);
    m_markSpace->setFixedWidth(fontMetrics().height() * 2);
    m_name->setObjectName("name" + suffix);
    setEmphasis(m_name, 1.05, QFont::Bold);
    m_wins->setObjectName("wins" + suffix);
    setEmphasis(m_wins, scoreScale, QFont::Bold);

    auto* menu = new QMenu(this);
    auto* choices = new QActionGroup(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu, choices] { fillMenu(menu, choices); });
    m_type->setObjectName("type" + suffix);
    m_type->setAutoRaise(true);
    attachMenu(m_type, menu);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(8, 10, 14, 4);
    grid->setSpacing(0);
    grid->addWidget(m_markSpace, 0, 0, 2, 1);
    grid->addWidget(m_name, 0, 1);
    grid->addWidget(m_type, 1, 1, Qt::AlignLeading);
    grid->addWidget(m_wins, 0, 2, 2, 1);
    grid->setColumnStretch(1, 1);
    m_wins->setAlignment(Qt::AlignCenter);
    keepTranslated(this, [this] { showTexts(); });
}

void PlayerCard::setState(const GameState& state)
{
    m_state = state;
    showTexts();
    update();
}

void PlayerCard::setWins(std::optional<int> wins)
{
    m_winCount = wins;
    showTexts();
}

void PlayerCard::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    const QColor colour = theme.of(m_side);
    const bool lit =
        m_side == (m_state.isOver() ? m_state.winner() : m_state.position().sideToMove());
    QPainter painter(this);
    paintCard(painter, rect(), lit ? theme.tint(colour) : theme.surface,
              lit ? colour : theme.outline, radius, lit ? 2.5 : 1);
    QRectF mark(0, 0, m_markSpace->width() * 1.15, m_markSpace->width() * 1.15);
    mark.moveCenter({QRectF(m_markSpace->geometry()).center().x(), height() / 2.0});
    paintMark(painter, m_side, mark, colour);
    if (const auto match = m_state.match())
        paintMatch(painter, (*match)[m_side]);
}

/// A dot for each win that the match needs, along the top edge.
void PlayerCard::paintMatch(QPainter& painter, int wins) const
{
    const QColor colour = Theme::current().of(m_side);
    const qreal size = fontMetrics().height() * 0.5;
    QRectF dot(0, 0, size, size);
    dot.moveCenter({QRectF(m_wins->geometry()).center().x() - size * 1.4, height() - size * 1.2});
    for (int game = 0; game < GameState::winsInAMatch; ++game) {
        paintCard(painter, dot, game < wins ? colour : Qt::transparent, colour, size / 2, 1.4);
        dot.translate(size * 1.4, 0);
    }
}

void PlayerCard::fillMenu(QMenu* menu, QActionGroup* choices)
{
    constexpr int mostPeople = 6;
    const Player current = m_state.lineup()[m_side];
    const Player rival = m_state.lineup()[opponent(m_side)];
    const Rules& rules = m_state.game().rules();
    const auto offer = [&](const Player& player, const QString& text) {
        QAction* action =
            menu->addAction(text, this, [this, player] { emit playerChosen(m_side, player); });
        action->setActionGroup(choices);
        action->setCheckable(true);
        action->setChecked(player.playsLike(current) && player.name == current.name);
        return action;
    };
    menu->clear();
    menu->setToolTipsVisible(true);
    offer({PlayerKind::Human}, GameText::playerType({}, rules));
    for (const QString& name : m_people.mid(0, mostPeople)) {
        if (name != rival.name)
            offer({.name = name}, GameText::name(name).replace('&', "&&"));
    }
    menu->addSeparator();
    // A name belongs to its player: a human's does not pass to the computer.
    const QString computersName = current.kind == PlayerKind::Computer ? current.name : QString();
    for (const Level level : allLevels) {
        offer({PlayerKind::Computer, level, computersName}, GameText::level(level, rules))
            ->setToolTip(GameText::levelDescription(level, rules));
    }
    menu->addAction(tr("Program…"), this, [this] { emit programRequested(m_side); });
    menu->addSeparator();
    const QString humansNewMark = GameText::mark(current.isHuman() ? opponent(m_side) : m_side);
    menu->addAction(current.isHuman() == rival.isHuman() ? tr("Swap Sides")
                                                         : tr("Play as %1").arg(humansNewMark),
                    this, &PlayerCard::swapRequested);
}

void PlayerCard::showTexts()
{
    const QString mark = GameText::mark(m_side);
    const QString name = GameText::playerName(m_state.lineup(), m_side);
    const QString type = GameText::playerType(m_state.lineup()[m_side], m_state.game().rules());
    m_name->setText(name);
    m_wins->setText(m_winCount ? QLocale().toString(*m_winCount) : "–");
    m_type->setText(type);
    updateAccessibleName(m_type, tr("Who plays %1: %2").arg(mark, type));
    QString standing = tr("%1, %2: %n win(s)", nullptr, m_winCount.value_or(0)).arg(mark, name);
    const auto match = m_state.match();
    if (match)
        standing = tr("%1; %2 in this match").arg(standing, QString::number((*match)[m_side]));
    updateAccessibleName(this, standing);
    m_wins->setMinimumWidth(match ? fontMetrics().height() * 2 : 0);
    m_wins->setContentsMargins(0, 0, 0, match ? 14 : 6);
}

} // namespace ttt
