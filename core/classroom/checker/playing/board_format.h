#pragma once

#include "classroom/checker/playing/drawings.h"
#include "rules/position.h"

#include <QSet>

namespace ttt::check {

/// How one program shows its board, as learnt from playing it.
struct BoardFormat {
    QString shape{};
    std::array<int, 9> places{}; ///< For each cell, its place in a drawing.
    PerMark<QString> marks{};    ///< One is empty if that mark has not been seen.
    QSet<QString> blanks{};
    bool hasLetters = false; ///< Whether X and O are its own names for the marks.

    /// Those of the drawings that are its board, in order. Anything unusual is left unread.
    std::vector<Marks> boardsIn(const QList<Drawing>& drawings) const;
};

/// A format, with how well it explains what a keymap did.
struct FormatFit {
    /// At least this many of the nine keys must have put a mark where they should.
    static constexpr int leastKeys = 6;

    BoardFormat format{}; ///< Its `places` are by key.
    int keys = 0;
};

/// `after` has, for each key of a keymap, what was drawn when that key was the first move. The keys
/// run in reading order over the board, which may be turned or mirrored.
FormatFit fitFormat(const QList<Drawing>& before, const std::array<QList<Drawing>, 9>& after);

/// Whether it looks like a board before the first move of a player's, in any format.
bool looksLikeANewBoard(const Drawing& drawing);

} // namespace ttt::check
