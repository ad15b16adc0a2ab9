#pragma once

#include "model/puzzle_progress.h"
#include "storage/statistics.h"
#include "ui/board/board_picture.h"

#include <QAbstractButton>

class QBoxLayout;

namespace ttt {

/// What one player has done in one game, against all opponents.
struct GameProgress {
    /// Against one level, from least to most. A draw earns a star only where no win is possible.
    enum class Standing { NotMet, Met, HeldToADraw, Beaten };

    Rules rules{};
    QString latestPairing{};     ///< Its key. Empty if they have not played this game.
    std::array<int, 3> counts{}; ///< In the order of GameResult.
    std::map<Level, Standing> levels{};
    std::optional<PuzzleStanding> puzzles{}; ///< Empty for a game that has none of its own.
};

/// A game's progress as a picture: a board, a bar of results, the levels that were met and beaten,
/// and the puzzles. Its accessible name says the same in words.
class ProgressCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit ProgressCard(const GameProgress& progress);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString results() const;
    QStringList stars() const;
    GameProgress::Standing standingWith(Level level) const;
    void paintBar(QPainter& painter) const;
    void paintLevel(QPainter& painter, Level level) const;

    GameProgress m_progress;
    BoardPicture m_picture;
    QBoxLayout* m_halves; ///< The game with its results, and the levels with the puzzles.
    // Empty widgets that keep room for what is painted.
    QWidget* m_boardSpace;
    QWidget* m_barSpace;
    std::map<Level, QWidget*> m_faceSpaces;
};

} // namespace ttt
