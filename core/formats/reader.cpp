#include "formats/reader.h"

#include "formats/records.h"
#include "formats/typed_board.h"
#include "formats/typed_moves.h"
#include "formats/typed_play.h"
#include "formats/typed_text.h"
#include "formats/typed_turn.h"

#include <algorithm>

namespace ttt {

namespace {

/// The lines, with code fences and comments blanked out.
Lines linesWithoutComments(const std::string& text)
{
    Lines lines = fieldsOf(text, '\n');
    for (std::string& line : lines) {
        if (trimmed(line).starts_with("```"))
            line.clear();
        const std::size_t comment = std::min(line.find("# "), line.find("// "));
        if (comment != std::string::npos && hasWord(line.substr(comment)))
            line.erase(comment);
    }
    return lines;
}

/// A size that a title gives, as in "Gomoku 15x15".
std::optional<RuleChoices::Size> sizeInTitle(const Lines& lines)
{
    for (const std::string& line : lines) {
        for (const std::string& word : splitAt(line, " \t,.:()")) {
            const auto size = parseBoardSize(word);
            if (size && RuleChoices{*size}.rules() && (hasWord(line) || word == trimmed(line)))
                return *size;
        }
    }
    return std::nullopt;
}

/// The board for moves that came with none. Cells beyond the small boards mean five in a row.
std::optional<RuleChoices::Size> boardToHold(const TypedMoves& moves)
{
    const int needed = sideToHold(moves);
    if (needed <= rulesOf(Preset::SixBySix).width || needed > Rules::maxSide)
        return std::nullopt;
    const int usual = rulesOf(Preset::FiveInARow).width;
    constexpr int goBoard = 19;
    const int side = needed <= usual ? usual : std::max(needed, goBoard);
    return RuleChoices::Size{side, side};
}

/// The position on the board. The label of the move below it can show that the other side started.
Expected<Position, NotationError> positionOn(const Grid& grid, RuleChoices choices,
                                             const TypedMoves& moves)
{
    auto position = choices.setUp(grid.size, grid.marks);
    if (moves.empty() || !moves.front().side)
        return position;
    const Mark toMove = *moves.front().side;
    if (position && position->sideToMove() == toMove)
        return position;
    choices.first = opponent(choices.first);
    const auto other = choices.setUp(grid.size, grid.marks);
    return other && other->sideToMove() == toMove ? other : position;
}

Expected<Reading, NotationError> readBoardAndMoves(const TypedBoard& board, const Lines& lines,
                                                   const RuleChoices& choices)
{
    if (const auto error = doubtAbout(board, lines, choices.board))
        return *error;
    const auto moves = findMoves(lines, board.end);
    if (!moves) {
        const Lines below(lines.data() + board.end, lines.data() + lines.size());
        const NotationError& error = moves.error();
        if (findBoard(below, {}) && !std::ranges::any_of(below, namesACell))
            return errorOnLine(SyntaxError::SecondGame, trimmed(lines[error.line - 1]),
                               error.line - 1);
        return error;
    }

    // With its lines of dashes as rules and as rows, a drawing can show two boards.
    std::vector<Game> games;
    std::optional<NotationError> firstError;
    for (const Grid& grid : board.grids) {
        const auto position = positionOn(grid, choices, *moves);
        const auto game = position ? play(*moves, *position, choices.countFrom) : position.error();
        if (game)
            games.push_back(*game);
        else if (!firstError)
            firstError = game.error();
    }
    if (games.size() > 1)
        return NotationError{.cause = SyntaxError::RuledOrEmptyRows, .readings = games};
    if (!games.empty())
        return Reading{games.front(), Inferred::Position};
    // A reading with the other side first must not lose the moves.
    if (std::holds_alternative<PositionError>(firstError->cause) && !firstError->readings.empty()) {
        const auto game = play(*moves, firstError->readings.front().start(), choices.countFrom);
        firstError->readings = game ? std::vector{*game} : std::vector<Game>();
    }
    return *firstError;
}

Expected<Reading, NotationError> readMovesAlone(const Lines& lines, RuleChoices choices)
{
    const auto moves = findMoves(lines);
    if (!moves)
        return moves.error();
    if (moves->empty()) {
        const auto title = std::ranges::find_if(lines, isTitle);
        return NotationError{SyntaxError::Empty,
                             title == lines.end() ? "" : std::string(trimmed(*title))};
    }

    Inferred inferred = Inferred::Moves;
    if (traitsOf(choices.kind).tools.setUp) { // the other kinds have one board each
        const auto stated = sizeInTitle(lines);
        if (stated && choices.board && stated != choices.board)
            return NotationError{SyntaxError::WrongBoardSize, toText(*stated)};
        if (!choices.board) {
            choices.board = stated ? stated : boardToHold(*moves);
            inferred = choices.board && !stated ? Inferred::Board : inferred;
        }
    }
    choices.first = moves->front().side.value_or(choices.first);
    const auto start = choices.start();
    const auto game = start ? play(*moves, *start, choices.countFrom) : start.error();
    if (!game)
        return game.error();
    return Reading{*game, inferred};
}

/// Whether the text was meant as a position in notation, whose reader then knows best what is
/// wrong.
bool resemblesNotation(std::string_view text)
{
    return !hasAnyOf(text, "0123456789[({|,") && hasAnyOf(text, "/");
}

/// Whether the text has marks among cells, and no moves.
bool resemblesBoard(const std::string& text)
{
    const auto hasMarks = [](const std::string& word) {
        return hasAnyOf(word, "xo") && consistsOf(word, "xo._-");
    };
    const bool couldBeMoves =
        hasAnyOf(text, "123456789") && (hasAnyOf(text, ":") || !hasAnyOf(text, "[({|,."));
    return std::ranges::any_of(splitAt(text, " \t\n|,;[](){}'\""), hasMarks) && !couldBeMoves &&
           !namesACell(text);
}

Expected<Reading, NotationError> readLoosely(const std::string& text, const RuleChoices& choices)
{
    const Lines lines = linesWithoutComments(text);
    if (const auto board = findBoard(lines, choices.board))
        return readBoardAndMoves(*board, lines, choices);
    auto reading = readMovesAlone(lines, choices);
    if (reading || std::holds_alternative<MoveError>(reading.error().cause))
        return reading;

    // It is neither. The message is for whichever it was meant to be.
    if (const auto position = parsePosition(text, choices);
        !position && resemblesNotation(text) && !namesACell(text))
        return position.error();
    return resemblesBoard(text) ? whyNoBoard(lines) : reading;
}

/// If the text says whose turn it is, that decides who started.
Expected<Reading, NotationError> readWithTurn(std::string text, RuleChoices choices)
{
    const std::optional<TypedTurn> turn = takeTurn(text);
    const auto fits = [&](const Expected<Reading, NotationError>& reading) {
        if (reading)
            return turn->fits(reading->game);
        const std::vector<Game>& readings = reading.error().readings;
        return readings.size() > 1 && turn->fits(readings.front());
    };
    auto usual = readLoosely(text, choices);
    if (!turn || fits(usual))
        return usual;
    choices.first = opponent(choices.first);
    auto other = readLoosely(text, choices);
    if (fits(other))
        return other;
    if (usual && !usual->game.isOver())
        return errorOnLine(SyntaxError::WrongTurn, turn->phrase, turn->lineIndex);
    return usual;
}

} // namespace

Expected<Reading, NotationError> readTyped(std::string_view typed, const RuleChoices& choices)
{
    if (psq::begins(typed))
        return psq::read(typed, choices);
    if (sgf::begins(typed))
        return sgf::read(typed, choices);
    if (typed.size() > maxTypedBytes)
        return NotationError{SyntaxError::TooLong};
    const std::string text = inPlainCharacters(typed);
    const bool isOneLine = !hasAnyOf(trimmed(text), "\n");
    const auto plain = parsePlainGame(text, choices);
    // A position on one line has no other reading.
    if (plain && plain->moveCount() == 0 && isOneLine)
        return Reading{*plain};

    const auto reading = readWithTurn(text, choices);
    if (reading)
        return plain && *plain == reading->game ? Reading{*plain} : *reading;
    NotationError error = reading.error();
    if (isOneLine)
        error.line = 0;
    return error;
}

} // namespace ttt
