#include "ui/coach/todays_puzzle_button.h"

#include "model/puzzle_progress.h"
#include "ui/common/live_text.h"
#include "ui/theme/pictures.h"

#include <QTimer>

namespace ttt {

TodaysPuzzleButton::TodaysPuzzleButton(Storage& storage) : m_storage(storage)
{
    setObjectName("todaysPuzzle");
    setText(tr("Today’s puzzle"));
    showDay();
    auto* calendar = new QTimer(this); // the window may stay open past midnight
    connect(calendar, &QTimer::timeout, this, &TodaysPuzzleButton::showDay);
    calendar->start(std::chrono::minutes(1));
}

void TodaysPuzzleButton::showEvent(QShowEvent*)
{
    m_storage.ask(this, &PuzzleProgress::load, [this](const PuzzleProgress& progress) {
        m_solved = progress.days;
        showDay();
    });
}

void TodaysPuzzleButton::showDay()
{
    const bool isSolved = m_solved.contains(QDate::currentDate());
    setIcon(iconOf(isSolved ? "solved" : "puzzle"));
    updateAccessibleName(this, isSolved ? tr("Today’s puzzle, solved") : text());
}

} // namespace ttt
