#include "formats/typed_board.h"
#include "formats/typed_moves.h"
#include "formats/typed_text.h"

#include <QSet>

namespace ttt {

namespace {

QString withoutScore(const QString& line)
{
    return line.trimmed().remove("(^| )(1-0|0-1|1/2-1/2)$"_re);
}

bool isTag(const QString& line)
{
    return line.trimmed().contains(R"(^\[[a-z[:^ascii:]]{2,} "[^"]*"\]$)"_re);
}

bool hasYear(const QString& line)
{
    return line.contains(R"((^|[ /.-])(?=\d*[3-9])(19|20)\d\d($|[ /.-]))"_re);
}

bool isPlayersNumber(const QString& label)
{
    return label.contains(R"(^p\d+$)"_re);
}

/// Whether a line that could be a title, such as "moves: 5 1 9" or "round: 3", says it is moves.
bool announcesMoves(const QString& line)
{
    if (!holdsOnlyMoves(line))
        return false;
    const TypedMove first = scanMoves(line).front();
    return first.side || isPlayersNumber(first.label) || line.contains(R"(\[|move)"_re);
}

/// The indices of the first line of moves, and of the line after the last. Equal if there are none.
std::pair<qsizetype, qsizetype> linesOfMoves(const QStringList& lines, qsizetype from)
{
    const bool hasNames = std::ranges::any_of(lines.mid(from), namesACell);
    QList<qsizetype> sure;
    QList<qsizetype> labelled; // "my game: 5 1 9" is the moves if no other line is
    for (qsizetype index = from; index < lines.size(); ++index) {
        const QString& line = lines[index];
        const std::size_t count = scanMoves(withoutScore(line)).size();
        if (count > 0 && (!isTitle(line) || (!hasNames && announcesMoves(line))))
            sure << index;
        else if (count > 1 && holdsOnlyMoves(line))
            labelled << index;
    }
    if (sure.isEmpty() && labelled.size() == 1)
        sure = labelled;
    return sure.isEmpty() ? std::pair(from, from) : std::pair(sure.front(), sure.back() + 1);
}

/// Whether a title could as well be moves with a stray word among them, as "5 oops 1" and "x oops
/// 5" could and "round 3" could not.
bool isMostlyNumbers(const QString& title)
{
    const TypedMoves words = scanMoves(withoutScore(title));
    const auto numbers = std::ranges::count_if(words, [](const TypedMove& word) {
        return word.form == TypedMove::Form::Number && word.number <= Rules::maxSide;
    });
    if (numbers == 0 || hasYear(title))
        return false;
    const TypedMove& first = words.front();
    const bool startsLikeAMove = first.side || first.moveNumber ||
                                 (first.form == TypedMove::Form::Number && first.label.isEmpty());
    const auto others = std::ssize(words) - numbers;
    return startsLikeAMove ? numbers >= others : numbers > std::max<std::ptrdiff_t>(others, 1);
}

/// Whether a title tells of a move that cannot be read: "computer plays 9", "top left", or any
/// words that are numbered as the move before or after `moves` would be.
bool isMoveInWords(const QString& title, const TypedMoves& moves)
{
    static const QRegularExpression place(
        "^\\W*(?:(?:.*[:.)]|.* (?:plays|played|takes|took)|x|o) *)?(?:(?:in|on|at|the|el|la) )*"
        "(?:(?:top|bottom|upper|lower|left|right|middle|mid|centre|center|corner|edge|side|centro|"
        "esquina|arriba|abajo|izquierda|derecha|[中左右上下][心央间上下角]*)[ -]*)+\\W*$");
    if (title.contains(R"(\b(plays|played|takes|chose|chooses|then)\s+\d[ .!]*$)"_re))
        return true;
    const TypedMoves words = scanMoves(title);
    if (words.empty() || isTag(title))
        return false;
    const auto number = words.front().moveNumber;
    const bool fillsAGap = number && !moves.empty() && moves.front().moveNumber &&
                           (*number + 1 == moves.front().moveNumber ||
                            (*number > 1 && *number <= std::ssize(moves) + 1));
    return fillsAGap || title.trimmed().left(100).contains(place);
}

/// Whether a line above or below the moves is decoration: a title, a score, or a single rule.
bool isDecoration(const QStringList& lines, qsizetype index, const TypedMoves& moves)
{
    const QString& line = lines[index];
    const bool areNames = moves.empty() || hasForm(moves, TypedMove::Form::Name);
    if (isTitle(line))
        return areNames || isTag(line) || !isMostlyNumbers(line);
    if (trimmed(withoutScore(line), u" \t[](){};,").size() < Rules::minSide)
        return true;
    const bool isDoubled = index > 0 && lines[index - 1] == line; // as a board's rows would be
    return !isDoubled && (consistsOf(line, u"-=~*#_+ \t") || consistsOf(line, u"\"'`?!"));
}

/// An error unless the moves' numbers all count the moves, or all count the turns.
std::optional<NotationError> misnumberedIn(const TypedMoves& moves, bool turnsMayLackMoves)
{
    bool countMoves = true;
    bool countTurns = true;
    const TypedMove* last = nullptr;
    for (const TypedMove& move : moves) {
        if (!move.moveNumber)
            continue;
        if (last) {
            const auto movesSince = &move - last;
            const int rise = *move.moveNumber - *last->moveNumber;
            const bool isSameTurn = rise == 0 && movesSince == 1; // "1. b2 1... a1"
            countMoves = countMoves && rise == movesSince;
            countTurns = countTurns && (rise == 1 || isSameTurn || (rise > 1 && turnsMayLackMoves));
        }
        if (!countMoves && !countTurns)
            return move.error(move.moveNumber == 1 ? SyntaxError::SecondGame
                                                   : SyntaxError::OutOfOrder);
        last = &move;
    }
    return std::nullopt;
}

/// An error unless the labels take turns. They do not in "ana: a1 b1 c1" above "li: a2 b2".
std::optional<NotationError> mislabelledIn(const TypedMoves& moves)
{
    const auto namesAPlayer = [](const TypedMove& move) {
        return !move.label.isEmpty() && !move.label.startsWith("move");
    };
    const auto mostMovesAfter = [](const TypedMove& move) {
        const bool isATurn = move.label.contains(R"(\d)"_re) && !isPlayersNumber(move.label);
        return move.side || isATurn || (!move.isCell() && move.after == ",") ? 2 : 1;
    };
    QSet<QString> players;
    for (const TypedMove& move : moves) {
        if (namesAPlayer(move))
            players << move.label;
    }
    const TypedMove* last = nullptr;
    for (const TypedMove& move : moves) {
        if (!move.side && !namesAPlayer(move))
            continue;
        if (last && &move - last > mostMovesAfter(*last))
            return move.error(SyntaxError::SecondGame);
        if (last && !move.side && players.size() == 2 && &move - last == 1 &&
            move.label == last->label)
            return move.error(SyntaxError::WrongSide);
        last = &move;
    }
    return std::nullopt;
}

/// Drops a move's number that stands alone, as the last does in "1. b2 a1 2.".
void dropLoneMoveNumbers(TypedMoves& moves)
{
    const bool amongCells = hasCells(moves);
    std::optional<int> last;
    std::erase_if(moves, [&](const TypedMove& move) {
        last = move.moveNumber ? move.moveNumber : last;
        return move.form == TypedMove::Form::Number && !move.moveNumber && last &&
               move.number > last && hasAnyOf(move.after.left(1), u".):") &&
               (amongCells || move.startsLine);
    });
}

/// A move that has the form of a cell, but stands where a player's label or a time would.
const TypedMove* doubtfulCellIn(const TypedMoves& moves)
{
    using enum TypedMove::Form;
    // "p1 h8" above "p2 i9"
    const auto startsLineIn = [&](std::size_t index, int row) {
        return moves[index].startsLine && moves[index].form == Name &&
               moves[index].cell == Cell{moves.front().cell.column, row} &&
               !moves[index + 1].startsLine;
    };
    if (moves.size() >= 4 && startsLineIn(0, 0) && startsLineIn(2, 1) &&
        moves.front().cell.column >= largestSmallSide)
        return &moves.front();
    // "j1: h8 j2: i9", but not "j1:h8:i9"
    const auto endsInColon = [](const TypedMove& move) { return hasAnyOf(move.after, u":="); };
    const bool colonsPartAllCells = std::ranges::all_of(moves, [&](const TypedMove& move) {
        const bool isLabelOfOne = moves.size() == 2 && move.after == ": ";
        return !move.isCell() || &move == &moves.back() || (endsInColon(move) && !isLabelOfOne);
    });
    const bool hasNames = hasForm(moves, Name);
    const auto doubtful = std::ranges::find_if(moves, [&](const TypedMove& move) {
        const bool isATime = move.form == RowFirst && hasNames && hasAnyOf(move.text, u"smh");
        return isATime || (move.form == Name && endsInColon(move) && !colonsPartAllCells);
    });
    return doubtful == moves.end() ? nullptr : &*doubtful;
}

/// The first word among the moves that is not surely a move.
std::optional<NotationError> strayWordIn(const TypedMoves& moves)
{
    const TypedMove* doubtful = doubtfulCellIn(moves);
    const auto stray = std::ranges::find_if(moves, [=](const TypedMove& move) {
        return move.form == TypedMove::Form::Unknown || &move == doubtful;
    });
    if (stray == moves.end())
        return std::nullopt;
    const TypedMoves before(moves.begin(), stray);
    return stray->error(&*stray == doubtful ? SyntaxError::CellOrNot : SyntaxError::NotACell,
                        static_cast<int>(withoutCounting(before).value_or(before).size()) + 1);
}

/// The moves of adjoining lines. A score, or a blank line below more than a turn, ends a game.
Expected<TypedMoves, NotationError> scanLines(const QStringList& lines, qsizetype begin,
                                              qsizetype end)
{
    const bool oIsASide = joinsSideToNumber(lines.mid(begin, end - begin).join('\n'));
    TypedMoves moves;
    bool hasEnded = false;
    for (qsizetype index = begin; index < end; ++index) {
        TypedMoves found = scanMoves(withoutScore(lines[index]), oIsASide);
        if (hasEnded && !found.empty())
            return errorOnLine(SyntaxError::SecondGame, lines, index);
        for (TypedMove& move : found) {
            move.line = static_cast<int>(index) + 1;
            moves.push_back(move);
        }
        const bool isAParagraph = found.size() > 2 && !found.front().moveNumber &&
                                  !hasForm(found, TypedMove::Form::Unknown) &&
                                  found.front().isCell() && isBlank(lines.value(index + 1));
        hasEnded = hasEnded || isAParagraph || withoutScore(lines[index]) != lines[index].trimmed();
    }
    dropLoneMoveNumbers(moves);
    return moves;
}

} // namespace

bool isTitle(const QString& line)
{
    const auto isProse = [](const QString& word) { return hasWord(word) && !isCellText(word); };
    const bool hasProse = std::ranges::any_of(wordsIn(line), isProse);
    const bool isDate = hasAnyOf(line, u"-/.") && !hasAnyOf(line, u"xo") && hasYear(line);
    const auto size = parseBoardSize(line);
    const bool isSize = size && RuleChoices{*size}.rules();
    return isTag(line) || ((hasProse || isDate || isSize) && !namesACell(line));
}

Expected<TypedMoves, NotationError> findMoves(const QStringList& lines, qsizetype first)
{
    const auto [begin, end] = linesOfMoves(lines, first);
    auto scanned = scanLines(lines, begin, end);
    if (!scanned)
        return scanned;
    // In a game below tags, "white" is a player's choice of colour, which has a move's place.
    const bool hasTags = std::ranges::any_of(lines, isTag);
    TypedMoves moves = *scanned;
    for (TypedMove& move : moves)
        move.side = hasTags ? std::nullopt : move.side;

    for (const auto& error :
         {strayWordIn(moves), misnumberedIn(moves, hasTags), mislabelledIn(moves)}) {
        if (error)
            return *error;
    }
    // What is left of a board of numbers would pass for moves.
    if (!moves.empty() && !hasForm(moves, TypedMove::Form::Name) &&
        bracketsLeftOpen(lines.mid(begin).join(' ')) > 0)
        return errorOnLine(SyntaxError::RecordBreaksOff, lines, end - 1);
    for (qsizetype index = first; index < lines.size(); ++index) {
        if (index >= begin && index < end)
            continue;
        if (isTitle(lines[index]) && isMoveInWords(lines[index], moves))
            return errorOnLine(SyntaxError::MoveInWords, lines, index);
        if (!isDecoration(lines, index, moves))
            return errorOnLine(SyntaxError::StrayText, lines, index);
    }
    if (first == 0 && !moves.empty() && moves.front().moveNumber > 1 && !hasTags)
        return moves.front().error(SyntaxError::OutOfOrder);
    // Alone in square brackets, two numbers are a list of two moves.
    if (moves.size() == 1 && moves.front().text.startsWith('[') && lines[begin].count('[') == 1)
        return scanMoves(trimmed(moves.front().text, u"[]"));
    return moves;
}

} // namespace ttt
