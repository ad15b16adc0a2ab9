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

/// How well a rule explains a record: the later the first illegal move the better, then all moves
/// legal, and best of all a game that ends with the last move.
int fitOf(const Expected<Game, NotationError>& game)
{
    if (!game)
        return game.error().moveNumber;
    return Rules::maxCells + (game->isOver() ? 3 : 2);
}

/// Play that goes on after a six shows that it did not count, and play that stops, that it did.
Expected<Game, NotationError> gameUnderLikelierRule(const Record& record, bool exactIsUsual)
{
    const auto usual = gameOf(record, exactIsUsual);
    const auto other = gameOf(record, !exactIsUsual);
    return fitOf(other) > fitOf(usual) ? other : usual;
}

Expected<Reading, NotationError> readingOf(const Expected<Game, NotationError>& game,
                                           Inferred inferred, const Record& record)
{
    if (!game)
        return game.error();
    return Reading{*game, inferred, record.names, record.rowsFromTop};
}

} // namespace

Expected<Reading, NotationError> Record::replay(bool exact) const
{
    // The name of one of renju's opening rules often stands for it.
    if (mentions(rule, {"renju", "rif", "soosyrv", "sakata", "yamaguchi", "taraguchi", "tarannikov",
                        "jonsson"}))
        return readingOf(gameUnderLikelierRule(*this, false), Inferred::RenjuRecord, *this);
    if (mentions(rule, {"standard", "exact"}))
        return readingOf(gameOf(*this, true), Inferred::Record, *this);
    if (mentions(rule, {"free", "fastgame"}))
        return readingOf(gameOf(*this, false), Inferred::Record, *this);
    return readingOf(gameUnderLikelierRule(*this, exact), Inferred::Record, *this);
}

} // namespace ttt
