#include "formats/typed_board.h"

#include "formats/typed_moves.h"
#include "formats/typed_text.h"

#include <QMap>

namespace ttt {

namespace {

/// A blank line that is too short to be a row of empty cells.
bool isGap(const QString& line)
{
    return consistsOf(line, u" ") && line.size() < Rules::minSide;
}

/// Where a dictionary's key says that its value stands: "b2", "5" or "top-l".
std::optional<Cell> placeOfKey(const QString& key)
{
    if (const auto number = toNumber(key))
        return Cell{*number, 0};
    if (const auto cell = parseCell(key, fiveInARowRules))
        return *cell;
    const auto words =
        R"(^(?:(top|up)|(mid|cen)|low|bot)[a-z]*[-_ ](?:(l)|([mc])|r))"_re.match(key);
    const auto third = [&](int first) {
        return words.hasCaptured(first) ? 0 : 2 - static_cast<int>(words.hasCaptured(first + 1));
    };
    return words.hasMatch() ? std::optional(Cell{third(3), third(1)}) : std::nullopt;
}

/// The values of a dictionary, in the order of their keys unless those stand as on a keypad.
QStringList valuesOf(QStringList items)
{
    QMap<Cell, QString> byPlace;
    QString keys;
    for (QString& item : items) {
        const QString key = trimmed(item.section(':', 0, -2), u" \t\n'\"");
        item = item.section(':', -1);
        keys += key;
        if (const auto place = placeOfKey(key); place && !key.isEmpty())
            byPlace[*place] = item;
    }
    return byPlace.size() == items.size() && keys != "789456123" ? byPlace.values() : items;
}

/// The items of a list, parted by commas or else by blanks, but not within quotes.
QStringList itemsOf(const QString& list)
{
    if (list.contains(','))
        return list.split(R"(['"][^'"]*+['"](*SKIP)(*FAIL)|,)"_re);
    return list.split(R"(['"][^'"]*+['"](*SKIP)(*FAIL)|\s+)"_re, Qt::SkipEmptyParts);
}

/// Rows as inner lists, one flat list of cells, or one list of rows as strings.
std::optional<Grid> gridOfItems(const CellTexts& lists, WantedSize wanted)
{
    if (lists.size() != 1)
        return toGrid(lists, wanted);
    QStringList items = lists.front();
    // Programs that number the cells from 1 to 9 often keep them in a list of ten.
    if (items.size() == 10 && std::ranges::none_of(items, isBlank) &&
        !items.front().contains(R"(^[\s'"]*+(x|o|-?1|2)[\s'"]*$)"_re))
        items.removeFirst();
    if (auto grid = toGrid({items}, wanted))
        return grid;
    QStringList rows;
    for (const QString& item : lists.front())
        rows << trimmed(item.trimmed(), u"'\"");
    return rows.filter("..."_re).isEmpty() ? std::nullopt : gridOfRows(rows, wanted);
}

/// The board in the innermost brackets of `text`.
std::optional<Grid> gridOfLists(QString text, WantedSize wanted)
{
    text.remove(R"(^[^,=]*+=(?=[^\[({]*+[\[({]))"_re); // "char board[3][3] ="
    const QRegularExpression& innermost = R"([\[({]([^\[({\])}]*+)[\])}])"_re;
    CellTexts lists;
    for (const QRegularExpressionMatch& list : innermost.globalMatch(text))
        lists << itemsOf(list.captured(1));

    // Names may stand around the lists, as in "array([...], dtype=int)", but no cells.
    const auto isCell = [](const QString& word) {
        return word == "x" || word == "o" || (hasWord(word) && isCellText(word));
    };
    if (std::ranges::any_of(wordsIn(text.replace(innermost, " ")), isCell))
        return std::nullopt;

    // A blank last item is a cell where others are blank too, and otherwise a trailing comma.
    const bool hasBlankCells = std::ranges::any_of(lists, [](const QStringList& items) {
        return std::ranges::any_of(items.mid(0, items.size() - 1), isBlank);
    });
    if (auto grid = hasBlankCells ? toGrid(lists, wanted) : std::nullopt)
        return grid;
    for (QStringList& items : lists) {
        if (!items.isEmpty() && isBlank(items.back()))
            items.removeLast();
        items = valuesOf(items);
    }
    return gridOfItems(lists, wanted);
}

/// A list that starts on the line `begin`, or several that follow one another.
std::optional<TypedBoard> findListed(const QStringList& lines, qsizetype begin, WantedSize wanted)
{
    qsizetype depth = 0;
    qsizetype end = begin;
    for (; end < lines.size(); ++end) {
        const QString& line = lines[end];
        if (end > begin && depth <= 0 && !isBlank(line) &&
            (!hasAnyOf(line, u"[({") || holdsOnlyMoves(line)))
            break;
        if (line.section("]]", 1).contains('[')) // a second board
            return std::nullopt;
        depth += bracketsLeftOpen(line);
    }
    const QString text = lines.mid(begin, end - begin).join('\n');
    const auto grid = depth == 0 ? gridOfLists(text, wanted) : std::nullopt;
    if (!grid)
        return std::nullopt;
    const QString after = text.section(R"([\])}])"_re, -1);
    if (!scanMoves(after).empty() && !isTitle(after))
        return std::nullopt;
    return TypedBoard{{*grid}, begin, end};
}

/// The line without a label such as "board:" or "board =", and with "[x][ ]" as "|x| |".
QString asDrawnRow(QString line)
{
    const auto parts = "^([^:=]*+)[:=] *(.*)"_re.match(line);
    if (hasWord(parts.captured(1)) && !isTitle(parts.captured(2)))
        line = parts.captured(2);
    return line.replace(R"([\])}] *+[\[({]?|[\[({])"_re, "|");
}

/// A drawing that starts on the line `begin`, and ends at a caption or at moves.
std::optional<TypedBoard> findDrawn(const QStringList& lines, qsizetype begin, WantedSize wanted)
{
    QStringList block{asDrawnRow(lines[begin])};
    for (qsizetype index = begin + 1; index < lines.size() && !isTitle(lines[index]); ++index)
        block << (hasWord(lines[index]) ? lines[index] : asDrawnRow(lines[index]));
    if (bracketsLeftOpen(lines.mid(begin, block.size()).join(' ')) > 0)
        return std::nullopt; // a list that breaks off

    // Numbers below a board may be its last row, or moves.
    qsizetype aboveMoves = block.size();
    while (aboveMoves > 0 && (consistsOf(lines[begin + aboveMoves - 1], u" ") ||
                              holdsOnlyMoves(lines[begin + aboveMoves - 1])))
        --aboveMoves;
    qsizetype aboveCells = aboveMoves;
    while (aboveCells < block.size() && !namesACell(lines[begin + aboveCells]))
        ++aboveCells;
    const qsizetype aboveDigits = block.indexOf(R"(.*\d.*)"_re);
    for (const qsizetype count : {block.size(), aboveCells, aboveMoves, aboveDigits}) {
        auto grids = count > 0 ? gridsDrawnIn(block.first(count), wanted) : std::vector<Grid>();
        if (!grids.empty())
            return TypedBoard{std::move(grids), begin, begin + count};
    }
    return std::nullopt;
}

/// The index of the line at which a second board begins: after the first gap, closed list or line
/// of notation, if there are rows enough above it.
std::optional<qsizetype> secondBoardIn(const TypedBoard& board, const QStringList& lines)
{
    qsizetype rows = 0;
    bool hasEnded = false;
    for (qsizetype index = board.begin; index < board.end; ++index) {
        const QString& line = lines[index];
        if (isGap(line)) {
            hasEnded = hasEnded || rows > 0;
        } else if (hasEnded) {
            return rows >= Rules::minSide ? std::optional(index) : std::nullopt;
        } else {
            rows += std::max(line.count('/') + 1, countOf(u"])}", line) - 1);
            hasEnded = line.contains(R"([\])}][\s,]*+[\])}][\s,;]*+$|^[^/]*+/.*/.*[^/]$)"_re);
        }
    }
    return std::nullopt;
}

/// Whether a title has, beside its words, the separators or else the cells of `row`. Dots, dashes
/// or a spreadsheet's commas may follow a title, so beside a board of a likely shape it takes more.
bool isDamagedRow(QString title, const QString& row, bool isLikelyShape)
{
    title.remove(R"((?<![a-z])[xo]++(?![a-z])(*SKIP)(*FAIL)|[a-z[:^ascii:]]++)"_re);
    const auto cellsIn = [](const QString& line) { return countOf(u"xo._-+*", line); };
    const auto separatorsIn = [](const QString& line) { return countOf(u"|,;!\t", line); };
    if (separatorsIn(title) != separatorsIn(row))
        return false;
    if (separatorsIn(row) >= 2)
        return !isLikelyShape || cellsIn(title) > 0;
    return cellsIn(title) == cellsIn(row) && cellsIn(row) >= Rules::minSide &&
           (!isLikelyShape || hasAnyOf(title, u"xo"));
}

} // namespace

std::optional<TypedBoard> findBoard(const QStringList& lines, WantedSize wanted)
{
    constexpr int mostTitleLines = 20;
    int titles = 0;
    qsizetype belowTitles = 0; // the blank lines from here on may be empty rows
    for (qsizetype index = 0; index < lines.size() && titles <= mostTitleLines; ++index) {
        const QString& line = lines[index];
        if (consistsOf(line, u" \t=,;"))
            continue;
        auto board = hasAnyOf(line, u"[({") ? findListed(lines, index, wanted) : std::nullopt;
        if (!board)
            board = findDrawn(lines, hasWord(line) ? index : belowTitles, wanted);
        if (board)
            return board;
        const bool underlinesTitle =
            consistsOf(line, u"-*#~ ") &&
            (isTitle(lines.value(index - 1)) || isTitle(lines.value(index + 1)));
        const bool opensAList = line.count('[') > line.count(']');
        if (opensAList || (!isTitle(line) && !underlinesTitle))
            break;
        belowTitles = index + 1;
        ++titles;
    }
    return std::nullopt;
}

std::optional<NotationError> whyNotOneBoard(const TypedBoard& board, const QStringList& lines,
                                            WantedSize wanted)
{
    const Grid& grid = board.grids.front();
    if (const auto second = grid.isExpected(wanted) ? std::nullopt : secondBoardIn(board, lines))
        return errorOnLine(SyntaxError::SecondGame, lines, *second);
    for (auto [index, onward] : {std::pair(board.begin - 1, -1), {board.end, +1}}) {
        while (index > 0 && index < lines.size() && isGap(lines[index]))
            index += onward;
        const auto isLike = [&, title = lines.value(index)](const QString& row) {
            return isDamagedRow(title, row, grid.isExpected(wanted));
        };
        if (isTitle(lines.value(index)) &&
            std::ranges::any_of(lines.mid(board.begin, board.end - board.begin), isLike))
            return errorOnLine(SyntaxError::StrayText, lines, index);
    }
    return std::nullopt;
}

NotationError whyNoBoard(const QStringList& lines)
{
    const auto isCells = [](const QString& word) {
        return isCellText(word) || consistsOf(word, u"xo._-+*/0123456789");
    };
    std::optional<qsizetype> width;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString row = QString(lines[index]).remove("^[^:=]*+[:=]"_re);
        const QStringList words = wordsIn(row);
        const bool isMostlyWords = std::ranges::count_if(words, isCells) * 2 < words.size();
        if ((isMostlyWords && hasWord(row)) || consistsOf(row, u" -+="))
            continue; // a title or a rule
        if (const auto stray = std::ranges::find_if_not(words, isCells); stray != words.end())
            return {.cause = SyntaxError::NotAMark,
                    .text = *stray,
                    .line = static_cast<int>(index) + 1};
        const qsizetype separators = row.count(row.contains('|') ? '|' : ',');
        const qsizetype length = separators > 0 ? separators : row.trimmed().size();
        if (width && length != width && !hasAnyOf(row, u"[({"))
            return errorOnLine(SyntaxError::UnevenRows, lines, index);
        width = length;
    }
    return {SyntaxError::NotABoard};
}

} // namespace ttt
