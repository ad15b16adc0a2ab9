#include "coach/kind_text.h"
#include "coach/threats.h"
#include "games/mnk/mnk.h"
#include "rules/game_text.h"

namespace ttt {

namespace {

/// How to Play for Rules::isFiveInARow().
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

class MnkText : public KindText {
    Q_DECLARE_TR_FUNCTIONS(MnkText)

public:
    std::vector<Preset> presets() const override
    {
        Rules exactlyFive = fiveInARowRules;
        exactlyFive.exact = true;
        return {{.key = "classic",
                 .rules = classicRules,
                 .summary = tr("Three in a row wins, in any direction."),
                 .sampleMoves = "b2 b1 a1 c1 c3",
                 .hasPuzzles = true},
                {.key = "five_in_a_row",
                 .rules = fiveInARowRules,
                 .summary = tr("The first to line up five on a big board wins."),
                 .sampleMoves = "c4 c3 d3 d4 b5 b2 e2 d5 f1",
                 .sampleBoard = {6, 6, 5},
                 .hasPuzzles = true,
                 .variants = {{fiveInARowRules, tr("Freestyle")},
                              {exactlyFive, tr("Exactly five")},
                              {renjuRules, tr("Renju")}}},
                {.key = "misere",
                 .rules = misereRules,
                 .summary = tr("Whoever makes three in a row loses."),
                 .sampleMoves = "a1 b2 b1 a3 c1",
                 .isMain = false,
                 .hasPuzzles = true},
                {.key = "four_by_four",
                 .rules = {4, 4, 4},
                 .summary = tr("Fill a whole row, column or diagonal."),
                 .sampleMoves = "a2 b1 b2 c3 c2 a4 d2",
                 .isMain = false},
                {.key = "five_by_five",
                 .rules = {5, 5, 4},
                 .summary = tr("Four in a row wins, with room to set a trap."),
                 .sampleMoves = "b2 c2 c3 b3 d4 d2 e5",
                 .isMain = false},
                {.key = "six_by_six",
                 .rules = {6, 6, 4},
                 .summary = tr("Four in a row wins, and it pays to start."),
                 .sampleMoves = "c2 d3 c3 b4 c4 e2 c5",
                 .isMain = false}};
    }

    QString name(const Rules& rules) const override
    {
        if (rules.renju)
            return tr("Renju");
        if (rules == fiveInARowRules)
            return tr("Five in a row");
        if (rules == classicRules)
            return tr("Classic 3×3");
        if (rules == misereRules)
            return tr("Three loses");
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
        if (rules.misere) {
            if (level == Level::Easy)
                return tr("Can make a line by mistake.");
            return level == Level::Medium ? tr("Avoids making a line, but does not plan ahead.")
                                          : tr("Plans its next move, but can be out-planned.");
        }
        if (level == Level::Easy)
            return tr("Takes a win, but often misses a block.");
        return level == Level::Medium ? tr("Wins and blocks, but falls for forks.")
                                      : tr("Sees a fork coming, but can be out-planned.");
    }

    QString ending(const Position& position) const override
    {
        if (!position.rules().misere || !position.winner())
            return {};
        return tr("%1 made a line, which loses.").arg(GameText::mark(opponent(*position.winner())));
    }

    Guide guide(const Rules& rules) const override
    {
        if (rules.isFiveInARow())
            return FiveText::guide(rules);
        const Rules board = boardToDraw(rules);
        Guide guide = rules.misere ? misereGuide(board) : plainGuide(board);
        if (rules.exact) {
            const int length = rules.lineLength;
            const Rules longer{
                .width = length + 1, .height = length + 1, .lineLength = length, .exact = true};
            guide.rules.push_back({tr("The length must be exact"),
                                   tr("A longer line counts for nothing."),
                                   Diagram::of(longer, row(0, length + 1), row(1, length - 1))});
        }
        if (rules == classicRules)
            addRecipe(guide);
        if (rules == misereRules)
            guide.ideas.push_back(
                {tr("Start in the centre, then mirror"),
                 tr("If you start, take the centre and answer each move on the opposite cell. You "
                    "can never be the first to make a line."),
                 Diagram::after(rules, "b2 a1 c3 b1").outlining("b3")});
        return guide;
    }

private:
    std::vector<Lesson> lessons(const Game& game) const override
    {
        const Position& position = game.position();
        const QString side = GameText::side(position.sideToMove(), game.rules());
        std::vector<Lesson> lessons;
        if (game.rules() != Rules() && game.moveCount() < 2)
            lessons.push_back({{}, goal(game.rules())});
        if (const auto points = position.features().forbidden; !points.empty())
            lessons.push_back(
                {"renju.forbidden",
                 tr("%1 may not play on a marked point, such as %2. Click it to see why.")
                     .arg(side, toText(points.front().cell))});
        if (!game.rules().misere)
            return lessons;
        const std::vector<Cell> fatal = cellsOf(threatsOf(position, position.sideToMove()));
        if (fatal == position.legalMoves())
            lessons.push_back(
                {"misere.forced", tr("Nobody may pass, even when every move makes a line.")});
        else if (!fatal.empty())
            lessons.push_back(
                {"misere.line",
                 tr("Careful: your line lacks only one mark, and completing it loses.")});
        return lessons;
    }

    /// The game's own board, unless that is too large or too narrow for the pictures.
    static Rules boardToDraw(Rules rules)
    {
        constexpr int largestSide = 7;
        if (std::min(rules.width, rules.height) < rules.lineLength ||
            std::max(rules.width, rules.height) > largestSide)
            rules.width = rules.height = rules.lineLength + 1;
        return rules;
    }

    static Line run(Cell first, Cell direction, int length)
    {
        Line cells;
        for (int index = 0; index < length; ++index)
            cells.push_back(step(first, direction, index));
        return cells;
    }

    /// The first cells of a row.
    static Line row(int index, int length) { return run({0, index}, {1, 0}, length); }

    static Diagram completedRow(const Rules& board)
    {
        const int last = board.lineLength - 1;
        return Diagram::of(board, row(0, last), row(1, last)).playing({last, 0});
    }

    /// O's row lacks one mark.
    static Diagram threatenedRow(const Rules& board)
    {
        const int last = board.lineLength - 1;
        Diagram diagram = Diagram::of(board, run({1, 0}, {1, 0}, last - 1), row(1, last));
        diagram.shown = {.cells = {{last, 1}}, .lines = {row(1, last + 1)}, .linesOwner = Mark::O};
        return diagram;
    }

    Guide plainGuide(const Rules& board) const
    {
        const int length = board.lineLength;
        const Cell centre{board.width / 2, board.height / 2};
        Diagram central{Position(board)};
        central.shown.cells = {centre};
        for (const Line& line : board.lines()) {
            if (std::ranges::count(line, centre) > 0)
                central.shown.lines.push_back(line);
        }
        Line arms = run({1, 0}, {1, 0}, length - 2);
        std::ranges::copy(run({0, 1}, {0, 1}, length - 2), std::back_inserter(arms));
        Diagram fork = Diagram::of(board, arms, run({1, 1}, {1, 0}, length - 2));
        fork.shown = {.cells = {{0, 0}}, .lines = {row(0, length), run({0, 0}, {0, 1}, length)}};

        return {
            {{tr("A line wins"), turnsAndGoal(board), completedRow(board)}},
            {{tr("Block every threat"),
              tr("A line that lacks one mark is a threat. Here X must play on the outlined "
                 "cell, or O wins there."),
              threatenedRow(board)},
             {tr("Make a fork"),
              tr("The outlined move gives X two threats at once, and O can block only one."), fork},
             {tr("Start near the centre"), tr("More lines run through it than through any edge."),
              central}}};
    }

    Guide misereGuide(const Rules& board) const
    {
        return {{{tr("A line loses"), turnsAndGoal(board), completedRow(board)}},
                {{tr("Keep your marks apart"),
                  tr("Marks that share no line cannot trap you later. A knight’s move away is a "
                     "safe distance."),
                  Diagram::of(board, "a1", "b2").outlining("c2 b3")},
                 {tr("Do not block"),
                  tr("O cannot play on the outlined cell without losing. Leave it empty for as "
                     "long as you can, and O runs out of safe cells sooner."),
                  threatenedRow(board)}}};
    }

    QString turnsAndGoal(const Rules& rules) const
    {
        return tr("X and O take turns to mark an empty cell. %1 A line can run across, down or "
                  "diagonally. If the board fills up first, it’s a draw.")
            .arg(goal(rules));
    }

    static void addRecipe(Guide& guide)
    {
        guide.recipeIntroduction =
            tr("From your first move on, follow the first of these rules that you can:");
        guide.recipe = {tr("Complete your line."),
                        tr("Block your opponent’s line."),
                        tr("Make a fork."),
                        tr("If your opponent could make a fork, make a threat that cannot be "
                           "blocked with one."),
                        tr("Take the centre."),
                        tr("Take a corner."),
                        tr("Take an edge.")};
    }
};

} // namespace

const KindText& mnk::words()
{
    static const MnkText text;
    return text;
}

} // namespace ttt
