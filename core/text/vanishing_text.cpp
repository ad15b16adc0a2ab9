#include "coach/threats.h"
#include "rules/vanishing.h"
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

    std::optional<Wording> wording(const Idea& idea, const Subjects& s) const override
    {
        switch (idea.reason) {
        case Reason::BlocksLine:
            return {
                {tr("%1 blocks %2’s line, and the block will outlast the threat.")
                     .arg(s.move, s.them),
                 tr("%1 is about to complete a line, with two marks that will stay.").arg(s.them)}};
        case Reason::LosesItsBlock:
            return {{tr("%1 comes too late: the mark on %2 vanishes, and %3 wins there.")
                         .arg(s.move, s.fading, s.them),
                     tr("Nothing helps: your mark on %1 vanishes, and %2 wins there.")
                         .arg(s.fading, s.them)}};
        case Reason::AimsAtFadingMark:
            return {{tr("%1 lines up with %2’s mark on %3, which vanishes next. %2 cannot block "
                        "there.")
                         .arg(s.move, s.them, s.fading),
                     tr("%1’s mark on %2 is about to vanish. Line up with it and your newest mark.")
                         .arg(s.them, s.fading)}};
        case Reason::PreparesAim:
            return {{tr("%1 forces a block at %2. Then %3 can line up with a mark that is about to "
                        "vanish.")
                         .arg(s.move, s.cell, s.me),
                     tr("Force a block, after which you can line up with a mark that is about to "
                        "vanish.")}};
        case Reason::ForcesReply:
            return {{tr("%1 forces %2 to reply at %3.").arg(s.move, s.them, s.cell),
                     tr("Make a threat with your newest mark, which will stay.")}};
        case Reason::ForcesIdleReply:
            return {{tr("%1 forces %2 to block at %3, where %2 threatens nothing.")
                         .arg(s.move, s.them, s.cell),
                     tr("Force %1 to block where %1 threatens nothing.").arg(s.them)}};
        case Reason::PreventsAim:
            return {{tr("%1 does not let %2 win by lining up with the mark on %3 as it vanishes.")
                         .arg(s.move, s.them, s.fading),
                     tr("Do not let %1 win by lining up with your mark on %2 as it vanishes.")
                         .arg(s.them, s.fading)}};
        case Reason::LeavesNoThreat:
            return {{tr("%1 leaves %2 no threat to make.").arg(s.move, s.them),
                     tr("Leave %1 no threat to make.").arg(s.them)}};
        case Reason::KeepsInitiative:
            return {{tr("%1 leaves %2 a threat to make next, whatever %3 does.")
                         .arg(s.move, s.me, s.them),
                     tr("Play where you can make a threat next, whatever %1 does.").arg(s.them)}};
        case Reason::HindersNewestMark:
            return {{tr("%1 spoils a line through %2’s newest mark, on %3.")
                         .arg(s.move, s.them, s.cell),
                     tr("Play in a line with %1’s newest mark, on %2.").arg(s.them, s.cell)}};
        case Reason::TakesEdge: return {{tr("%1 takes an edge.").arg(s.move), tr("Take an edge.")}};
        case Reason::TakesCentre:
            return {{tr("%1 takes the centre.").arg(s.move), tr("Take the centre.")}};
        case Reason::IgnoresFadingLine:
            return {{tr("%1 need not block at %2: %3’s mark on %4 vanishes first.")
                         .arg(s.move, s.cell, s.them, s.fading),
                     tr("%1’s line is no threat: it is about to lose the mark on %2.")
                         .arg(s.them, s.fading)}};
        case Reason::BlocksFadingLine:
            return {{tr("%1 blocks a line that was no threat: %2’s mark on %3 vanishes first.")
                         .arg(s.move, s.them, s.fading)}};
        case Reason::CountsOnFadingMark:
            return {{tr("%1 makes no line, since the mark on %2 vanishes first.")
                         .arg(s.move, s.fading)}};
        case Reason::AllowsAim:
            return {{tr("%1 lets %2 play %3, in line with the mark on %4 as it vanishes. That "
                        "cannot be blocked.")
                         .arg(s.move, s.them, s.cell, s.fading)}};
        case Reason::AllowsPreparedAim:
            return {{tr("%1 lets %2 force a block with %3, and then line up with a mark that is "
                        "about to vanish.")
                         .arg(s.move, s.them, s.cell)}};
        default: return mnkText().wording(idea, s);
        }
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
                 tr("Three marks are the most: with this move, the faded one vanishes.")});
            const auto needsIt = [&](const Threat& threat) {
                return std::ranges::count(threat.line, *going) > 0;
            };
            if (std::ranges::any_of(threatsOf(position, side), needsIt))
                lessons.push_back({"vanishing.counted", tr("The faded mark vanishes before lines "
                                                           "are counted, so it cannot make one.")});
        }
        if (hasOccurredBefore(game))
            lessons.push_back({"vanishing.repeated",
                               tr("This position has come up twice. A third time is a draw.")});
        if (game.moveCount() > vanishing::mostMarks)
            lessons.push_back(
                {"vanishing.freed",
                 tr("The oldest mark has just vanished, and its cell is free again.")});
        lessons.push_back({"vanishing.goal", goal(game.rules())});
        return lessons;
    }

    static bool hasOccurredBefore(const Game& game)
    {
        Position earlier = game.start();
        for (const Cell move : game.moves()) {
            if (earlier.repetitionKey() == game.position().repetitionKey())
                return true;
            earlier = earlier.result(move);
        }
        return false;
    }
};

} // namespace

const KindText& vanishingText()
{
    static const VanishingText text;
    return text;
}

} // namespace ttt
