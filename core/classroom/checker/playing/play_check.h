#pragma once

// Checks a program by playing it, as a person would.

#include "classroom/checker/playing/games.h"

namespace ttt::check {

struct PlayRequest {
    /// Makes a console for the program, with an edit unless that is null.
    std::function<std::unique_ptr<Console>(const QJsonValue& edit)> makeConsole;
    QStringList typed{}; ///< The answers to its first questions.
    PerMark<bool> sides{true, true};
    /// If one move is all that it takes, its game is taken to be not written yet.
    bool mayBeUnfinished = false;
};

/// Settles the report's nine rows of a game. False, with nothing settled, if the program ends in
/// good order without being a game. `onChange` is called by one thread at a time.
bool checkByPlay(const PlayRequest& request, const std::stop_token& stop, Report& report,
                 const std::function<void()>& onChange);

} // namespace ttt::check
