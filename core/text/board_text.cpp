#include "text/board_text.h"

#include "text/error_text.h"
#include "text/game_text.h"
#include "text/kind_text.h"

namespace ttt {

QString BoardText::whole(const Game& game)
{
    const Position& position = game.position();
    QStringList sentences;
    for (const Mark mark : bothMarks) {
        std::vector<Cell> cells = game.rules().cells();
        std::erase_if(cells, [&](Cell cell) { return position.at(cell) != mark; });
        if (!cells.empty())
            sentences << tr("%1 has %2.").arg(GameText::mark(mark), GameText::cells(cells));
    }
    if (sentences.isEmpty())
        sentences << tr("The board is empty.");
    for (const Region& region : position.features().regions) {
        if (!region.outcome)
            continue;
        const auto owner = winnerOf(*region.outcome);
        const QString name = KindText::region(region);
        sentences << (owner ? tr("%1 has won %2.").arg(GameText::mark(*owner), name)
                            : tr("Nobody has won %1, which is full.").arg(name));
    }
    if (const auto result = game.result())
        sentences << GameText::outcome(result->outcome);
    else
        sentences << tr("%1 is to move.").arg(GameText::mark(position.sideToMove()))
                  << KindText::of(game.rules()).situation(position);
    return sentences.join(' ').trimmed();
}

QString BoardText::lastMove(const Game& game)
{
    if (!game.lastMove())
        return tr("No move has been played.");
    return tr("The last move was %1 on %2.")
        .arg(GameText::mark(game.sideOfMove(game.moveCount() - 1)),
             GameText::cell(*game.lastMove()));
}

QString BoardText::refusal(MoveError error, Cell cell)
{
    switch (error) {
    case MoveError::WrongBoard: return tr("Play in the lit board.");
    case MoveError::BoardClosed: return tr("That small board is already won or full.");
    case MoveError::NotGoneYet:
        return tr("The faded mark leaves with this move: its cell is not free yet, and it "
                  "completes no line.");
    default: return ErrorText::of(error, GameText::cell(cell));
    }
}

} // namespace ttt
