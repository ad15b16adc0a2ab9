#pragma once

// Checks a whole game by playing it: every game that an opponent can steer it into.

#include "classroom/checker/playing/console.h"

namespace ttt::check {

/// A program that is slower than this over all its games gets no verdict, unless it has erred.
constexpr std::chrono::minutes mostTimeForPlay{10};

/// The program's worst answer in one position.
struct PlayedMove {
    Question question{};
    Answer answer{};
    std::optional<FaultKind> fault{};
    QStringList typed{}; ///< From the program's start up to this position.
    bool isSeen = true;  ///< False for the end of a game that it did not show.
    Trace trace{};
};

struct Play {
    std::optional<ProgramProblem> problem{}; ///< Why there is no verdict.
    Report report{};
    std::vector<PlayedMove> moves{};
    QString transcript{}; ///< Of the game that shows the problem or the first fault, or of any.
    bool isWindow = false;
};

/// `given` answers its first questions, and may go on into a first move. `onGame` is told the play
/// so far.
Play play(Console& console, const QStringList& given, PerMark<bool> sides,
          const std::stop_token& stop, const std::function<void(const Play&)>& onGame);

} // namespace ttt::check
