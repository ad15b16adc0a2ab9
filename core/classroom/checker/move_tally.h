#pragma once

#include "classroom/checker/report.h"
#include "engine/verdict.h"

#include <set>

namespace ttt::check {

/// Each position of the classic game in which there is a move to make, the fullest first.
const std::vector<Position>& unfinishedPositions(Mark first);
/// For the side to move, with best play.
Value valueOf(const Position& position);
/// Whether `move` is legal, and throws away neither a win nor a draw.
bool keepsValue(const Position& position, Cell move);
/// For a legal move that does not keep the value. `names` are the cells' own.
Fault wrongMove(const Position& position, Cell move, const QStringList& names);

/// Tells positions of the classic game apart.
int codeOf(const Position& position);

/// A computer player's moves, whether they were played or called for.
class MoveTally {
public:
    /// `move` is empty if it gave no legal one. False if this was known already.
    bool record(const Position& position, std::optional<Cell> move);
    void merge(const MoveTally& other);
    /// Fills in the report's counts and its lost game, and adds the notes to its row of that name.
    void addTo(Report& report, const QString& rowName) const;

private:
    struct Moves {
        Position position;
        std::set<std::optional<Cell>> made{};
    };

    std::optional<Game> shortestLoss(Mark first, Mark side) const;

    std::map<int, Moves> m_moves; ///< By codeOf().
};

} // namespace ttt::check
