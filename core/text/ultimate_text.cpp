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

    QString ending(const Position& position) const override
    {
        if (!position.winner() || !position.completedLines().empty())
            return {};
        return tr("%1 has won more boards.").arg(GameText::mark(*position.winner()));
    }

    std::optional<Wording> wording(const Idea& idea, const Subjects& s) const override
    {
        switch (idea.reason) {
        case Reason::WinsTheGame:
            return {{tr("%1 wins the game.").arg(s.move),
                     tr("%1 can win the game right now.").arg(s.me)}};
        case Reason::OnlyMove:
            return {{tr("%1 is the only legal move.").arg(s.move),
                     tr("There is only one legal move.")}};
        case Reason::TakesBoard:
            return {{tr("%1 wins a small board.").arg(s.move), tr("Win a small board.")}};
        case Reason::LinesUpBoards:
            return {{tr("%1 wins a board in an open line with one that %2 has already.")
                         .arg(s.move, s.me),
                     tr("Win a board in an open line with one that you have already.")}};
        case Reason::SavesBoard:
            return {{tr("%1 blocks %2’s line in a small board.").arg(s.move, s.them),
                     tr("Block the line with which %1 would win a small board.").arg(s.them)}};
        case Reason::KeepsOutOfBoard:
            return {{tr("%1 keeps %2 out of %3, where %2 has two in a line.")
                         .arg(s.move, s.them, s.board),
                     tr("Keep %1 out of %2, where %1 has two in a line.").arg(s.them, s.board)}};
        case Reason::GuardsBoard:
            return {
                {tr("%1 keeps %2 out of %3, where %2 could block %4’s line.")
                     .arg(s.move, s.them, s.board, s.me),
                 tr("Keep %1 out of %2, where %1 could block your line.").arg(s.them, s.board)}};
        case Reason::KeepsOutOfCentre:
            return {
                {tr("%1 keeps %2 out of the centre board, which is on the most lines.")
                     .arg(s.move, s.them),
                 tr("Keep %1 out of the centre board, which is on the most lines.").arg(s.them)}};
        case Reason::SendsToQuietBoard:
            return {{tr("%1 sends %2 to a board where %2 cannot make a line.").arg(s.move, s.them),
                     tr("Send %1 to a board where %1 cannot make a line.").arg(s.them)}};
        case Reason::SendsToHarmlessBoard:
            return {{tr("%1 sends %2 to a board where %2 can do nothing: no line to threaten or "
                        "block.")
                         .arg(s.move, s.them),
                     tr("Send %1 to a board where %1 can do nothing: no line to threaten or block.")
                         .arg(s.them)}};
        case Reason::SendsToUselessBoard:
            return {{tr("%1 sends %2 to a board that can never be one of %2’s three in a row.")
                         .arg(s.move, s.them),
                     tr("Send %1 to a board that can never be one of %1’s three in a row.")
                         .arg(s.them)}};
        case Reason::SendsToUnmarkedBoard:
            return {{tr("%1 sends %2 to a board where %2 has no mark yet.").arg(s.move, s.them),
                     tr("Send %1 to a board where %1 has no mark yet.").arg(s.them)}};
        case Reason::SendsToEdgeBoard:
            return {
                {tr("%1 sends %2 to a board on the edge, which is on the fewest lines.")
                     .arg(s.move, s.them),
                 tr("Send %1 to a board on the edge, which is on the fewest lines.").arg(s.them)}};
        case Reason::KeepsOutOfKeyBoard:
            return {{tr("%1 keeps %2 out of %3, which is in line with one that %2 has won.")
                         .arg(s.move, s.them, s.board),
                     tr("Keep %1 out of %2, which is in line with one that %1 has won.")
                         .arg(s.them, s.board)}};
        case Reason::SpoilsLine:
            return {{tr("%1 spoils an open line where %2 has a mark.").arg(s.move, s.them),
                     tr("Spoil an open line where %1 has a mark.").arg(s.them)}};
        case Reason::ThreatensBoard:
            return {{tr("%1 makes two in a line in a small board.").arg(s.move),
                     tr("Make two in a line in a small board.")}};
        case Reason::DeniesFreeMove:
            return {{tr("%1 does not give %2 a free move.").arg(s.move, s.them),
                     tr("Do not give %1 a free move.").arg(s.them)}};
        case Reason::GainsFromEveryReply:
            return {{tr("%1 sends %2 where every reply gives %3 a free move or a board to win.")
                         .arg(s.move, s.them, s.me),
                     tr("Send %1 where every reply gives you a free move or a board to win.")
                         .arg(s.them)}};
        case Reason::PlaysInCentreBoard:
            return {{tr("%1 is in the centre board, which is on the most lines.").arg(s.move),
                     tr("Play in the centre board, which is on the most lines.")}};
        case Reason::TakesCentre:
            return {{tr("%1 takes the middle cell of its board.").arg(s.move),
                     tr("Take the middle cell of a small board.")}};
        case Reason::MissesWinningMove:
            return {{tr("%1 misses a win: %2 would have won the game.").arg(s.move, s.cell)}};
        case Reason::MissesBoard:
            return {{tr("%1 passes up %2, which %3 would have won.").arg(s.move, s.board, s.cell)}};
        case Reason::SendsToWin:
            return {{tr("%1 sends %2 to a board where %2 wins the game, at %3.")
                         .arg(s.move, s.them, s.cell)}};
        case Reason::SendsToCapture:
            return {{tr("%1 lets %2 win %3, at %4.").arg(s.move, s.them, s.board, s.cell)}};
        case Reason::SendsToBlock:
            return {{tr("%1 lets %2 block the line in %3, at %4.")
                         .arg(s.move, s.them, s.board, s.cell)}};
        case Reason::SendsToCentre:
            return {{tr("%1 sends %2 to the centre board, which is on the most lines.")
                         .arg(s.move, s.them)}};
        case Reason::GivesFreeMove:
            return {{tr("%1 sends %2 to a closed board, so %2 may play in any open one.")
                         .arg(s.move, s.them)}};
        default: return std::nullopt;
        }
    }

    Guide guide(const Rules& rules) const override
    {
        const Diagram centreWon = Diagram::after(rules, "e5 d4 b2 e4 e2 f4");
        const char* wholeGame =
            "g3 b8 d6 b9 e8 e4 f3 i8 g6 b7 d1 b1 e2 f5 h4 g5 c6 g8 a5 a4 a2 a6 b3 f9 i9 g7 c3 h9 "
            "f8 h6 d7 b2 d5 b4 f4 i1 g1 a1 c1 h1 i6 h8 d4 c2 g4 a3 d9 h2 f7";
        return {
            {{tr("Your cell picks the next board"),
              tr("There are nine small boards. O has just played in the top right cell of one, so "
                 "X "
                 "must play in the top right board, which is lit."),
              Diagram::after(rules, "e5 f4")},
             {tr("Three in a row wins a small board"),
              tr("O has won the centre board. A board that is won or full is closed: nobody plays "
                 "there again."),
              centreWon},
             {tr("A closed board gives a free move"),
              tr("X’s move points to the centre, which is closed. So O may play in any open "
                 "board."),
              centreWon.playing({7, 1})},
             {tr("Three boards in a row win the game"),
              rules.mostBoards
                  ? tr("A full board with no line, like the top left one, counts for nobody. If "
                       "nobody gets three boards in a row, whoever has more boards wins.")
                  : tr("A full board with no line, like the top left one, counts for nobody. If "
                       "nobody gets three boards in a row, it’s a draw."),
              Diagram::after(rules, wholeGame)}},
            {{tr("Look where you send them"),
              tr("O has two in a line in the centre board. X should stay off the middle cell of "
                 "the lit board, which would send O there."),
              Diagram::after(rules, "e5 d4 b2 e4").lighting(Mark::O, "d4 f4")},
             {tr("Send them where they can do nothing"),
              tr("The outlined cell sends O to an empty board, where one mark threatens nothing. "
                 "Sending O to the closed centre would give a free move."),
              centreWon.outlining("g3").outliningBoardOf("a7")}}};
    }

private:
    std::vector<Lesson> lessons(const Game& game) const override
    {
        const Lesson aim{"ultimate.goal",
                         goal(game.rules()) + ' ' +
                             tr("Your cell picks the board where the reply must go.")};
        if (game.moveCount() == 0)
            return {aim};
        const Position& position = game.position();
        const QString side = GameText::mark(position.sideToMove());
        std::vector<Lesson> lessons = lessonsOfClosedBoards(position);
        const auto board = position.state().boardToPlay;
        if (!board) { // the whole grid lights up, which always needs a word
            const QString freeMove =
                tr("That move points to a closed board, so %1 may play in any open one.").arg(side);
            for (Lesson& lesson : lessons)
                lesson.text += ' ' + freeMove;
            lessons.push_back({{}, freeMove});
            return lessons;
        }

        // Where a move sends is the rule that people miss, so it is shown three times.
        const QString sent = tr("The place of %1’s mark in its small board sends %2 to %3.")
                                 .arg(GameText::mark(opponent(position.sideToMove())), side,
                                      region(position.features().regions.at(*board)));
        lessons.insert(
            lessons.begin(),
            {{"ultimate.sent1", sent}, aim, {"ultimate.sent2", sent}, {"ultimate.sent3", sent}});
        return lessons;
    }

    static std::vector<Lesson> lessonsOfClosedBoards(const Position& position)
    {
        std::vector<Lesson> lessons;
        for (const Region& each : position.features().regions) {
            if (each.outcome == Outcome::Draw)
                lessons.push_back(
                    {"ultimate.drawn",
                     tr("Nobody has won %1, which is full. It counts for neither side.")
                         .arg(region(each))});
            else if (each.outcome)
                lessons.push_back(
                    {"ultimate.won",
                     tr("%1 has won %2, which closes it. Three boards in a row win the game.")
                         .arg(GameText::mark(*winnerOf(*each.outcome)), region(each))});
        }
        return lessons;
    }
};

} // namespace

const KindText& ultimateText()
{
    static const UltimateText text;
    return text;
}

} // namespace ttt
