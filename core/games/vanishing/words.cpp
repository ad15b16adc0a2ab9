#include "coach/kind_text.h"
#include "coach/threats.h"
#include "games/vanishing/vanishing.h"
#include "rules/game_text.h"

namespace ttt {

namespace {

class VanishingText : public KindText {
    Q_DECLARE_TR_FUNCTIONS(VanishingText)

public:
    std::vector<Preset> presets() const override
    {
        return {{.key = "vanishing",
                 .rules = vanishing::usualRules,
                 .summary = tr("Three marks each: a fourth removes your oldest."),
                 .sampleMoves = "b1 b2 a2 a1 c3 c1",
                 .hasPuzzles = true}};
    }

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
                            .arg(GameText::mark(*position.at(*fading)), toText(*fading))
                      : QString();
    }

    Guide guide(const Rules& rules) const override
    {
        const Diagram sixMarks = Diagram::after(rules, "b1 b2 a2 a1 c3 c1");
        const Diagram aiming = Diagram::after(rules, "b1 a1 c2 c1 b2 a2");
        return {
            {{tr("Three marks each"),
              tr("X and O take turns to mark an empty cell, but each keeps only three marks. The "
                 "next to vanish is drawn faded."),
              sixMarks},
             {tr("A fourth removes your oldest"),
              tr("X has played again, and the faded mark has gone. Its cell is free now, but was "
                 "not before."),
              sixMarks.playing({0, 2})},
             {tr("Three in a row wins"),
              tr("The oldest mark vanishes before lines are counted. The board never fills up, but "
                 "the same position for the third time is a draw."),
              Diagram::after(rules, "b1 a1 c2 c1 b2 a2 c3 a3 a1")}},
            {{tr("A fading line is no threat"),
              tr("O seems about to complete the middle row. But the mark in the centre is O’s "
                 "oldest and vanishes first, so X need not block."),
              Diagram::after(rules, "a1 b2 b1 c1 a3 a2").lighting(Mark::O, "a2 c2").fading("b2")},
             {tr("Line up with a mark that is about to vanish"),
              tr("The outlined move lines X up with O’s oldest mark. O cannot block on its own "
                 "mark, which then vanishes, and X wins there."),
              aiming.lighting(Mark::X, "a1 c3").outlining("c3").fading("a1")},
             {tr("Start on an edge"),
              tr("With perfect play an edge wins, and the centre or a corner only draws."),
              Diagram::after(rules, "").outlining("b1 a2 c2 b3")}}};
    }

private:
    std::vector<Lesson> lessons(const Game& game) const override
    {
        const Position& position = game.position();
        const Mark side = position.sideToMove();
        std::vector<Lesson> lessons;
        if (const auto going = vanishing::nextToGo(position.state(), side)) {
            lessons.push_back(
                {"vanishing.fading",
                 tr("You can have only three marks: with this move, the faded one vanishes.")});
            const auto needsIt = [&](const Threat& threat) {
                return std::ranges::count(threat.line, *going) > 0;
            };
            if (std::ranges::any_of(threatsOf(position, side), needsIt))
                lessons.push_back({"vanishing.counted", tr("The faded mark vanishes before lines "
                                                           "are counted, so it cannot make one.")});
        }
        if (game.isRepeating())
            lessons.push_back({"vanishing.repeated",
                               tr("This position has come up twice. A third time is a draw.")});
        if (game.moveCount() > vanishing::mostMarks)
            lessons.push_back(
                {"vanishing.freed",
                 tr("The oldest mark has just vanished, and its cell is free again.")});
        lessons.push_back({"vanishing.goal", goal(game.rules())});
        return lessons;
    }
};

} // namespace

const KindText& vanishing::words()
{
    static const VanishingText text;
    return text;
}

} // namespace ttt
