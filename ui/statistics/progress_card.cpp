#include "ui/statistics/progress_card.h"

#include "players/player_text.h"
#include "rules/game_text.h"
#include "ui/coach/difficulty_dots.h"
#include "ui/common/live_text.h"
#include "ui/theme/pictures.h"
#include "ui/theme/scale.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPainterPath>
#include <QStyle>

#include <cmath>
#include <numbers>
#include <numeric>

namespace ttt {

namespace {

PlainLabel* captionLabel(const QString& text, Qt::Alignment alignment)
{
    auto* label = new PlainLabel;
    label->setText(text);
    label->setMuted();
    label->setAlignment(alignment);
    setTextStyle(label, TextStyle::Caption);
    return label;
}

/// `top` above its caption, in a column of the same width on every card.
QWidget* captionedColumn(QWidget* top, const QString& caption, int width)
{
    auto* whole = new QWidget;
    whole->setFixedWidth(width);
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addStretch();
    column->addWidget(top, 0, Qt::AlignHCenter);
    column->addWidget(captionLabel(caption, Qt::AlignCenter));
    column->addStretch();
    return whole;
}

QPolygonF starAround(QPointF centre, qreal radius)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal angle = corner * std::numbers::pi / 5;
        const qreal reach = corner % 2 == 0 ? radius : radius / 2;
        star << centre + QPointF(std::sin(angle), -std::cos(angle)) * reach;
    }
    return star;
}

} // namespace

ProgressCard::ProgressCard(const GameProgress& progress)
    : m_progress(progress), m_picture(BoardPicture::of(Position(progress.rules))),
      m_halves(new QHBoxLayout(this)), m_boardSpace(new QWidget), m_barSpace(new QWidget)
{
    const int line = fontMetrics().height();
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    m_picture.coordinates = false;
    m_boardSpace->setFixedSize(QSize(line, line) * 4);
    m_barSpace->setFixedHeight(line / 2);
    auto* name = new PlainLabel;
    name->setText(GameText::rules(progress.rules));
    setTextStyle(name, TextStyle::Strong);

    auto* texts = new QVBoxLayout;
    texts->setSpacing(space::tight);
    texts->addStretch();
    texts->addWidget(name);
    texts->addWidget(m_barSpace);
    texts->addWidget(captionLabel(results(), Qt::AlignLeading));
    texts->addStretch();

    auto* game = new QHBoxLayout;
    game->setSpacing(space::medium);
    game->addWidget(m_boardSpace);
    game->addLayout(texts, 1);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    m_halves->setContentsMargins(space::medium, space::small, space::medium, space::medium);
    m_halves->setSpacing(space::medium);
    m_halves->addLayout(game, 1);
    m_halves->addLayout(row);
    setMinimumWidth(line * 25); // with one half above the other
    for (const Level level : allLevels) {
        auto* face = new QWidget;
        face->setFixedSize(QSize(line, line) * 2.4);
        m_faceSpaces[level] = face;
        int width = line * 7 / 2;
        for (const Rules& rules : {classicRules, fiveInARowRules}) // the top level has two names
            width =
                std::max(width, fontMetrics().horizontalAdvance(PlayerText::level(level, rules)));
        row->addWidget(captionedColumn(face, PlayerText::level(level, progress.rules), width));
    }

    QStringList words{name->text(), results()};
    words << stars();
    const int widthOfPuzzles = line * 11 / 2;
    if (progress.puzzles) {
        auto* dots = new DifficultyDots;
        dots->setDifficulty(progress.puzzles->difficulty());
        dots->setFixedHeight(m_faceSpaces.begin()->second->height());
        const QString solved = tr("%n puzzle(s)", nullptr, progress.puzzles->solved);
        row->addWidget(captionedColumn(dots, solved, widthOfPuzzles));
        words << solved << dots->accessibleName();
    } else {
        row->addSpacing(widthOfPuzzles);
    }
    setAccessibleName(words.join(". "));
    for (QWidget* part : findChildren<QWidget*>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
}

QString ProgressCard::results() const
{
    if (m_progress.latestPairing.isEmpty())
        return tr("Not played yet");
    const auto [wins, draws, losses] = m_progress.counts;
    return QStringList{tr("%n win(s)", nullptr, wins), tr("%n draw(s)", nullptr, draws),
                       tr("%n loss(es)", nullptr, losses)}
        .join(" · ");
}

QStringList ProgressCard::stars() const
{
    QStringList stars;
    for (const auto& [level, standing] : m_progress.levels) {
        const QString name = PlayerText::level(level, m_progress.rules);
        if (standing == GameProgress::Standing::Beaten)
            stars << tr("A star for beating %1").arg(name);
        if (standing == GameProgress::Standing::HeldToADraw)
            stars << tr("A star for a draw with %1").arg(name);
    }
    return stars;
}

GameProgress::Standing ProgressCard::standingWith(Level level) const
{
    return m_progress.levels.contains(level) ? m_progress.levels.at(level)
                                             : GameProgress::Standing::NotMet;
}

void ProgressCard::resizeEvent(QResizeEvent*)
{
    const bool isWide = width() >= fontMetrics().height() * 38;
    m_halves->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void ProgressCard::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = hasFocus() || (underMouse() && !m_progress.latestPairing.isEmpty());
    paintPanel(painter, rect(), isLit ? Theme::current().x : QColor());
    paintBoard(painter, m_picture, m_boardSpace->geometry());
    paintBar(painter);
    for (const Level level : allLevels)
        paintLevel(painter, level);
}

/// Wins, draws and losses, in the order of the words below it.
void ProgressCard::paintBar(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    const QRect space = m_barSpace->geometry();
    QPainterPath outline;
    outline.addRoundedRect(space, space.height() / 2.0, space.height() / 2.0);
    painter.fillPath(outline, theme.outline);

    const std::array colours{theme.of(Value::Win), theme.grid, theme.of(Value::Loss)};
    const int total = std::reduce(m_progress.counts.begin(), m_progress.counts.end());
    int counted = 0;
    for (std::size_t result = 0; result < colours.size() && total > 0; ++result) {
        const auto edge = [&] {
            return space.left() + qRound(1.0 * space.width() * counted / total);
        };
        const int left = edge();
        counted += m_progress.counts.at(result);
        const QRect share(left, space.top(), edge() - left, space.height());
        QPainterPath part;
        part.addRect(QStyle::visualRect(layoutDirection(), space, share));
        painter.fillPath(part.intersected(outline), colours.at(result));
    }
}

void ProgressCard::paintLevel(QPainter& painter, Level level) const
{
    using Standing = GameProgress::Standing;
    const Theme& theme = Theme::current();
    const QWidget* space = m_faceSpaces.at(level);
    const QRectF face(space->mapTo(this, QPoint()), space->size());
    const Standing standing = standingWith(level);
    if (standing ==
        Standing::NotMet) { // faded as one picture, so that its parts do not show through
        painter.setOpacity(0.25);
        painter.drawPixmap(face.topLeft(),
                           characterIcon(level).pixmap(space->size(), devicePixelRatioF()));
        painter.setOpacity(1);
        return;
    }
    paintCharacter(painter, level, face, standing == Standing::Beaten ? Mood::Sorry : Mood::Calm);
    if (standing >= Standing::HeldToADraw) {
        const qreal radius = face.width() / 4;
        painter.setPen(QPen(theme.surface, radius / 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(theme.o);
        painter.drawPolygon(starAround(face.topRight() + QPointF(-radius, radius) * 0.5, radius));
    }
}

} // namespace ttt
