#include "ui/board/board_widget.h"

#include "engine/random.h"
#include "rules/game_text.h"
#include "ui/board/regions.h"
#include "ui/board/stones.h"
#include "ui/common/live_text.h"
#include "ui/theme/desktop.h"
#include "ui/theme/style.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QPointer>

#include <algorithm>
#include <cmath>

namespace ttt {

namespace {

constexpr int strokeMilliseconds = 200;
constexpr int cheerMilliseconds = 2'400;
constexpr int renamesAtOnce = 9;
constexpr int renamingPauseMilliseconds = 500;

/// Whether the player last used the keyboard or the mouse. Qt's focus reasons cannot tell, since
/// it also gives "Tab" when the focused control is hidden.
class InputWatcher : public QObject {
public:
    static const InputWatcher& instance()
    {
        static QPointer<InputWatcher> watcher;
        if (!watcher)
            watcher = new InputWatcher;
        return *watcher;
    }

    bool keyboardIsInUse() const { return m_keyboard; }
    /// Stays true until the first key after a click is released.
    bool followsAClick() const { return m_followsAClick; }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::MouseButtonPress) {
            m_keyboard = false;
            m_followsAClick = true;
        } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::Shortcut) {
            m_keyboard = true;
        } else if (event->type() == QEvent::KeyRelease) {
            m_followsAClick = false;
        }
        return false;
    }

private:
    InputWatcher() : QObject(qApp) { qApp->installEventFilter(this); }

    bool m_keyboard = false;
    bool m_followsAClick = false;
};

class CellButton : public QAbstractButton {
public:
    using QAbstractButton::QAbstractButton;

protected:
    void paintEvent(QPaintEvent*) override {}
};

std::optional<Cell> directionOfKey(int key, bool rowsUp)
{
    const int down = rowsUp ? -1 : 1;
    switch (key) {
    case Qt::Key_Left: return Cell{-1, 0};
    case Qt::Key_Right: return Cell{1, 0};
    case Qt::Key_Up: return Cell{0, -down};
    case Qt::Key_Down: return Cell{0, down};
    default: return std::nullopt;
    }
}

std::optional<Cell> cellOfDigit(const QKeyEvent& key, const Rules& rules)
{
    // With NumLock off, the keypad's 1 to 9 are these. On macOS the arrows count as keypad keys.
    static const QList<int> unlocked{Qt::Key_End,  Qt::Key_Down,  Qt::Key_PageDown,
                                     Qt::Key_Left, Qt::Key_Clear, Qt::Key_Right,
                                     Qt::Key_Home, Qt::Key_Up,    Qt::Key_PageUp};
    const bool onKeypad = key.modifiers().testFlag(Qt::KeypadModifier);
    const bool isUnlocked =
        onKeypad && unlocked.contains(key.key()) && QGuiApplication::platformName() != "cocoa";
    const int index =
        isUnlocked ? static_cast<int>(unlocked.indexOf(key.key())) : key.key() - Qt::Key_1;
    if (!rules.hasNumberedCells() || index < 0 || index >= rules.cellCount())
        return std::nullopt;
    Cell cell = rules.cellAt(index);
    if (onKeypad)
        cell.row = rules.height - 1 - cell.row; // a keypad counts from the bottom
    return cell;
}

QPolygonF starOfRadius(qreal radius)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << QLineF::fromPolar(corner % 2 == 0 ? radius : radius * 0.45, 90 + 36 * corner).p2();
    return star;
}

/// Stars, rings and ribbons that burst from the middle of `space` and flutter down, as `progress`
/// goes from 0 to 1.
void paintConfetti(QPainter& painter, const QRectF& space, qreal progress)
{
    constexpr int pieces = 90;
    const Theme& theme = Theme::current();
    const std::array colours{theme.x,          theme.o,          QColor(0xffc400),
                             QColor(0x2fbf71), QColor(0xf25c9b), QColor(0x9b6bff)};
    const qreal reach = std::min(space.width(), space.height());
    const qreal size = std::clamp(reach * 0.024, 5.0, 15.0);
    const QPolygonF star = starOfRadius(size * 1.4);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, (1 - progress) * 5));
    const QTransform plain = painter.transform();
    Random random(1); // the same pieces in every frame
    const auto between = [&](qreal least, qreal most) {
        return least + (most - least) * random.below(1000) / 1000;
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const QPointF thrown = QLineF::fromPolar(between(0.1, 0.56) * reach, between(0, 360)).p2();
        const qreal spin = between(-720, 720);
        const qreal weight = between(0.3, 0.8);
        const qreal age = progress - 0.12 * (piece % 3); // three bursts
        if (age <= 0)
            continue;
        const qreal flight = 1 - std::exp(-9 * age); // the air slows it
        const QPointF drift(std::sin(age * 12 + piece) * size,
                            (weight * age * age - 0.1 * flight) * reach);
        painter.setTransform(plain);
        painter.translate(space.center() + thrown * flight + drift);
        painter.rotate(spin * age);

        const QColor colour = colours.at(piece / 3 % colours.size());
        const bool isRing = piece % 5 == 0;
        painter.setPen(isRing ? QPen(colour, size * 0.35) : QPen(Qt::NoPen));
        painter.setBrush(isRing ? QBrush() : QBrush(colour));
        if (isRing)
            painter.drawEllipse(QPointF(), size * 0.6, size * 0.6);
        else if (piece % 5 < 3)
            painter.drawPolygon(star);
        else
            painter.drawRect(QRectF(-size * 0.8, -size * 0.3, size * 1.6, size * 0.6));
    }
    painter.restore();
}

} // namespace

BoardWidget::BoardWidget(QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAttribute(Qt::WA_OpaquePaintEvent);
    for (QVariantAnimation* animation : {&m_drawing, &m_cheering}) {
        animation->setStartValue(0.0);
        animation->setEndValue(1.0);
        connect(animation, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    }
    m_cheering.setDuration(cheerMilliseconds);
    m_renamingPause.setSingleShot(true);
    connect(&m_renamingPause, &QTimer::timeout, this, &BoardWidget::nameButtons);
    InputWatcher::instance(); // starts watching
    makeButtons();
    setAccessibleName(tr("Board"));
    updateButtons();
}

void BoardWidget::takeKeysFrom(QWidget* window)
{
    window->installEventFilter(this);
}

QSize BoardWidget::minimumSizeHint() const
{
    return (QSize(m_picture.rules.width, m_picture.rules.height) * 12).expandedTo({120, 120});
}

void BoardWidget::setPicture(const BoardPicture& picture)
{
    const BoardPicture before = std::exchange(m_picture, picture);
    if (before.rules.width != picture.rules.width || before.rules.height != picture.rules.height) {
        m_drawing.stop();
        m_cheering.stop();
        makeButtons();
    } else if (before.marks != picture.marks) {
        m_drawing.stop();
        m_cheering.stop();
        if (mayAnimate() && isVisible() && picture.lastMove && !before.at(*picture.lastMove)) {
            const int strokes = picture.loser ? 2 : 1;
            m_drawing.setEndValue(static_cast<qreal>(strokes));
            m_drawing.setDuration(strokes * strokeMilliseconds);
            m_drawing.start();
        }
    }
    placeButtons();
    updateButtons();
    // So that Enter plays the cell that a hint shows.
    const std::vector<Cell>& suggested = picture.annotations.suggested;
    if (suggested.size() == 1 && suggested != before.annotations.suggested && hasFocus())
        buttonAt(suggested.front())->setFocus();
}

void BoardWidget::setPointerMark(std::optional<Mark> mark)
{
    if (mark == m_pointerMark)
        return;
    m_pointerMark = mark;
    updateButtons();
}

void BoardWidget::setAnimated(bool animated)
{
    m_animated = animated;
}

bool BoardWidget::mayAnimate() const
{
    return m_animated && !Desktop::choices().reducedMotion;
}

void BoardWidget::celebrate()
{
    if (mayAnimate())
        m_cheering.start();
}

void BoardWidget::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    if (m_stillParts.isNull() || m_stillParts.devicePixelRatio() != devicePixelRatio()) {
        m_stillParts = QPixmap(size() * devicePixelRatio());
        m_stillParts.setDevicePixelRatio(devicePixelRatio());
        m_stillParts.fill(theme.window);
        QPainter still(&m_stillParts);
        still.setFont(font());
        paintStillParts(still, m_picture, rect());
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_stillParts);
    const bool drawing = m_drawing.state() == QAbstractAnimation::Running;
    const qreal drawn = drawing ? m_drawing.currentValue().toReal() : 2;
    const qreal cheer = isCelebrating() ? m_cheering.currentValue().toReal() : 1;
    paintMovingParts(painter, m_picture, rect(), {std::min(drawn, 1.0), drawn - 1, cheer});

    const bool showsFocus =
        buttonAt(m_current)->hasFocus() && InputWatcher::instance().keyboardIsInUse();
    const auto hovered = std::ranges::find_if(m_buttons, &QWidget::underMouse);
    std::optional<Cell> aimedAt;
    if (hovered != m_buttons.end())
        aimedAt = m_picture.rules.cellAt(static_cast<int>(hovered - m_buttons.begin()));
    if (aimedAt && invitesAClick(*aimedAt) && m_picture.stones)
        paintStone(painter, *m_pointerMark, (*hovered)->geometry(), 0.4);
    else if (aimedAt && invitesAClick(*aimedAt))
        paintMark(painter, *m_pointerMark, (*hovered)->geometry(),
                  withAlpha(theme.of(*m_pointerMark), 0.22));
    if (showsFocus) {
        const QRectF area = buttonAt(m_current)->geometry();
        const qreal inset = area.width() * 0.04;
        paintCard(painter, area.adjusted(inset, inset, -inset, -inset), Qt::transparent, theme.text,
                  area.width() * 0.14, std::max(2.0, area.width() * 0.022));
    }
    if (m_pointerMark && (showsFocus || aimedAt))
        paintDestination(painter, m_picture, {m_picture, rect()},
                         showsFocus ? m_current : *aimedAt);
    if (isCelebrating())
        paintConfetti(painter, rect(), cheer);
}

void BoardWidget::resizeEvent(QResizeEvent*)
{
    m_stillParts = QPixmap();
    placeButtons();
}

void BoardWidget::changeEvent(QEvent*)
{
    m_stillParts = QPixmap(); // the theme or the font may be new
}

void BoardWidget::wheelEvent(QWheelEvent* event)
{
    m_wheelRest -= event->angleDelta().y();
    if (const int steps = m_wheelRest / QWheelEvent::DefaultDeltasPerStep; steps != 0)
        emit wheelTurned(steps);
    m_wheelRest %= QWheelEvent::DefaultDeltasPerStep;
    event->ignore(); // a page around the board may scroll
}

bool BoardWidget::eventFilter(QObject* watched, QEvent* event)
{
    const qsizetype index = m_buttons.indexOf(watched);
    if (event->type() == QEvent::KeyPress)
        return isVisible() && handleKey(*static_cast<QKeyEvent*>(event), index >= 0);
    if (index < 0)
        return false;

    if (event->type() == QEvent::FocusIn)
        setCurrentCell(m_picture.rules.cellAt(static_cast<int>(index)));
    const bool changesHighlight =
        QList{QEvent::Enter, QEvent::Leave, QEvent::FocusIn, QEvent::FocusOut}.contains(
            event->type());
    if (changesHighlight) // where a move sends the opponent is outlined outside its cell
        update(m_picture.sendsTo.empty() ? m_buttons[index]->geometry() : rect());
    return false;
}

bool BoardWidget::handleKey(const QKeyEvent& key, bool onBoard)
{
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const bool confirms =
        key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter || key.key() == Qt::Key_Space;

    if (const auto cell = cellOfDigit(key, m_picture.rules)) {
        buttonAt(*cell)->setFocus();
        emit cellChosen(*cell);
    } else if (const auto direction = directionOfKey(key.key(), m_picture.rowsUp)) {
        const Cell next = step(m_current, *direction);
        buttonAt(m_picture.rules.contains(next) ? next : m_current)->setFocus();
    } else if (confirms && onBoard) {
        // A click hides the cursor. Unless a hint rings the cell, the first press only shows it.
        const bool wasInSight = !InputWatcher::instance().followsAClick() ||
                                m_picture.annotations.suggested == std::vector{m_current};
        if (wasInSight && !key.isAutoRepeat())
            emit cellChosen(m_current);
    } else {
        return false;
    }
    update();
    return true;
}

void BoardWidget::makeButtons()
{
    const QList<QAbstractButton*> old = std::exchange(m_buttons, {});
    const bool hadFocus = old.contains(window()->focusWidget());
    for (const Cell cell : m_picture.rules.cells()) {
        auto* button = new CellButton(this);
        button->setObjectName(toText(cell));
        button->setUpdatesEnabled(false); // hundreds of empty paint events would slow a frame
        button->setFocusPolicy(Qt::StrongFocus);
        // New widgets join the end of the tab order; these belong where the old ones were.
        if (!old.isEmpty())
            setTabOrder(m_buttons.isEmpty() ? old.back() : m_buttons.back(), button);
        button->installEventFilter(this);
        connect(button, &QAbstractButton::clicked, this, [this, cell] { emit cellChosen(cell); });
        button->show();
        m_buttons.append(button);
    }
    setCurrentCell({m_picture.rules.width / 2, m_picture.rules.height / 2});
    if (hadFocus)
        setFocus();
    qDeleteAll(old);
    updateGeometry();
}

void BoardWidget::placeButtons()
{
    const BoardGeometry geometry(m_picture, rect());
    for (const Cell cell : m_picture.rules.cells())
        buttonAt(cell)->setGeometry(geometry.rectOf(cell).toRect());
}

void BoardWidget::updateButtons()
{
    m_stillParts = QPixmap();
    for (const Cell cell : m_picture.rules.cells()) {
        QAbstractButton* button = buttonAt(cell);
        const Qt::CursorShape shape =
            invitesAClick(cell) ? Qt::PointingHandCursor : Qt::ArrowCursor;
        if (button->cursor().shape() != shape)
            button->setCursor(shape);
    }
    nameButtons();
    update();
}

/// Each new name is an event, and Orca drops announcements while over 50 events wait. So for a
/// screen reader only the current cell is renamed at once, and the others a few at a time.
void BoardWidget::nameButtons()
{
    updateAccessibleName(buttonAt(m_current), describe(m_current));
    if (m_renamingPause.isActive())
        return;
    int renamed = 0;
    for (const Cell cell : m_picture.rules.cells()) {
        const QString name = describe(cell);
        if (name == buttonAt(cell)->accessibleName())
            continue;
        if (QAccessible::isActive() && ++renamed > renamesAtOnce) {
            m_renamingPause.start(renamingPauseMilliseconds);
            return;
        }
        buttonAt(cell)->setAccessibleName(name);
    }
}

bool BoardWidget::invitesAClick(Cell cell) const
{
    return m_pointerMark && !m_picture.at(cell) && !m_picture.isForbidden(cell) &&
           (m_picture.features.regions.empty() || m_picture.sendsTo.contains(cell));
}

QString BoardWidget::describe(Cell cell) const
{
    const auto mark = m_picture.at(cell);
    QStringList parts{toText(cell), mark ? GameText::mark(*mark) : tr("empty")};
    if (cell == m_picture.features.fading)
        parts << tr("fading: the next to vanish");
    if (m_picture.isForbidden(cell))
        parts << tr("forbidden");
    for (const Region& region : m_picture.features.regions) {
        if (!region.contains(cell) || !region.outcome)
            continue;
        const auto owner = winnerOf(*region.outcome);
        parts << (owner ? tr("board won by %1").arg(GameText::mark(*owner)) : tr("board drawn"));
    }
    if (const auto to = m_picture.sendsTo.find(cell); to != m_picture.sendsTo.end()) {
        parts << tr("playable");
        if (!to->second.empty())
            parts << (to->second.size() == 1
                          ? tr("sends to %1").arg(GameText::region(to->second.front()))
                          : tr("gives a free move"));
    }

    const Annotations& notes = m_picture.annotations;
    if (const auto label = notes.labels.find(cell); label != notes.labels.end())
        parts << label->second.text;
    if (std::ranges::count(notes.suggested, cell) > 0)
        parts << tr("suggested");
    if (cell == notes.blamed)
        parts << tr("mistake");
    return parts.join(", ");
}

void BoardWidget::setCurrentCell(Cell cell)
{
    m_current = cell;
    updateAccessibleName(buttonAt(cell), describe(cell));
    for (QAbstractButton* button : std::as_const(m_buttons))
        button->setFocusPolicy(button == buttonAt(cell) ? Qt::StrongFocus : Qt::ClickFocus);
    setFocusProxy(buttonAt(cell));
}

QAbstractButton* BoardWidget::buttonAt(Cell cell) const
{
    return m_buttons.at(m_picture.rules.indexOf(cell));
}

} // namespace ttt
