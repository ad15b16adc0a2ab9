#include "text/game_text.h"
#include "text/kind_text.h"

namespace ttt {

namespace {

class UltimateText : public KindText {
    Q_DECLARE_TR_FUNCTIONS(UltimateText)

public:
    QString name(const Rules& rules) const override
    {
        return rules.mostBoards ? tr("Ultimate, most boards") : tr("Ultimate");
    }

    QString goal(const Rules& rules) const override
    {
        return rules.mostBoards ? tr("Win three small boards in a row, or else the most boards.")
                                : tr("Win three small boards in a row.");
    }

    QString skill(Level level, const Rules&) const override
    {
        if (level == Level::Easy)
            return tr("Hardly looks where it sends you.");
        return level == Level::Medium ? tr("Looks a little way ahead.")
                                      : tr("Plans ahead, but can be out-planned.");
    }

    QString situation(const Position& position) const override
    {
        const QString side = GameText::mark(position.sideToMove());
        const auto board = position.state().boardToPlay;
        if (!board)
            return tr("%1 may play in any open board.").arg(side);
        const Region sentTo = position.features().regions.at(*board);
        return tr("%1 must play in %2, %3 to %4.")
            .arg(side, region(sentTo), GameText::cell(sentTo.corner),
                 GameText::cell(step(sentTo.corner, {2, 2})));
    }

    QString lesson(const Game& game) const override
    {
        constexpr int movesExplained = 4;
        if (game.moveCount() == 0)
            return goal(game.rules()) + ' ' +
                   tr("Your cell picks the board where the reply must go.");
        const Position& position = game.position();
        const QString side = GameText::mark(position.sideToMove());
        const auto board = position.state().boardToPlay;
        if (!board)
            return tr("That move points to a closed board, so %1 may play in any open one.")
                .arg(side);
        if (game.moveCount() > movesExplained)
            return {};
        return tr("The place of %1’s mark in its small board sends %2 to %3.")
            .arg(GameText::mark(opponent(position.sideToMove())), side,
                 region(position.features().regions.at(*board)));
    }

    QString ending(const Position& position) const override
    {
        if (!position.winner() || !position.completedLines().empty())
            return {};
        return tr("%1 has won more boards.").arg(GameText::mark(*position.winner()));
    }
};

} // namespace

const KindText& ultimateText()
{
    static const UltimateText text;
    return text;
}

} // namespace ttt
