#include "ui/coach/todays_puzzle_line.h"

#include "model/trainer.h"
#include "rules/game_text.h"
#include "ui/theme/pictures.h"

namespace ttt {

TodaysPuzzleLine::TodaysPuzzleLine(Storage& storage)
{
    const QDate today = QDate::currentDate();
    const QString game = GameText::rules(gameOfDay(today));
    setObjectName("todaysPuzzle");
    setAutoRaise(true);
    setIcon(iconOf("play"));
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setText(tr("Today’s puzzle: %1").arg(game));
    storage.ask(this, &PuzzleProgress::load, [this, today, game](const PuzzleProgress& progress) {
        if (progress.days.contains(today))
            setText(tr("Today’s puzzle is solved: %1").arg(game));
    });
}

} // namespace ttt
