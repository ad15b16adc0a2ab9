#include "ui/window/stage_layout.h"

#include "ui/board/board_widget.h"
#include "ui/theme/scale.h"

#include <QEvent>
#include <QStyle>

namespace ttt {

namespace {

// In lines of text, so that they grow with it.
constexpr int panelWidth = 22;
constexpr int panelHeight = 19;

constexpr QMargins stageMargins(space::large, space::small, space::large, space::small);

} // namespace

StageLayout::StageLayout(BoardWidget* board, QWidget* panel) : m_board(board), m_panel(panel)
{
    board->setParent(this);
    panel->setParent(this);
}

QSize StageLayout::minimumSizeHint() const
{
    return QSize(26, 12) * roomyLineHeight(this);
}

void StageLayout::arrange()
{
    const QRect room = rect().marginsRemoved(stageMargins);
    const Rules& rules = m_board->picture().rules;
    const auto boardIn = [&](const QSize& size) {
        return QSize(rules.width, rules.height)
            .scaled(size.expandedTo({1, 1}), Qt::KeepAspectRatio);
    };
    const int line = roomyLineHeight(this);
    const int width = panelWidth * line;
    const int height = panelHeight * line;
    const QSize beside = boardIn(room.size() - QSize(width + space::large, 0));
    const QSize above = boardIn(room.size() - QSize(0, height + space::small));
    const bool isWide = beside.width() >= above.width();

    QRect board = room;
    QRect panel = room;
    if (isWide) { // the two stay together, in the middle
        board.moveLeft(room.left() + (room.width() - beside.width() - space::large - width) / 2);
        board.setWidth(beside.width());
        panel = {board.right() + 1 + space::large, room.top(), width, room.height()};
    } else {
        board.setHeight(above.height());
        panel.setTop(board.bottom() + 1 + space::small);
    }
    m_board->setGeometry(QStyle::visualRect(layoutDirection(), rect(), board));
    m_panel->setGeometry(QStyle::visualRect(layoutDirection(), rect(), panel));
    emit arranged(isWide);
}

bool StageLayout::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)
        arrange();
    return QWidget::event(event);
}

} // namespace ttt
