#pragma once

#include "storage/storage.h"

#include <QToolButton>

namespace ttt {

/// One quiet line that offers today's puzzle, and says so once it is solved.
class TodaysPuzzleLine : public QToolButton {
    Q_OBJECT

public:
    explicit TodaysPuzzleLine(Storage& storage);
};

} // namespace ttt
