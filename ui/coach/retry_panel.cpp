#include "ui/coach/retry_window.h"

#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/game/game_view.h"

#include <QPushButton>
#include <QVBoxLayout>

namespace ttt {

RetryWindow::RetryWindow(const Position& position, const Settings& settings, Seed seed,
                         QWidget* parent)
    : SideWindow(parent), m_game(seed)
{
    const Lineup lineup = position.sideToMove() == Mark::X ? Lineup() : Lineup().withSidesSwapped();
    const GameState start{.record = {Game(position), lineup}, .scored = false};

    auto* view = new GameView(m_game, this);
    auto* column = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    column->setContentsMargins(18, 18, 18, 18);
    column->addWidget(view, 1);
    column->addLayout(buttons);
    QPushButton* undo = addButton(buttons, "undo");
    QPushButton* hint = addButton(buttons, "hint");
    buttons->addStretch();
    QPushButton* close = addButton(buttons, "close");

    connect(undo, &QPushButton::clicked, &m_game, &GameModel::undo);
    connect(hint, &QPushButton::clicked, view, &GameView::requestHint);
    connect(close, &QPushButton::clicked, this, &QDialog::reject);
    connect(view, &GameView::playAgainRequested, this, [this, start] { m_game.begin(start); });
    connect(view, &GameView::reviewRequested, this,
            [this] { emit reviewRequested(m_game.state().record); });
    connect(&m_game, &GameModel::changed, this, [undo, hint](const GameState& state) {
        undo->setEnabled(state.undoTarget().has_value());
        hint->setEnabled(state.isHumansTurn());
    });
    keepTranslated(this, [this, undo, hint, close] {
        setWindowTitle(tr("Try Again"));
        undo->setText(tr("Undo"));
        hint->setText(tr("Hint"));
        close->setText(tr("Close"));
        undo->setShortcut(QKeySequence::Undo); // setText() clears a button's shortcut
        hint->setShortcut(Qt::Key_H);
    });

    view->applySettings(settings);
    m_game.setTimeControl(settings.timeControl);
    m_game.begin(start);
    resizeInLines(this, 27, 33);
}

} // namespace ttt
