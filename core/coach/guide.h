#pragma once

// What How to Play shows for one game, in the player's language.

#include "coach/explain.h"

#include <QStringList>

namespace ttt {

/// A position, with what to look at in it. Cells are named in lists such as "a1 b2".
struct Diagram {
    Position position;
    std::optional<Cell> lastMove{};
    Idea shown{}; ///< Its cells are outlined.
    std::vector<ForbiddenPoint> forbidden{};

    static Diagram after(const Rules& rules, const char* moves);
    /// Only the marks that matter, with X to move.
    static Diagram of(const Rules& rules, const char* xs, const char* os);
    static Diagram of(const Rules& rules, const std::vector<Cell>& xs, const std::vector<Cell>& os);

    // Each gives a copy with one thing more.
    Diagram playing(Cell move) const;
    Diagram outlining(const char* cells) const;
    /// `ends` names the two ends of each line.
    Diagram lighting(Mark owner, const char* ends) const;
    Diagram outliningBoardOf(const char* cell) const;
    Diagram fading(const char* cell) const;
    Diagram forbidding(const char* cell, MoveError reason) const;
};

struct Figure {
    QString title;
    QString text;
    Diagram diagram;
};

struct Guide {
    std::vector<Figure> rules;
    std::vector<Figure> ideas; ///< That win games.
    /// Where there is a way never to lose: steps of which the first that can be taken decides the
    /// move. A test plays these words against every line.
    QString recipeIntroduction{};
    QStringList recipe{};
};

} // namespace ttt
