#include "formats/typed_board.h"

#include "formats/drawn_board.h"
#include "formats/typed_moves.h"
#include "formats/typed_text.h"

#include <algorithm>
#include <map>

namespace ttt {

namespace {

constexpr std::string_view openingBrackets = "[({";
constexpr std::string_view closingBrackets = "])}";
constexpr std::string_view betweenWords = " \t\n|,;[](){}'\"";

bool isBlank(const std::string& line)
{
    return trimmed(line).empty();
}

/// A blank line that is too short to be a row of empty cells.
bool isGap(const std::string& line)
{
    return consistsOf(line, " ") && line.size() < Rules::minSide;
}

/// The values of a dictionary. Keys that are cells or numbers give their order, unless the numbers
/// stand as on a keypad.
std::vector<std::string> valuesOf(std::vector<std::string> items)
{
    std::map<Cell, std::string> byPlace;
    std::string keys;
    for (std::string& item : items) {
        const std::size_t colon = item.rfind(':');
        if (colon == std::string::npos)
            continue;
        const std::string key(trimmed(item.substr(0, colon), " \t\n'\""));
        item.erase(0, colon + 1);
        keys += key;
        if (const auto number = toNumber(key))
            byPlace[{*number, 0}] = item;
        else if (const auto cell = parseCell(key, rulesOf(Preset::FiveInARow)))
            byPlace[*cell] = item;
    }
    if (byPlace.size() == items.size() && keys != "789456123")
        std::ranges::transform(byPlace, items.begin(),
                               [](const auto& pair) { return pair.second; });
    return items;
}

/// The items of a list, parted by commas or else by blanks.
std::vector<std::string> itemsOf(std::string_view list)
{
    const std::string_view separators = hasAnyOf(list, ",") ? "," : blankCharacters;
    std::vector<std::string> items(1);
    bool quoted = false;
    for (const char c : list) {
        quoted = quoted != isOneOf(c, "'\"");
        if (!quoted && isOneOf(c, separators))
            items.emplace_back();
        else
            items.back() += c;
    }
    if (separators == blankCharacters)
        std::erase(items, "");
    return items;
}

/// Programs that number the cells from 1 to 9 often keep them in a list of ten.
bool startsWithUnusedItem(const std::vector<std::string>& items)
{
    const auto isMark = [](std::string_view item) {
        item = trimmed(item, " \t\n'\"");
        return item == "x" || item == "o" || item == "1" || item == "2" || item == "-1";
    };
    return items.size() == 10 && !isMark(items.front()) && std::ranges::none_of(items, isBlank);
}

/// Rows as inner lists, one flat list of cells, or one list of rows as strings.
std::optional<Grid> gridOfItems(const CellTexts& lists, WantedSize wanted)
{
    if (lists.size() == 1 && startsWithUnusedItem(lists.front())) {
        if (auto grid = toGrid({{lists.front().begin() + 1, lists.front().end()}}, wanted))
            return grid;
    }
    auto grid = toGrid(lists, wanted);
    if (grid || lists.size() != 1)
        return grid;
    Lines rows;
    for (const std::string& item : lists.front())
        rows.emplace_back(trimmed(trimmed(item), "'\""));
    const auto isWhole = [](const std::string& row) { return row.size() >= Rules::minSide; };
    return std::ranges::any_of(rows, isWhole) ? gridOfRows(rows, wanted) : std::nullopt;
}

/// The board in the innermost brackets of `text`.
std::optional<Grid> gridOfLists(std::string_view text, WantedSize wanted)
{
    const std::size_t equals = text.find('=');
    if (equals < text.find(',') && hasAnyOf(text.substr(equals), openingBrackets))
        text.remove_prefix(equals); // "char board[3][3] ="
    CellTexts lists;
    std::string outside;
    while (!text.empty()) {
        const std::size_t close = std::min(text.find_first_of(closingBrackets), text.size() - 1);
        const std::size_t open = text.find_last_of(openingBrackets, close);
        if (open < close)
            lists.push_back(itemsOf(text.substr(open + 1, close - open - 1)));
        outside += std::string(text.substr(0, std::min(open, close))) + ' ';
        text.remove_prefix(close + 1);
    }
    // Names may stand around the lists, as in "array([...], dtype=int)", but no cells.
    const auto isCell = [](const std::string& word) {
        return word == "x" || word == "o" || (hasWord(word) && isCellText(word));
    };
    if (std::ranges::any_of(splitAt(outside, betweenWords), isCell))
        return std::nullopt;

    // A blank last item is a cell where others are blank too, and otherwise a trailing comma.
    const bool hasBlankCells = std::ranges::any_of(lists, [](const auto& items) {
        return !items.empty() && std::any_of(items.begin(), items.end() - 1, isBlank);
    });
    if (auto grid = hasBlankCells ? toGrid(lists, wanted) : std::nullopt)
        return grid;
    for (auto& items : lists) {
        if (!items.empty() && isBlank(items.back()))
            items.pop_back();
        items = valuesOf(items);
    }
    return gridOfItems(lists, wanted);
}

/// A list that starts on the line `begin`, or several that follow one another.
std::optional<TypedBoard> findListed(const Lines& lines, std::size_t begin, WantedSize wanted)
{
    std::string text;
    int depth = 0;
    std::size_t end = begin;
    for (; end < lines.size(); ++end) {
        const std::string& line = lines[end];
        const bool isAnotherList = hasAnyOf(line, openingBrackets) && !holdsOnlyMoves(line);
        if (end > begin && depth <= 0 && !isBlank(line) && !isAnotherList)
            break;
        if (hasAnyOf(line.substr(std::min(line.find("]]"), line.size())), "[")) // a second board
            return std::nullopt;
        text += line + '\n';
        depth += bracketsLeftOpen({&line, 1});
    }
    const auto grid = depth == 0 ? gridOfLists(text, wanted) : std::nullopt;
    if (!grid)
        return std::nullopt;
    const std::string after = text.substr(text.find_last_of(closingBrackets) + 1);
    if (!scanMoves(after).empty() && !isTitle(after))
        return std::nullopt;
    return TypedBoard{{*grid}, begin, end};
}

/// The line without a label such as "board:" or "board =", and with "[x][ ]" as "|x| |".
std::string asDrawnRow(std::string_view line)
{
    const std::size_t labelEnd = line.find_first_of(":=");
    if (labelEnd != std::string_view::npos && hasWord(line.substr(0, labelEnd)) &&
        !isTitle(std::string(line.substr(labelEnd + 1))))
        line.remove_prefix(std::min(line.find_first_not_of(' ', labelEnd + 1), line.size()));
    std::string row;
    bool betweenCells = false;
    for (const char c : line) {
        if (isOneOf(c, closingBrackets) || (isOneOf(c, openingBrackets) && !betweenCells))
            row += '|';
        else if (!betweenCells || !isOneOf(c, "[({ "))
            row += c;
        betweenCells = isOneOf(c, closingBrackets) || (betweenCells && c == ' ');
    }
    return row;
}

/// A drawing that starts on the line `begin`, and ends at a caption or at moves.
std::optional<TypedBoard> findDrawn(const Lines& lines, std::size_t begin, WantedSize wanted)
{
    Lines block{asDrawnRow(lines[begin])};
    for (std::size_t index = begin + 1; index < lines.size() && !isTitle(lines[index]); ++index)
        block.push_back(hasWord(lines[index]) ? lines[index] : asDrawnRow(lines[index]));

    if (bracketsLeftOpen(std::span(lines).subspan(begin, block.size())) > 0)
        return std::nullopt; // a list that breaks off

    // Numbers below a board may be its last row, or moves.
    const auto isMoves = [](const std::string& line) {
        return consistsOf(line, " ") || holdsOnlyMoves(line);
    };
    const auto hasDigit = [](const std::string& line) { return hasAnyOf(line, "0123456789"); };
    const auto rbegin = lines.rend() - static_cast<std::ptrdiff_t>(begin + block.size());
    const auto moveLines = std::find_if_not(rbegin, rbegin + std::ssize(block), isMoves) - rbegin;
    for (const auto count : {std::ssize(block), std::ssize(block) - moveLines,
                             std::ranges::find_if(block, hasDigit) - block.begin()}) {
        auto grids = gridsDrawnIn(Lines(block.begin(), block.begin() + count), wanted);
        if (!grids.empty())
            return TypedBoard{std::move(grids), begin, begin + count};
    }
    return std::nullopt;
}

/// Whether one board could end with this line, and another begin below it.
bool isBreakAfter(const Lines& lines, std::size_t index)
{
    std::string line = lines[index];
    std::erase_if(line, [](char c) { return isOneOf(c, " \t,;"); });
    const bool closesNestedList =
        line.size() > 1 && consistsOf(line.substr(line.size() - 2), "])}");
    const bool isNotation = std::ranges::count(line, '/') >= 2 && !line.ends_with('/');
    return closesNestedList || isNotation || (!isGap(lines[index]) && isGap(lines[index + 1]));
}

/// The index of the line at which a second board seems to begin, within what was taken for one.
std::optional<std::size_t> secondBoardIn(const TypedBoard& board, const Lines& lines)
{
    std::size_t end = board.begin + 1;
    while (end < board.end && !isBreakAfter(lines, end - 1))
        ++end;
    const auto first = findBoard(Lines(lines.data(), lines.data() + end), {});
    const RuleChoices::Size size = board.grids.front().size;
    if (!first || first->grids.front().size.width != size.width ||
        first->grids.front().size.height >= size.height)
        return std::nullopt;
    while (end + 1 < lines.size() && isGap(lines[end]))
        ++end;
    return std::min(end, lines.size() - 1);
}

/// The line without its words, each with one blank beside it.
std::string withoutWords(std::string line)
{
    for (const std::string& word : splitAt(line, " \t|,;[](){}'\"./_-*#+!:0123456789")) {
        if (consistsOf(word, "xo") || isCellText(word))
            continue;
        const std::size_t at = line.find(word);
        line.erase(at, word.size());
        if (at > 0 && line[at - 1] == ' ')
            line.erase(at - 1, 1);
        else if (line[at] == ' ')
            line.erase(at, 1);
    }
    return line;
}

/// Whether the title at `index` is rather a row of the board, with a word in it.
bool isDamagedRow(std::size_t index, const Grid& grid, Lines lines, WantedSize wanted)
{
    lines[index] = withoutWords(lines[index]);
    const auto mended = findBoard(lines, wanted);
    const bool changesBoard =
        mended && mended->grids.front() != grid && mended->begin <= index && index < mended->end;
    const auto countOf = [&](std::string_view characters) {
        return std::ranges::count_if(lines[index], [=](char c) { return isOneOf(c, characters); });
    };
    const auto separators = countOf("|,;!\t");
    const auto cells = countOf("xo._-+*");
    // What is left of "X wins" or "X vs O" could be a row that has lost its blanks, but is too
    // little.
    if (!grid.isExpected(wanted))
        return (changesBoard && cells + separators >= Rules::minSide) ||
               separators >= grid.size.width - 1;
    // Dots, dashes or a spreadsheet's commas may follow a title, so beside a square board it takes
    // more to make a row.
    return changesBoard && (separators >= 2 ? cells > 0 : cells >= 3 && countOf("xo") > 0);
}

} // namespace

std::optional<TypedBoard> findBoard(const Lines& lines, WantedSize wanted)
{
    constexpr int mostTitleLines = 20;
    int titles = 0;
    std::size_t belowTitles = 0; // the blank lines from here on may be empty rows
    for (std::size_t index = 0; index < lines.size() && titles <= mostTitleLines; ++index) {
        const std::string& line = lines[index];
        if (consistsOf(line, " \t=,;"))
            continue;
        auto board =
            hasAnyOf(line, openingBrackets) ? findListed(lines, index, wanted) : std::nullopt;
        if (!board)
            board = findDrawn(lines, hasWord(line) ? index : belowTitles, wanted);
        if (board)
            return board;
        if (std::ranges::count(line, '[') > std::ranges::count(line, ']'))
            break; // it is the top of a damaged list, and no title
        const bool touchesTitle = (index > 0 && isTitle(lines[index - 1])) ||
                                  (index + 1 < lines.size() && isTitle(lines[index + 1]));
        if (!isTitle(line) && !(touchesTitle && consistsOf(line, "-*#~ ")))
            break;
        belowTitles = index + 1;
        ++titles;
    }
    return std::nullopt;
}

std::optional<NotationError> doubtAbout(const TypedBoard& board, const Lines& lines,
                                        WantedSize wanted)
{
    const Grid& grid = board.grids.front();
    const auto second = grid.isExpected(wanted) ? std::nullopt : secondBoardIn(board, lines);
    if (second)
        return errorOnLine(SyntaxError::SecondGame, trimmed(lines[*second]), *second);

    std::size_t above = board.begin - 1; // past the end, if there is none
    while (above < lines.size() && isGap(lines[above]))
        --above;
    std::size_t below = board.end;
    while (below < lines.size() && isGap(lines[below]))
        ++below;
    for (const std::size_t index : {above, below}) {
        if (index < lines.size() && isTitle(lines[index]) &&
            isDamagedRow(index, grid, lines, wanted))
            return errorOnLine(SyntaxError::StrayText, trimmed(lines[index]), index);
    }
    return std::nullopt;
}

NotationError whyNoBoard(const Lines& lines)
{
    std::optional<std::size_t> width;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const std::string& line = lines[index];
        const std::string row = line.substr(line.find_first_of(":=") + 1); // npos + 1 is 0
        const auto words = splitAt(row, betweenWords);
        const auto isCells = [](const std::string& word) {
            return isCellText(word) || consistsOf(word, "xo._-+*/0123456789");
        };
        const auto stray = std::ranges::find_if_not(words, isCells);
        const bool isMostlyWords = std::ranges::count_if(words, isCells) * 2 < std::ssize(words);
        if ((isMostlyWords && hasWord(row)) || consistsOf(row, " -+="))
            continue; // a title or a rule
        if (stray != words.end())
            return errorOnLine(SyntaxError::NotAMark, *stray, index);
        const std::size_t separators = fieldsOf(row, hasAnyOf(row, "|") ? '|' : ',').size() - 1;
        const std::size_t length = separators > 0 ? separators : trimmed(row).size();
        if (width && length != width && !hasAnyOf(row, "[({"))
            return errorOnLine(SyntaxError::UnevenRows, trimmed(line), index);
        width = length;
    }
    return {SyntaxError::NotABoard};
}

} // namespace ttt
