#pragma once

#include "formats/game_record.h"
#include "model/settings.h"
#include "ui/board/board_picture.h"
#include "ui/common/speaker.h"

#include <QWidget>

#include <set>

namespace ttt {

/// What the menus can ask of whatever is on the board.
enum class Request { Undo, Redo, Hint, MoveNow, Pause, Step, Resign };

/// What an activity wants shown.
struct Scene {
    GameRecord record{}; ///< The game as far as it is on show, for Copy, Review and the explorer.
    BoardPicture picture{};
    std::optional<Mark> pointerMark{}; ///< What a click would play.
    std::set<Request> possible{};
    bool paused = false;
    /// Hints, values, grades or lines are on show. The Stage marks the game that they help.
    bool showsOpinion = false;
    std::optional<GameRecord> wholeGame{}; ///< What Save writes, where that is not `record`.
};

/// Something to do with the one board: play, review, practise or set up. The widget itself is the
/// panel beside the board. The Stage shows one at a time.
class Activity : public QWidget {
    Q_OBJECT

public:
    virtual QString title() const = 0;
    virtual Scene scene() const = 0;

    virtual void chooseCell(Cell cell) = 0;
    /// Only what the scene says is possible.
    virtual void perform(Request) {}
    virtual void turnWheel(int /*steps*/) {}
    virtual void applySettings(const Settings&) {}
    /// While another activity has the board, this one does no work.
    virtual void setOnStage(bool) {}

signals:
    void sceneChanged();
    void cued(ttt::Cue cue);
    void boardFocusWanted();
};

} // namespace ttt
