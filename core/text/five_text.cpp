#include "text/kind_text.h"

namespace ttt {

namespace {

class FiveText {
    Q_DECLARE_TR_FUNCTIONS(FiveText)

public:
    static std::optional<Wording> wording(const Idea& idea, const Subjects& s)
    {
        switch (idea.reason) {
        case Reason::BlocksFour:
            return {
                {tr("%1 blocks %2’s four.").arg(s.move, s.them), tr("%1 has a four.").arg(s.them)}};
        case Reason::MakesOpenFour:
            return {
                {tr("%1 makes an open four, and %2 can block only one end.").arg(s.move, s.them),
                 tr("Make an open four: four in a row with both ends free.")}};
        case Reason::MakesDoubleFour:
            return {{tr("%1 makes a double four, and %2 can block only one.").arg(s.move, s.them),
                     tr("Look for a double four: two fours with one move.")}};
        case Reason::MakesFourThree:
            return {{tr("%1 makes a four-three: a four and an open three.").arg(s.move),
                     tr("Look for a four-three: a four and an open three with one move.")}};
        case Reason::MakesDoubleThree:
            return {{tr("%1 makes a double three: two open threes.").arg(s.move),
                     tr("Look for a double three: two open threes with one move.")}};
        case Reason::BlocksOpenThree:
            return {{tr("%1 blocks %2’s open three.").arg(s.move, s.them),
                     tr("%1 has an open three.").arg(s.them)}};
        case Reason::BlocksOpenThreeBest:
            return {{tr("%1 looks the best way to block %2’s open three.").arg(s.move, s.them),
                     tr("%1 has an open three, and it matters where you block it.").arg(s.them)}};
        case Reason::StopsFourThree:
            return {{tr("%1 stops %2 from making a four-three.").arg(s.move, s.them),
                     tr("Stop %1 from making a four-three.").arg(s.them)}};
        case Reason::StopsDoubleThree:
            return {{tr("%1 stops %2 from making a double three.").arg(s.move, s.them),
                     tr("Stop %1 from making a double three.").arg(s.them)}};
        case Reason::MakesFour:
            return {{tr("%1 makes a four, which %2 must block.").arg(s.move, s.them),
                     tr("Make a four.")}};
        case Reason::MakesOpenThree:
            return {{tr("%1 makes an open three.").arg(s.move), tr("Make an open three.")}};
        case Reason::MakesTwoOpenTwos:
            return {{tr("%1 makes open twos in more than one direction.").arg(s.move),
                     tr("Make open twos in more than one direction.")}};
        case Reason::BlocksOpenTwo:
            return {{tr("%1 gets in the way of %2’s open two.").arg(s.move, s.them),
                     tr("Take a cell where %1 would make an open three.").arg(s.them)}};
        case Reason::MakesThree:
            return {{tr("%1 makes a closed three, which can become a four.").arg(s.move),
                     tr("Make a closed three.")}};
        case Reason::MakesOpenTwo:
            return {{tr("%1 makes an open two.").arg(s.move), tr("Make an open two.")}};
        case Reason::AllowsOpenFour:
            return {{tr("%1 leaves %2’s open three standing: %3 makes it an open four.")
                         .arg(s.move, s.them, s.cell)}};
        case Reason::AllowsDoubleFour:
            return {{tr("%1 allows %2 a double four at %3.").arg(s.move, s.them, s.cell)}};
        case Reason::AllowsFourThree:
            return {{tr("%1 allows %2 a four-three at %3.").arg(s.move, s.them, s.cell)}};
        case Reason::AllowsDoubleThree:
            return {{tr("%1 allows %2 a double three at %3.").arg(s.move, s.them, s.cell)}};
        case Reason::ForcesForbiddenBlock:
            return {{tr("%1 makes a four that %2 may not block: %3 is a forbidden point.")
                         .arg(s.move, s.them, s.cell),
                     tr("Make a four that %1 could block only on a forbidden point.").arg(s.them)}};
        case Reason::StopsForbiddenBlock:
            return {
                {tr("%1 stops %2 from making a four whose block is a forbidden point.")
                     .arg(s.move, s.them),
                 tr("Stop %1 from making a four whose block is a forbidden point.").arg(s.them)}};
        case Reason::BlockIsForbidden:
            return {
                {tr("%1 comes too late: %2 has a four, and its block, %3, is a forbidden point.")
                     .arg(s.move, s.them, s.cell),
                 tr("%1 has a four, and its block is a forbidden point.").arg(s.them)}};
        case Reason::AllowsForbiddenBlock:
            return {{tr("%1 allows %2 a four at %3, whose block is a forbidden point.")
                         .arg(s.move, s.them, s.cell)}};
        default: return std::nullopt;
        }
    }

    static Guide guide(const Rules& rules)
    {
        // A picture of the whole board would be too small to make out.
        const Rules board{.width = 7, .height = 7, .lineLength = 5, .exact = rules.exact};
        Guide guide{
            {{tr("Five in a row wins"),
              tr("X and O take turns to play on any empty point. The first to line up five wins: "
                 "across, down or diagonally."),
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
        guide.rules.insert(
            guide.rules.end(),
            {{tr("No double three"),
              tr("X starts, and in return has forbidden points, which the board marks. X may not "
                 "make two open threes with one move."),
              twoThrees.forbidding("e5", MoveError::DoubleThree)},
             {tr("No double four"), tr("Nor may X make two fours with one move."),
              Diagram::of(board, "b5 c5 d5 e2 e3 e4", "a5 e1 d4")
                  .lighting(Mark::X, "b5 e5 e2 e5")
                  .forbidding("e5", MoveError::DoubleFour)},
             {tr("No six in a row"),
              tr("Nor may X make six or more in a row. A move that makes exactly five is always "
                 "allowed. O has no forbidden points, and wins with five or more."),
              six.forbidding("d4", MoveError::Overline)}});
        guide.ideas.push_back({tr("Use the forbidden points"),
                               tr("The outlined move gives O a four whose only block is a "
                                  "forbidden point, so O wins."),
                               Diagram::of(board, "c5 d5 e3 e4 a1", "b2 c3 d4")
                                   .lighting(Mark::O, "b2 f6")
                                   .outlining("f6")
                                   .forbidding("e5", MoveError::DoubleThree)});
    }
};

} // namespace

std::optional<Wording> fiveWording(const Idea& idea, const Subjects& subjects)
{
    return FiveText::wording(idea, subjects);
}

Guide fiveGuide(const Rules& rules)
{
    return FiveText::guide(rules);
}

} // namespace ttt
