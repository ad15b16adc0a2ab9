#include "coach/kind_text.h"

#include "games/mnk/mnk.h"
#include "rules/game_text.h"

namespace ttt {

namespace {

class FiveText {
    Q_DECLARE_TR_FUNCTIONS(FiveText)

public:
    static Guide guide(const Rules& rules)
    {
        const PerMark<QString> sides = GameText::sides(rules);
        // A picture of the whole board would be too small to make out.
        const Rules board{.width = 7, .height = 7, .lineLength = 5, .exact = rules.exact};
        Guide guide{
            {{tr("Five in a row wins"),
              tr("%1 and %2 take turns to play on any empty point. The first to line up five wins: "
                 "across, down or diagonally.")
                  .arg(sides.x, sides.o),
              Diagram::after(board, "d4 d3 c3 c4 e5 e4 f6 d5 b2")}},
            {{tr("Block an open three at once"),
              tr("Three in a row with room at both ends is an open three. One more makes an open "
                 "four, which nobody can stop."),
              Diagram::of(board, "d3 c5", "c4 d4 e4")
                  .lighting(Mark::O, "b4 f4")
                  .outlining("b4 f4")},
             {tr("Make a four-three"),
              tr("The outlined move makes a four and an open three. The four must be blocked, and "
                 "then the three becomes an open four."),
              Diagram::of(board, "b5 c5 d5 e3 e4", "a5 d4 c4")
                  .lighting(Mark::X, "b5 e5 e3 e5")
                  .outlining("e5")}}};
        const Diagram twoThrees =
            Diagram::of(board, "c5 d5 e3 e4", "c3 d4").lighting(Mark::X, "c5 e5 e3 e5");
        const Diagram six =
            Diagram::of(board, "a4 b4 c4 e4 f4", "c3 d5 e5").lighting(Mark::X, "a4 f4");
        if (rules.renju) {
            addRenju(guide, board, twoThrees, six);
            return guide;
        }
        guide.rules.push_back(
            rules.exact ? Figure{tr("Six is too many"), tr("A longer line counts for nothing."),
                                 six.playing({3, 3})}
                        : Figure{tr("So does a longer line"), tr("Six or more in a row win too."),
                                 six.playing({3, 3})});
        guide.ideas.push_back({tr("Or make a double three"),
                               tr("The outlined move makes two open threes, and only one of them "
                                  "can be blocked."),
                               twoThrees.outlining("e5")});
        return guide;
    }

private:
    static void addRenju(Guide& guide, const Rules& board, const Diagram& twoThrees,
                         const Diagram& six)
    {
        const PerMark<QString> sides = GameText::sides(board);
        guide.rules.insert(
            guide.rules.end(),
            {{tr("No double three"),
              tr("%1 starts, and in return has forbidden points, which the board marks. %1 may not "
                 "make two open threes with one move.")
                  .arg(sides.x),
              twoThrees.forbidding("e5", MoveError::DoubleThree)},
             {tr("No double four"), tr("Nor may %1 make two fours with one move.").arg(sides.x),
              Diagram::of(board, "b5 c5 d5 e2 e3 e4", "a5 e1 d4")
                  .lighting(Mark::X, "b5 e5 e2 e5")
                  .forbidding("e5", MoveError::DoubleFour)},
             {tr("No six in a row"),
              tr("Nor may %1 make six or more in a row. A move that makes exactly five is always "
                 "allowed. %2 has no forbidden points, and wins with five or more.")
                  .arg(sides.x, sides.o),
              six.forbidding("d4", MoveError::Overline)}});
        guide.ideas.push_back({tr("Use the forbidden points"),
                               tr("The outlined move gives %1 a four whose only block is a "
                                  "forbidden point, so %1 wins.")
                                   .arg(sides.o),
                               Diagram::of(board, "c5 d5 e3 e4 a1", "b2 c3 d4")
                                   .lighting(Mark::O, "b2 f6")
                                   .outlining("f6")
                                   .forbidding("e5", MoveError::DoubleThree)});
    }
};

} // namespace

Guide five::guide(const Rules& rules)
{
    return FiveText::guide(rules);
}

} // namespace ttt
