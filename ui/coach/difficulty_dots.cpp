#include "ui/coach/difficulty_dots.h"

#include "coach/puzzles/puzzle_text.h"
#include "ui/common/live_text.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace ttt {

DifficultyDots::DifficultyDots()
{
    setObjectName("difficulty");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    showName();
}

void DifficultyDots::setDifficulty(int difficulty)
{
    m_difficulty = difficulty;
    showName();
    update();
}

void DifficultyDots::showName()
{
    updateAccessibleName(this, PuzzleText::difficulty(m_difficulty));
    setToolTip(accessibleName());
}

QSize DifficultyDots::sizeHint() const
{
    const int line = fontMetrics().height();
    return {line * Puzzle::hardest * 3 / 4, line};
}

void DifficultyDots::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal pitch = static_cast<qreal>(width()) / Puzzle::hardest;
    for (int dot = 0; dot < Puzzle::hardest; ++dot) {
        const bool isFilled = dot < m_difficulty;
        painter.setPen(QPen(isFilled ? theme.x : theme.grid, 1.5));
        painter.setBrush(isFilled ? QBrush(theme.x) : QBrush());
        painter.drawEllipse(QPointF((dot + 0.5) * pitch, height() / 2.0), pitch * 0.3, pitch * 0.3);
    }
}

} // namespace ttt
