#include "formats/records.h"

#include <algorithm>

namespace ttt {

namespace {

bool mentions(const std::string& text, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(
        words, [&](std::string_view word) { return text.find(word) != std::string::npos; });
}

Expected<Position, NotationError> startOf(const Record& record, RuleChoices choices)
{
    const bool movesSay = !record.moves.empty() && record.moves.front().side;
    const auto toMove = movesSay ? record.moves.front().side : record.toMove;
    const bool hasEvenStones = record.setUp.size() % 2 == 0;
    if (toMove)
        choices.first = hasEvenStones ? *toMove : opponent(*toMove);
    const auto rules = choices.rules();
    if (!rules)
        return rules.error();
    Marks marks(rules->cellCount());
    for (const auto& [cell, mark] : record.setUp) {
        if (!rules->contains(cell))
            return NotationError{MoveError::OffBoard, toText(cell)};
        marks[rules->indexOf(cell)] = mark;
    }
    const auto position = Position::fromMarks(*rules, marks, choices.first);
    if (!position)
        return NotationError{position.error()};
    return *position;
}

Expected<Game, NotationError> gameOf(const Record& record, bool exact)
{
    const auto start = startOf(record, {.board = record.size, .lineLength = 5, .exact = exact});
    if (!start)
        return start.error();
    Game game(*start);
    for (const auto& [cell, line, side] : record.moves) {
        NotationError error{SyntaxError::WrongSide, toText(cell), game.moveCount() + 1, {}, line};
        if (side && side != game.position().sideToMove() && !game.isOver())
            return error;
        if (const auto illegal = game.play(cell)) {
            error.cause = *illegal;
            return error;
        }
    }
    return game;
}

} // namespace

Expected<Reading, NotationError> Record::replay(bool exact) const
{
    // Renju's opening rules often stand for it.
    const bool isRenju = mentions(rule, {"renju", "rif", "soosyrv", "sakata", "yamaguchi",
                                         "taraguchi", "tarannikov", "jonsson"});
    const bool isExact = !isRenju && mentions(rule, {"standard", "exact"});
    const bool isFreestyle = !isRenju && mentions(rule, {"free", "fastgame"});
    if (isRenju || isExact || isFreestyle)
        exact = isExact;

    auto game = gameOf(*this, exact);
    if (!isExact && !isFreestyle && !(game && game->isOver())) {
        // Play that goes on after a six shows that it did not count, and play that stops, that it
        // did.
        const auto other = gameOf(*this, !exact);
        if (other ? !game || other->isOver()
                  : !game && other.error().moveNumber > game.error().moveNumber)
            game = other;
    }
    if (!game)
        return game.error();
    return Reading{*game, isRenju ? Inferred::RenjuRecord : Inferred::Record, names};
}

} // namespace ttt
