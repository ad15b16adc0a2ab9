// The ideas of five in a row, read off the engine's own table of shapes. Under renju a shape of
// X's counts only if X may play it, and a three only if X may make it an open four.

#include "coach/ideas.h"
#include "games/mnk/mnk.h"
#include "games/mnk/renju.h"
#include "games/mnk/search/heuristic/board.h"

namespace ttt::five {

namespace {

using heuristic::Board;
using heuristic::Shape;

/// What one mark makes, counted over its four directions.
struct Made {
    int fives = 0;
    int openFours = 0;
    int fours = 0; ///< The open ones too.
    int openThrees = 0;
    int closedThrees = 0;
    int openTwos = 0;
};

using Pattern = bool (*)(const Made&);

constexpr Pattern fiveInRow = [](const Made& made) { return made.fives > 0; };
constexpr Pattern openFour = [](const Made& made) { return made.openFours > 0; };
constexpr Pattern doubleFour = [](const Made& made) { return made.fours > 1; };
constexpr Pattern fourThree = [](const Made& made) {
    return made.fours > 0 && made.openThrees > 0;
};
constexpr Pattern doubleThree = [](const Made& made) { return made.openThrees > 1; };
constexpr Pattern four = [](const Made& made) { return made.fours > 0; };
constexpr Pattern openThree = [](const Made& made) { return made.openThrees > 0; };
constexpr Pattern closedThree = [](const Made& made) { return made.closedThrees > 0; };
constexpr Pattern twoOpenTwos = [](const Made& made) { return made.openTwos > 1; };
constexpr Pattern openTwo = [](const Made& made) { return made.openTwos > 0; };

/// A position on which marks of either side can be tried.
class Stones {
public:
    /// Puts a mark down for as long as it lives. The mark makes no five.
    class Trial {
    public:
        Trial(Stones& stones, Cell cell, Mark mark)
            : m_stones(stones), m_index(stones.m_state.rules.indexOf(cell)), m_mark(mark)
        {
            if (stones.m_board.sideToMove() != mark)
                m_pass.emplace(stones.m_board, std::nullopt);
            m_move.emplace(stones.m_board, m_index);
            stones.m_state.marks[mark].set(m_index);
        }
        ~Trial() { m_stones.m_state.marks[m_mark].reset(m_index); }
        Trial(const Trial&) = delete;
        Trial& operator=(const Trial&) = delete;

    private:
        Stones& m_stones;
        int m_index;
        Mark m_mark;
        std::optional<Board::ScopedMove> m_pass;
        std::optional<Board::ScopedMove> m_move;
    };

    explicit Stones(const Position& position) : m_board(position), m_state(position.state()) {}

    const BoardState& state() const { return m_state; }

    /// Whether `mark` may play on the empty `cell`, and would make the pattern there.
    bool makes(Cell cell, Mark mark, Pattern pattern)
    {
        Made made = shapesAt(cell, mark);
        if (!pattern(made) || !isRestricted(mark) || made.fives > 0)
            return pattern(made);
        if (renju::whyForbidden(m_state, cell))
            return false;
        made.openThrees = realThreesAt(cell);
        return pattern(made);
    }

    /// Where `mark` could make the pattern, in reading order.
    std::vector<Cell> cellsFor(Mark mark, Pattern pattern)
    {
        std::vector<Cell> cells;
        for (const heuristic::Index index : m_board.emptyCells()) {
            if (makes(m_state.rules.cellAt(index), mark, pattern))
                cells.push_back(m_state.rules.cellAt(index));
        }
        return cells;
    }
    bool canMake(Mark mark, Pattern pattern) { return !cellsFor(mark, pattern).empty(); }

    /// An idea that shows the marks of `owner` that would line up with one on each of `cells`.
    Idea about(Mark owner, const std::vector<Cell>& cells) const
    {
        Idea idea{.cells = cells, .linesOwner = owner};
        for (const Cell cell : cells) {
            // Twos would only clutter a picture that has something stronger.
            Shape least = Shape::OpenTwo;
            for (int direction = 0; direction < 4; ++direction) {
                if (shapeAt(cell, owner, direction) >= Shape::SplitThree)
                    least = Shape::SplitThree;
            }
            for (int direction = 0; direction < 4; ++direction) {
                if (shapeAt(cell, owner, direction) >= least)
                    idea.lines.push_back(stretchThrough(cell, lineDirections[direction], owner));
            }
        }
        return idea;
    }

private:
    bool isRestricted(Mark mark) const { return m_state.rules.renju && mark == Mark::X; }

    Shape shapeAt(Cell cell, Mark mark, int direction) const
    {
        return heuristic::shapeIn(m_board.shapes(m_state.rules.indexOf(cell), mark), direction);
    }

    static bool isOpenThree(Shape shape)
    {
        return shape == Shape::SplitThree || shape == Shape::OpenThree;
    }

    Made shapesAt(Cell cell, Mark mark) const
    {
        Made made;
        for (int direction = 0; direction < 4; ++direction) {
            const Shape shape = shapeAt(cell, mark, direction);
            made.fives += shape == Shape::Five ? 1 : 0;
            made.openFours += shape == Shape::OpenFour ? 1 : 0;
            made.fours += shape == Shape::Four || shape == Shape::OpenFour ? 1 : 0;
            made.openThrees += isOpenThree(shape) ? 1 : 0;
            made.closedThrees += shape == Shape::Three ? 1 : 0;
            made.openTwos += shape == Shape::OpenTwo || shape == Shape::WideTwo ? 1 : 0;
        }
        return made;
    }

    /// Renju: of the threes that X makes on `cell`, those that X may go on to make an open four.
    int realThreesAt(Cell cell)
    {
        int count = 0;
        for (int direction = 0; direction < 4; ++direction) {
            if (!isOpenThree(shapeAt(cell, Mark::X, direction)))
                continue;
            const Trial three(*this, cell, Mark::X);
            const auto makesOpenFour = [&](int distance) {
                const Cell next = step(cell, lineDirections[direction], distance);
                return m_state.rules.contains(next) &&
                       shapeAt(next, Mark::X, direction) == Shape::OpenFour &&
                       !renju::whyForbidden(m_state, next);
            };
            count += std::ranges::any_of(std::array{-3, -2, -1, 1, 2, 3}, makesOpenFour) ? 1 : 0;
        }
        return count;
    }

    /// From `cell` to the furthest mark on each side that could share a five with it.
    Line stretchThrough(Cell cell, Cell direction, Mark mark) const
    {
        const auto endTowards = [&](int sign) {
            int end = 0;
            for (int at = sign, gaps = 0; gaps < 3 && std::abs(at) < 5; at += sign) {
                const auto there = m_state.at(step(cell, direction, at));
                if (there == opponent(mark))
                    break;
                end = there ? at : end;
                gaps += there ? 0 : 1;
            }
            return end;
        };
        Line line;
        for (int at = endTowards(-1); at <= endTowards(+1); ++at)
            line.push_back(step(cell, direction, at));
        return line;
    }

    Board m_board;
    BoardState m_state;
};

/// Renju: the cells on which O would make a four that X may not block.
std::vector<Cell> unblockableFours(Stones& stones)
{
    if (!stones.state().rules.renju)
        return {};
    std::vector<Cell> cells = stones.cellsFor(Mark::O, four);
    std::erase_if(cells, [&](Cell cell) {
        BoardState after = stones.state();
        after.marks[Mark::O].set(after.rules.indexOf(cell));
        return !renju::forbiddenBlock(after);
    });
    return cells;
}

/// Where a side could attack in some way.
using Attack = std::function<std::vector<Cell>(Stones&, Mark)>;

Attack attackBy(Pattern pattern)
{
    return [pattern](Stones& stones, Mark side) { return stones.cellsFor(side, pattern); };
}

std::vector<Cell> attackByForbiddenBlock(Stones& stones, Mark side)
{
    return side == Mark::O ? unblockableFours(stones) : std::vector<Cell>();
}

/// Two threes are too slow against a side that can make an open four.
std::vector<Cell> attackByDoubleThree(Stones& stones, Mark side)
{
    return stones.canMake(opponent(side), openFour) ? std::vector<Cell>()
                                                    : stones.cellsFor(side, doubleThree);
}

/// Makes the finders for one position, which share its Stones.
class FinderMaker {
public:
    explicit FinderMaker(const Position& position) : m_stones(std::make_shared<Stones>(position)) {}

    Finder makes(Pattern pattern) const
    {
        return [=, stones = m_stones](const Play& play) -> std::optional<Idea> {
            if (!stones->makes(play.cell, play.me, pattern))
                return std::nullopt;
            return stones->about(play.me, {play.cell});
        };
    }

    /// The move takes a cell on which the opponent would make the pattern.
    Finder takesCellOf(Pattern pattern) const
    {
        return [=, stones = m_stones](const Play& play) -> std::optional<Idea> {
            if (!stones->makes(play.cell, play.them, pattern))
                return std::nullopt;
            return stones->about(play.them, {play.cell});
        };
    }

    /// The opponent had the attack, and after the move has it no more.
    Finder stops(const Attack& attack, Mark them) const
    {
        const std::vector<Cell> cells = attack(*m_stones, them);
        return [=, stones = m_stones](const Play& play) -> std::optional<Idea> {
            if (cells.empty() || play.after.isTerminal())
                return std::nullopt;
            const Idea idea = stones->about(them, {cells.front()});
            const Stones::Trial move(*stones, play.cell, play.me);
            return ideaIf(attack(*stones, them).empty(), idea);
        };
    }

    /// The opponent has the attack after the move, and no four to answer first.
    Finder allows(const Attack& attack) const
    {
        return [=, stones = m_stones](const Play& play) -> std::optional<Idea> {
            if (play.after.isTerminal())
                return std::nullopt;
            const Stones::Trial move(*stones, play.cell, play.me);
            const std::vector<Cell> cells = attack(*stones, play.them);
            if (cells.empty() || (stones->canMake(play.me, fiveInRow) &&
                                  !stones->makes(cells.front(), play.them, fiveInRow)))
                return std::nullopt;
            return stones->about(play.them, {cells.front()});
        };
    }

    /// True of every move that does not win, if `cells` are at least so many.
    Finder faces(const std::vector<Cell>& cells, std::size_t least, Mark owner) const
    {
        const Idea idea = m_stones->about(owner, cells);
        return [=](const Play& play) {
            return ideaIf(idea.cells.size() >= least && !play.after.winner(), idea);
        };
    }

    Finder forcesForbiddenBlock() const
    {
        return [stones = m_stones](const Play& play) -> std::optional<Idea> {
            if (play.me != Mark::O || !stones->makes(play.cell, play.me, four))
                return std::nullopt;
            Idea idea = stones->about(play.me, {play.cell});
            const auto block = renju::forbiddenBlock(play.after.state());
            idea.cells = {block.value_or(play.cell)};
            return ideaIf(block.has_value(), idea);
        };
    }

    Stones& stones() const { return *m_stones; }

private:
    std::shared_ptr<Stones> m_stones;
};

} // namespace

IdeaTable ideas(const Position& position)
{
    const FinderMaker move(position);
    const Mark me = position.sideToMove();
    const Mark them = opponent(me);
    const std::vector<Cell> myFives = move.stones().cellsFor(me, fiveInRow);
    const std::vector<Cell> theirFives = move.stones().cellsFor(them, fiveInRow);
    const bool mayNotBlock = me == Mark::X && renju::forbiddenBlock(position.state());
    const Finder stopsOpenFour = move.stops(attackBy(openFour), them);
    const Finder stopsOpenFourBest = [stopsOpenFour](const Play& play) {
        return play.analysis.isBest(play.cell) ? stopsOpenFour(play) : std::nullopt;
    };

    return {
        .tactics =
            {{{move.makes(fiveInRow)},
              {"completes a line", Reason::tr("{move} completes a line."),
               Reason::tr("{me} can complete a line right now.")}},
             {{move.takesCellOf(fiveInRow)},
              {"blocks a four", Reason::tr("{move} blocks {them}’s four."),
               Reason::tr("Block {them}’s four.")}},
             {{move.faces(theirFives, 2, them)},
              {"cannot block every line", Reason::tr("{move} comes too late: {them} threatens "
                                                     "{cells}, and no move blocks them all.")}},
             {{move.faces(mayNotBlock ? theirFives : std::vector<Cell>(), 1, them)},
              {"may not block",
               Reason::tr("{move} comes too late: {them} has a four, and its block, {cell}, is a "
                          "forbidden point.")}},
             {{move.makes(openFour)},
              {"makes an open four",
               Reason::tr("{move} makes an open four, and {them} can block only one end."),
               Reason::tr("Make an open four: four in a row with both ends free.")}},
             {{move.makes(doubleFour)},
              {"makes a double four",
               Reason::tr("{move} makes a double four, and {them} can block only one."),
               Reason::tr("Make two fours with one move.")}},
             {{move.forcesForbiddenBlock()},
              {"forces a forbidden block",
               Reason::tr(
                   "{move} makes a four that {them} may not block: {cell} is a forbidden point."),
               Reason::tr("Make a four that {them} could block only on a forbidden point.")}},
             {{move.makes(fourThree)},
              {"makes a four-three",
               Reason::tr("{move} makes a four-three: a four and an open three."),
               Reason::tr("Make a four and an open three with one move.")}},
             {{stopsOpenFour},
              {"blocks an open three", Reason::tr("{move} blocks {them}’s open three."),
               Reason::tr("Block {them}’s open three.")}},
             {{stopsOpenFourBest},
              {"blocks an open three: best",
               Reason::tr("{move} looks the best way to block {them}’s open three.")}},
             {{move.makes(doubleThree)},
              {"makes a double three", Reason::tr("{move} makes a double three: two open threes."),
               Reason::tr("Make two open threes with one move.")}}},
        .plans =
            {{{move.makes(four)},
              {"makes a four", Reason::tr("{move} makes a four, which {them} must block."),
               Reason::tr("Make a four.")}},
             {{move.makes(openThree)},
              {"makes an open three", Reason::tr("{move} makes an open three."),
               Reason::tr("Make an open three.")}},
             {{move.stops(attackByForbiddenBlock, them)},
              {"stops a four with a forbidden block",
               Reason::tr(
                   "{move} stops {them} from making a four whose block is a forbidden point.")}},
             {{move.stops(attackBy(fourThree), them)},
              {"stops a four-three", Reason::tr("{move} stops {them} from making a four-three.")}},
             {{move.stops(attackBy(doubleThree), them)},
              {"stops a double three",
               Reason::tr("{move} stops {them} from making a double three.")}},
             {{move.makes(twoOpenTwos)},
              {"makes two open twos",
               Reason::tr("{move} makes open twos in more than one direction.")}},
             {{move.takesCellOf(openThree)},
              {"blocks an open two", Reason::tr("{move} gets in the way of {them}’s open two.")}},
             {{move.makes(closedThree)},
              {"makes a three",
               Reason::tr("{move} makes a closed three, which can become a four.")}},
             {{move.makes(openTwo)},
              {"makes an open two", Reason::tr("{move} makes an open two.")}}},
        .faults = {
            {{move.faces(myFives, 1, me)},
             {"misses a win",
              Reason::tr("{move} misses a win: {cell} would have completed a line.")}},
            {{move.allows(attackBy(fiveInRow))},
             {"allows a win", Reason::tr("{move} allows {them} to win at {cell}.")}},
            {{move.allows(attackBy(openFour))},
             {"allows an open four",
              Reason::tr(
                  "{move} leaves {them}’s open three standing: {cell} makes it an open four.")}},
            {{move.allows(attackBy(doubleFour))},
             {"allows a double four", Reason::tr("{move} allows {them} a double four at {cell}.")}},
            {{move.allows(attackByForbiddenBlock)},
             {"allows a four with a forbidden block",
              Reason::tr(
                  "{move} allows {them} a four at {cell}, whose block is a forbidden point.")}},
            {{move.allows(attackBy(fourThree))},
             {"allows a four-three", Reason::tr("{move} allows {them} a four-three at {cell}.")}},
            {{move.allows(attackByDoubleThree)},
             {"allows a double three",
              Reason::tr("{move} allows {them} a double three at {cell}.")}}}};
}

} // namespace ttt::five
