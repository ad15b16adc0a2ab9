#include "text/game_text.h"
#include "text/kind_text.h"

namespace ttt {

namespace {

class MnkText : public KindText {
    Q_DECLARE_TR_FUNCTIONS(MnkText)

public:
    QString name(const Rules& rules) const override
    {
        if (rules.renju)
            return tr("Renju");
        if (presetOf(rules) == Preset::FiveInARow)
            return tr("Five in a row");
        if (presetOf(rules) == Preset::Classic)
            return tr("Classic 3×3");
        if (presetOf(rules) == Preset::Misere)
            return tr("Misère 3×3");
        QString text = rules.misere ? tr("%1×%2, %3 in a row loses") : tr("%1×%2, %3 in a row");
        if (rules.exact)
            text = rules.misere ? tr("%1×%2, exactly %3 in a row loses")
                                : tr("%1×%2, exactly %3 in a row");
        return text.arg(rules.width).arg(rules.height).arg(rules.lineLength);
    }

    QString goal(const Rules& rules) const override
    {
        if (rules.renju)
            return tr("Make five in a row to win. Whoever starts may not make a double three, a "
                      "double four or six in a row.");
        if (rules.exact)
            return (rules.misere
                        ? tr("Whoever makes exactly %1 in a row loses.")
                        : tr("Make exactly %1 in a row to win: a longer line does not count."))
                .arg(rules.lineLength);
        return (rules.misere ? tr("Whoever makes %1 in a row loses.")
                             : tr("Make %1 in a row to win."))
            .arg(rules.lineLength);
    }

    QString skill(Level level, const Rules& rules) const override
    {
        if (rules.isFiveInARow()) {
            if (level == Level::Easy)
                return tr("Blocks a four, but can miss an open three.");
            return level == Level::Medium
                       ? tr("Mostly blocks an open three, but looks little further.")
                       : tr("Looks several moves ahead, and now and then slips.");
        }
        if (level == Level::Easy)
            return tr("Takes a win, but often misses a block.");
        return level == Level::Medium ? tr("Wins and blocks, but falls for forks.")
                                      : tr("Sees a fork coming, but can be out-planned.");
    }

    QString lesson(const Game& game) const override
    {
        return game.rules() != Rules() && game.moveCount() < 2 ? goal(game.rules()) : QString();
    }

    QString ending(const Position& position) const override
    {
        if (!position.rules().misere || !position.winner())
            return {};
        return tr("%1 made a line, which loses.").arg(GameText::mark(opponent(*position.winner())));
    }
};

} // namespace

const KindText& mnkText()
{
    static const MnkText text;
    return text;
}

} // namespace ttt
