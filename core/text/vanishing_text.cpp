#include "text/game_text.h"
#include "text/kind_text.h"

namespace ttt {

namespace {

class VanishingText : public KindText {
    Q_DECLARE_TR_FUNCTIONS(VanishingText)

public:
    QString name(const Rules&) const override { return tr("Vanishing"); }

    QString goal(const Rules&) const override
    {
        return tr("Make three in a row. Your fourth mark removes your oldest.");
    }

    QString skill(Level level, const Rules&) const override
    {
        if (level == Level::Easy)
            return tr("Takes a win, but often misses a block.");
        return level == Level::Medium ? tr("Takes a win, and mostly blocks.")
                                      : tr("Sees far ahead, but slips now and then.");
    }

    QString situation(const Position& position) const override
    {
        const auto fading = position.features().fading;
        return fading ? tr("%1’s mark on %2 is the next to vanish.")
                            .arg(GameText::mark(*position.at(*fading)), GameText::cell(*fading))
                      : QString();
    }

    QString lesson(const Game& game) const override
    {
        if (game.moveCount() < 2)
            return goal(game.rules());
        return game.moveCount() < 7 ? situation(game.position()) : QString();
    }
};

} // namespace

const KindText& vanishingText()
{
    static const VanishingText text;
    return text;
}

} // namespace ttt
