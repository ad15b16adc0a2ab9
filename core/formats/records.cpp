#include "formats/records.h"

#include "formats/typed_text.h"

#include <algorithm>

namespace ttt {

namespace {

enum class Rule { Freestyle, ExactlyFive, Renju };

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

Expected<Game, NotationError> gameOf(const Record& record, Rule rule)
{
    const auto start = startOf(record, {.board = record.size,
                                        .lineLength = 5,
                                        .exact = rule == Rule::ExactlyFive,
                                        .renju = rule == Rule::Renju});
    if (!start)
        return start.error();
    Game game(*start);
    for (const auto& [cell, line, side] : record.moves) {
        NotationError error{SyntaxError::WrongSide, toText(cell), game.moveCount() + 1, {}, line};
        if (side && side != game.position().sideToMove() && !game.isOver())
            return error;
        const auto illegal = game.play(cell);
        const bool isLast = game.moveCount() + 1 == std::ssize(record.moves);
        if (illegal && isForbiddenMove(*illegal) && isLast) {
            game.concede(Mark::X, Ending::IllegalMove);
        } else if (illegal) {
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

/// Freestyle or exactly five. If play goes on after six in a row, the six did not count. If play
/// stops there, it did.
Expected<Game, NotationError> gameUnderLikelierRule(const Record& record, bool exactIsUsual)
{
    const auto usual = gameOf(record, exactIsUsual ? Rule::ExactlyFive : Rule::Freestyle);
    const auto other = gameOf(record, exactIsUsual ? Rule::Freestyle : Rule::ExactlyFive);
    return fitOf(other) > fitOf(usual) ? other : usual;
}

Expected<Reading, NotationError> readingOf(const Expected<Game, NotationError>& game,
                                           Inferred inferred, const Record& record)
{
    if (!game)
        return game.error();
    return Reading{*game, inferred, record.names, record.rowsFromTop};
}

/// As renju if it can be, and otherwise as plain five in a row.
Expected<Reading, NotationError> renjuReading(const Record& record)
{
    if (const auto game = gameOf(record, Rule::Renju)) {
        const bool endsOnAForbiddenMove = game->moveCount() < std::ssize(record.moves);
        return readingOf(game, endsOnAForbiddenMove ? Inferred::ForbiddenEnding : Inferred::Record,
                         record);
    }
    const auto game = gameUnderLikelierRule(record, false);
    Inferred reason = Inferred::RenjuPlayedOn;
    if (record.size != RuleChoices::Size{renjuRules.width, renjuRules.height})
        reason = Inferred::RenjuOnAnotherBoard;
    else if (game && game->start().first() != Mark::X)
        reason = Inferred::RenjuWithOFirst;
    return readingOf(game, reason, record);
}

} // namespace

Expected<Reading, NotationError> readRecord(const QString& text, const RuleChoices& usual)
{
    const QString withLf = QString(text).replace("\r\n?"_re, "\n");
    const auto read = psq::begins(text) ? psq::read(withLf.split('\n')) : sgf::read(withLf);
    if (!read)
        return read.error();
    const Record& record = *read;
    for (const QString other : {"Caro", "Connect6", "Continuous", "Ninuki", "Pente"}) {
        if (record.rule.contains(other, Qt::CaseInsensitive))
            return NotationError{SyntaxError::OtherRule, other};
    }
    // The name of one of renju's opening rules often stands for it.
    if (record.rule.contains(
            "renju|rif|soosyrv|sakata|yamaguchi|taraguchi|tarannikov|jonsson|连珠|連珠|有禁"_re))
        return renjuReading(record);
    if (record.rule.contains("standard|exact"_re))
        return readingOf(gameOf(record, Rule::ExactlyFive), Inferred::Record, record);
    if (record.rule.contains("free|fastgame"_re))
        return readingOf(gameOf(record, Rule::Freestyle), Inferred::Record, record);
    if (usual.renju && gameOf(record, Rule::Renju))
        return renjuReading(record);
    return readingOf(gameUnderLikelierRule(record, usual.exact), Inferred::Record, record);
}

} // namespace ttt
