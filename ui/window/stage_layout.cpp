#include "ui/window/stage_layout.h"

#include "ui/board/board_widget.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/game/game_panel.h"
#include "ui/game/score_panel.h"
#include "ui/theme/pictures.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace ttt {

namespace {

// In lines of text, so that they grow with it.
constexpr int leastWideWidth = 34;
constexpr int sideWidth = 22;

} // namespace

StageLayout::StageLayout(BoardWidget* board, ScorePanel* score, QWidget* gameName, GamePanel* game)
    : m_board(board), m_score(score), m_header(new QWidget), m_game(game),
      m_row(new QHBoxLayout(this)), m_column(new QVBoxLayout)
{
    auto* header = new QVBoxLayout(m_header);
    header->setContentsMargins({});
    header->setSpacing(space::tight);
    header->addWidget(score);
    header->addWidget(gameName, 0, Qt::AlignHCenter);

    m_row->setContentsMargins(space::large, space::small, space::large, space::small);
    m_row->setSpacing(0);
    m_row->addStretch();
    m_row->addLayout(m_column, 1);
    m_row->addStretch();
    m_column->setSpacing(space::small);
    m_column->addWidget(m_header);
    m_column->addWidget(board, 1);
    m_column->addWidget(game);
}

void StageLayout::setPanel(QWidget* panel)
{
    if (panel && !m_side)
        makeSide();
    if (m_panel)
        m_panel->hide();
    m_panel = panel;
    m_game->setVisible(!panel);
    if (m_titleRow)
        m_titleRow->setVisible(panel != nullptr);
    if (panel) {
        m_sideColumn->removeWidget(panel);
        m_sideColumn->addWidget(panel, 1);
        panel->show();
    }
    fitWindow();
    arrange();
}

void StageLayout::setPanelTitle(const QString& title)
{
    if (m_title)
        m_title->setText(title);
}

void StageLayout::arrange()
{
    const int line = fontMetrics().height();
    // A window that is about to shrink back must not be held open by the wide arrangement.
    const QSize room(std::min(width(), window()->width()), height());
    setWide(m_panel ||
            (room.width() >= leastWideWidth * line && room.width() > room.height() * 1.25));
    m_header->setVisible(!m_panel);

    const Rules& rules = m_board->picture().rules;
    const int boardWidth = (height() - 2 * space::small) * rules.width / rules.height;
    m_board->setMaximumWidth(m_isWide ? std::max(boardWidth, m_board->minimumSizeHint().width())
                                      : QWIDGETSIZE_MAX);
    sizeSide();
}

void StageLayout::sizeSide()
{
    const int line = fontMetrics().height();
    if (m_side)
        m_side->setFixedWidth(std::max(m_side->minimumSizeHint().width(),
                                       std::min(sideWidth * line + space::large, width() / 2)));
}

void StageLayout::resizeEvent(QResizeEvent*)
{
    arrange();
}

bool StageLayout::event(QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest) // a panel may need more room once it has results
        sizeSide();
    if (event->type() == QEvent::FontChange)
        QMetaObject::invokeMethod(this, &StageLayout::arrange, Qt::QueuedConnection);
    return QWidget::event(event);
}

void StageLayout::makeSide()
{
    m_title = new PlainLabel;
    m_title->setObjectName("panelTitle");
    setTextStyle(m_title, TextStyle::Title);
    m_titleRow = new QWidget;
    auto* titleRow = new QHBoxLayout(m_titleRow);
    titleRow->setContentsMargins({});
    titleRow->addWidget(m_title, 1);
    QPushButton* back = addButton(titleRow, "backToGame");
    back->setIcon(iconOf("previous"));
    connect(back, &QPushButton::clicked, this, &StageLayout::backRequested);
    back->setText(tr("&Back to the game"));

    auto* side = new QWidget;
    m_sideColumn = new QVBoxLayout(side);
    m_sideColumn->setContentsMargins(space::large, 0, 0, 0);
    m_sideColumn->setSpacing(space::small);
    m_sideColumn->addWidget(m_titleRow);
    m_titleRow->hide();
    m_side = scrollable(side);
    m_row->insertWidget(2, m_side);
}

void StageLayout::setWide(bool wide)
{
    if (wide == m_isWide)
        return;
    m_isWide = wide;
    if (!m_side)
        makeSide();
    QWidget* focused = window()->focusWidget();
    QBoxLayout* home = wide ? m_sideColumn : m_column;
    home->insertWidget(0, m_header);
    home->addWidget(m_game, wide ? 1 : 0);
    m_game->setVisible(!m_panel);
    m_side->setVisible(wide);
    m_score->setStacked(wide);
    m_game->setBeside(wide);
    if (focused && focused->isVisible())
        focused->setFocus();
    emit widthChanged();
}

void StageLayout::fitWindow()
{
    QWidget* frame = window();
    if (!m_panel) {
        const auto widened = std::exchange(m_widened, std::nullopt);
        if (widened && frame->size() == widened->second) {
            setWide(false);
            m_row->activate();
            frame->setMinimumWidth(0);
            frame->setGeometry(widened->first);
        }
        return;
    }
    const QRect screen = frame->screen()->availableGeometry().marginsRemoved({8, 0, 8, 0});
    QRect place = frame->geometry();
    place.setWidth(std::min(screen.width(), std::max(place.width(), height()) +
                                                sideWidth * fontMetrics().height() + space::large));
    if (m_isWide || frame->isMaximized() || frame->isFullScreen() ||
        place.width() <= frame->width())
        return;
    place.moveRight(std::min(place.right(), screen.right()));
    m_widened = {frame->geometry(), place.size()};
    frame->setGeometry(place);
}

} // namespace ttt
