#pragma once

#include "classroom/checker/playing/game_run.h"

#include <map>

namespace ttt::check {

/// What a program says when its games end, and whether that is true.
class LastWords {
public:
    /// Lines like these are said in the middle of a game, and so announce nothing.
    void addMidGame(const QString& text);
    /// `example` has the finished board, and the keys that lead to it.
    void addEnding(const Turn& turn, const Controls& controls, const Fault& example);
    /// The row `announces`. With `mayUsePictures`, missing words prove nothing.
    Row judge(bool mayUsePictures) const;

private:
    struct Ending {
        QStringList lines;
        std::optional<Mark> winner;
        std::optional<Mark> computer;
        bool hasLetters = false;
        Fault example;
    };

    static bool namesTheWrongWinner(const Ending& ending);
    /// With only the lines that are said at no other time.
    std::vector<Ending> announcements() const;

    QSet<QString> m_midGame;
    std::map<QString, Ending> m_endings; ///< One for each outcome and text.
};

} // namespace ttt::check
