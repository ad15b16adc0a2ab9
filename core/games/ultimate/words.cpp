#include "coach/kind_text.h"
#include "games/ultimate/ultimate.h"
#include "rules/game_text.h"

namespace ttt {

namespace {

class UltimateText : public KindText {
    Q_DECLARE_TR_FUNCTIONS(UltimateText)

public:
    std::vector<Preset> presets() const override
    {
        Rules mostBoards = ultimate::usualRules;
        mostBoards.mostBoards = true;
        return {{.key = "ultimate",
                 .rules = ultimate::usualRules,
                 .summary = tr("Nine boards in one. Your cell picks the board for the reply."),
                 .sampleMoves = "e5 d4 b2 e4 e2 f4 h2 c9",
                 .hasPuzzles = true,
                 .variants = {{ultimate::usualRules, tr("Standard")},
                              {mostBoards, tr("Most boards")}}}};
    }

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
        const auto board = ultimate::boardToPlay(position.state());
        if (!board)
            return tr("%1 may play in any open board.").arg(side);
        const Region sentTo = position.features().regions.at(*board);
        return tr("%1 must play in %2, %3 to %4.")
            .arg(side, GameText::region(sentTo), toText(sentTo.corner),
                 toText(step(sentTo.corner, {2, 2})));
    }

    QString ending(const Position& position) const override
    {
        if (!position.winner() || !position.completedLines().empty())
            return {};
        return tr("%1 has won more boards.").arg(GameText::mark(*position.winner()));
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
        const auto board = ultimate::boardToPlay(position.state());
        if (!board) { // the whole grid lights up, which always needs a word
            const QString freeMove =
                tr("That move points to a closed board, so %1 may play in any open one.").arg(side);
            for (Lesson& lesson : lessons)
                lesson.text += ' ' + freeMove;
            lessons.push_back({{}, freeMove});
            return lessons;
        }

        // Where a move sends is the rule that people miss, so it is shown three times.
        const QStringList places{tr("top left"),    tr("top middle"),    tr("top right"),
                                 tr("middle left"), tr("in the centre"), tr("middle right"),
                                 tr("bottom left"), tr("bottom middle"), tr("bottom right")};
        const QString sent =
            tr("%1 played %2, so you play in %3.")
                .arg(GameText::mark(opponent(position.sideToMove())), places.at(*board),
                     GameText::region(position.features().regions.at(*board)));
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
                         .arg(GameText::region(each))});
            else if (each.outcome)
                lessons.push_back(
                    {"ultimate.won",
                     tr("%1 has won %2, which closes it. Three boards in a row win the game.")
                         .arg(GameText::mark(*winnerOf(*each.outcome)), GameText::region(each))});
        }
        return lessons;
    }
};

} // namespace

const KindText& ultimate::words()
{
    static const UltimateText text;
    return text;
}

} // namespace ttt
