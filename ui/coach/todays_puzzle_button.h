#pragma once

#include "storage/storage.h"

#include <QDate>
#include <QPushButton>

#include <set>

namespace ttt {

/// Offers today's puzzle, and wears a tick once that is solved.
class TodaysPuzzleButton : public QPushButton {
    Q_OBJECT

public:
    /// `storage` outlives it.
    explicit TodaysPuzzleButton(Storage& storage);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showDay();

    Storage& m_storage;
    std::set<QDate> m_solved;
};

} // namespace ttt
