#include "games/mnk/search/exact/node.h"

namespace ttt::exact {

namespace {

/// What `mark` lacks of the line from `first`, if that line is on the board and open to it.
std::optional<Gap> gapAlong(const Position& position, const std::vector<Square>& squareAt,
                            Mark mark, Cell first, Cell direction)
{
    const Rules& rules = position.rules();
    if (!rules.contains(step(first, direction, rules.lineLength - 1)))
        return std::nullopt;
    Gap gap;
    for (int i = 0; i < rules.lineLength; ++i) {
        const Cell cell = step(first, direction, i);
        const std::optional<Mark> content = position.at(cell);
        if (content == opponent(mark))
            return std::nullopt;
        if (!content)
            gap = {gap.squares | Bitboard::only(squareAt[rules.indexOf(cell)]), gap.size + 1};
    }
    return gap;
}

} // namespace

Node Node::root(const Position& position, const std::vector<Mapping>& symmetries)
{
    const Rules& rules = position.rules();
    Node node{{}, {}, 0, position.sideToMove(), Symmetry(symmetries)};
    std::vector<Square> squareAt(rules.cellCount());
    for (const Cell cell : position.legalMoves()) {
        squareAt[rules.indexOf(cell)] = node.emptyCount;
        node.empty |= Bitboard::only(node.emptyCount++);
    }
    for (const Cell first : rules.cells()) {
        for (const Cell direction : lineDirections) {
            for (const Mark mark : bothMarks) {
                if (const auto gap = gapAlong(position, squareAt, mark, first, direction))
                    node.gaps[mark].add(*gap);
            }
        }
    }
    return node;
}

Node Node::after(Square move) const
{
    const Mark other = opponent(mover);
    Node next{{}, empty - Bitboard::only(move), emptyCount - 1, other, symmetry.after(move)};
    next.gaps[mover] = gaps[mover].afterOwnMark(move);
    next.gaps[other] = gaps[other].without(Bitboard::only(move));
    return next;
}

Key Node::key() const
{
    // The number of empty cells settles whose turn it is.
    return gaps.x.key() + scrambled(gaps.o.key() + static_cast<Key>(emptyCount));
}

} // namespace ttt::exact
