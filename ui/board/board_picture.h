#pragma once

// A board as a picture: what it shows, where each part goes, and how it is painted.

#include "rules/position.h"
#include "ui/theme/theme.h"

#include <QImage>
#include <QLineF>
#include <QRectF>

#include <map>

class QPainter;

namespace ttt {

/// What the coach draws over a board.
struct Annotations {
    struct LitLine {
        Line cells;
        Mark owner = Mark::X;
    };
    struct Label {
        QString text;                 ///< "Win in 2"
        QString shortText;            ///< For a small cell: "2"
        std::optional<Value> value{}; ///< Gives the colour and the shape. Empty for an estimate.
        bool best = false;
    };
    struct FutureMove {
        Cell cell;
        Mark mark = Mark::X;
    };

    std::vector<LitLine> lines{};
    std::vector<Cell> suggested{}; ///< Ringed.
    std::map<Cell, Label> labels{};
    /// Faint. Several are numbered in order, after the game's own numbers if those are shown.
    std::vector<FutureMove> continuation{};
    std::optional<Cell> blamed{}; ///< A mistake, ringed in red.
    std::vector<Region> outlined{};
    std::vector<Cell> fading{}; ///< Drawn like Features::fading.
    bool namesCells = false;    ///< For words that speak of cells, on a board without coordinates.

    /// Whether a mark or a ring of these lies in `region`.
    bool pointInto(const Region& region) const;
};

struct BoardPicture {
    Rules rules{};
    Marks marks = Marks(rules.cellCount());
    std::optional<Cell> lastMove{};
    std::vector<Line> completedLines{};
    Annotations annotations{};
    bool coordinates = false;
    std::map<Cell, int> moveNumbers{};
    Mark sideToMove = Mark::X;
    Features features{};
    /// For each legal move, the regions that the reply could then be made in.
    std::map<Cell, std::vector<Region>> sendsTo{};
    std::vector<Line> linesOfRegions{}; ///< Completed ones, through the regions' centres.
    std::optional<Mark> loser{};        ///< Its marks are faint, unless they are in a line.
    bool isDefeat = false;              ///< A completed line is then not filled with colour.
    bool stones = false; ///< Black and white ones on the intersections, instead of X and O.
    bool rowsUp = false; ///< Row 1 is at the bottom, as in a club's diagram.

    /// Boards whose cells have no numbers show coordinates.
    static BoardPicture of(const Position& position, std::optional<Cell> lastMove = {});
    std::optional<Mark> at(Cell cell) const { return marks.at(rules.indexOf(cell)); }
    bool isForbidden(Cell cell) const;
};

/// Square cells, centred in the space there is. It never mirrors.
class BoardGeometry {
public:
    BoardGeometry(const BoardPicture& picture, const QRectF& space);

    QRectF card() const { return m_card; }
    QRectF grid() const { return m_grid; }
    qreal cellSize() const { return m_cellSize; }
    QRectF rectOf(Cell cell) const;
    QRectF rectOf(const Region& region) const
    {
        return {rectOf(region.corner).topLeft(), QSizeF(m_cellSize, m_cellSize) * Region::side};
    }
    /// From the centre of its first cell to that of its last.
    QLineF middleOf(const Line& line) const
    {
        return {rectOf(line.front()).center(), rectOf(line.back()).center()};
    }

private:
    std::optional<int> m_topRow; ///< If the rows count upwards.
    qreal m_cellSize = 0;
    QRectF m_card;
    QRectF m_grid;
};

/// How far each of the board's animations has come, from 0 to 1.
struct Motion {
    qreal lastMove = 1; ///< The mark draws itself,
    qreal line = 1;     ///< a completed line lights up,
    qreal cheer = 1;    ///< and its marks jump.
};

void paintBoard(QPainter& painter, const BoardPicture& picture, const QRectF& space);
/// The two halves of paintBoard(), so that an animation need not repaint what stands still.
void paintStillParts(QPainter& painter, const BoardPicture& picture, const QRectF& space);
void paintMovingParts(QPainter& painter, const BoardPicture& picture, const QRectF& space,
                      const Motion& motion);
void paintMark(QPainter& painter, Mark mark, const QRectF& cell, const QColor& colour,
               qreal drawn = 1);
/// A side's mark in its colour, or its stone, as a symbol away from the board.
void paintSide(QPainter& painter, Mark side, const QRectF& cell, bool stone);
/// A shape for each value, so that none depends on colour: up, level or down.
void paintValueShape(QPainter& painter, Value value, const QRectF& rect);
QImage toImage(const BoardPicture& picture, int longerSide);

} // namespace ttt
