// Reasons in the language of five in a row, read off the engine's own table of shapes.

#include "coach/judgement.h"
#include "engine/mnk/heuristic/move_picker.h"

namespace ttt::five {

namespace {

using heuristic::Board;
using heuristic::Index;
using heuristic::Shape;
using heuristic::shapeIn;
using Made = heuristic::Threat;

int directionsWith(const Board& board, Index cell, Mark mark, Shape least, Shape most)
{
    int count = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const Shape shape = shapeIn(board.shapes(cell, mark), direction);
        count += shape >= least && shape <= most ? 1 : 0;
    }
    return count;
}

/// In each direction where `mark` on `cell` makes a three or more, the stretch that its marks span.
std::vector<Line> linesThrough(const Position& position, Cell cell, Mark mark)
{
    const Board board(position);
    const Rules& rules = position.rules();
    std::vector<Line> lines;
    for (int direction = 0; direction < 4; ++direction) {
        if (shapeIn(board.shapes(rules.indexOf(cell), mark), direction) < Shape::SplitThree)
            continue;
        const auto endTowards = [&](int sign) {
            int end = 0;
            for (int at = sign, gaps = 0; gaps < 2 && std::abs(at) < rules.lineLength; at += sign) {
                const auto there = position.at(step(cell, lineDirections[direction], at));
                if (there == opponent(mark))
                    break;
                end = there ? at : end;
                gaps += there ? 0 : 1;
            }
            return end;
        };
        Line& line = lines.emplace_back();
        for (int at = endTowards(-1); at <= endTowards(+1); ++at)
            line.push_back(step(cell, lineDirections[direction], at));
    }
    return lines;
}

/// Whether the opponent could make the threat before `move`, and cannot after it.
bool stops(Board& board, Index move, Made threat)
{
    const Mark them = board.opponent();
    if (!board.has(them, threat))
        return false;
    const Board::ScopedMove played(board, move);
    return !board.has(them, threat) && !board.has(them, Made::Fork);
}

/// The most notable thing that `move` does. It makes no line.
std::optional<Reason> effectOf(Board& board, Index move)
{
    const Mark me = board.sideToMove();
    const Mark them = board.opponent();
    const heuristic::Prospect& made = board.prospect(move, me);
    if (made.threat == Made::Fork)
        return made.best == Shape::OpenFour ? Reason::MakesOpenFour : Reason::MakesDoubleFour;
    if (made.threat == Made::FourThree)
        return Reason::MakesFourThree;
    const bool facesOpenThree = std::ranges::any_of(board.cells(them, Made::Fork), [&](Index cell) {
        return board.prospect(cell, them).best == Shape::OpenFour;
    });
    if (facesOpenThree && stops(board, move, Made::Fork))
        return Reason::BlocksOpenThree;
    if (made.threat == Made::DoubleThree)
        return Reason::MakesDoubleThree;
    if (made.best == Shape::Four)
        return Reason::MakesFour;
    if (made.best >= Shape::SplitThree)
        return Reason::MakesOpenThree;
    if (stops(board, move, Made::FourThree))
        return Reason::StopsFourThree;
    if (stops(board, move, Made::DoubleThree))
        return Reason::StopsDoubleThree;
    const int openTwos = directionsWith(board, move, me, Shape::OpenTwo, Shape::WideTwo);
    if (openTwos > 1)
        return Reason::MakesTwoOpenTwos;
    if (directionsWith(board, move, them, Shape::SplitThree, Shape::OpenThree) > 0)
        return Reason::BlocksOpenTwo;
    if (made.best == Shape::Three)
        return Reason::MakesThree;
    return openTwos > 0 ? std::optional(Reason::MakesOpenTwo) : std::nullopt;
}

/// For a move that is proven to lose: the threat that it leaves, if that wins as it stands.
std::optional<Explanation> threatAllowed(const Judgement& move, Board& board)
{
    const Board::ScopedMove played(board, board.rules().indexOf(move.played.cell));
    if (board.has(move.me, Made::Five))
        return std::nullopt;
    const auto allowing = [&](Reason reason, Made threat) {
        const Cell cell = board.rules().cellAt(*board.cells(move.them, threat).begin());
        Explanation explanation = move.because(reason, {cell});
        explanation.lines = linesThrough(move.after, cell, move.them);
        explanation.linesOwner = move.them;
        return explanation;
    };
    const Board::ScopedMove passed(board, std::nullopt);
    const heuristic::Danger danger = dangerOn(board);
    if (danger == heuristic::Danger::Fork) {
        const Index fork = *board.cells(move.them, Made::Fork).begin();
        const bool isOpen = board.prospect(fork, move.them).best == Shape::OpenFour;
        return allowing(isOpen ? Reason::AllowsOpenFour : Reason::AllowsDoubleFour, Made::Fork);
    }
    if (danger == heuristic::Danger::FourThree)
        return allowing(Reason::AllowsFourThree, Made::FourThree);
    if (board.has(move.them, Made::DoubleThree) && !board.hasSingleFour(move.me) &&
        !board.has(move.me, Made::Fork))
        return allowing(Reason::AllowsDoubleThree, Made::DoubleThree);
    return std::nullopt;
}

} // namespace

std::optional<Explanation> tacticOf(const Judgement& move)
{
    Board board(move.before);
    const Rules& rules = board.rules();
    if (move.grade() == Grade::Mistake || move.grade() == Grade::Slower)
        return move.played.value == Value::Loss ? threatAllowed(move, board) : std::nullopt;
    if (move.analysis.value == Value::Win && move.played.value != Value::Win)
        return std::nullopt;

    auto effect = effectOf(board, rules.indexOf(move.played.cell));
    if (!effect)
        return std::nullopt;
    const auto doesTheSame = [&](const MoveAnalysis& other) {
        return effectOf(board, rules.indexOf(other.cell)) == effect;
    };
    if (move.claim != Claim::True && !move.mayShareWith(move.movesThat(doesTheSame))) {
        if (effect != Reason::BlocksOpenThree)
            return std::nullopt;
        effect = Reason::BlocksOpenThreeBest;
    }
    Explanation explanation = move.because(*effect);
    const bool defends = effect >= Reason::BlocksOpenThree && effect <= Reason::StopsDoubleThree;
    explanation.linesOwner = defends ? move.them : move.me;
    explanation.lines = linesThrough(move.before, move.played.cell, explanation.linesOwner);
    return explanation;
}

} // namespace ttt::five
