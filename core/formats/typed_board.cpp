#include "formats/typed_board.h"

#include "formats/drawn_board.h"
#include "formats/row_cells.h"
#include "formats/typed_moves.h"
#include "formats/typed_text.h"

#include <algorithm>

namespace ttt {

namespace {

constexpr std::string_view openingBrackets = "[({";
constexpr std::string_view closingBrackets = "])}";

/// The items of a list, parted by commas or else by blanks. A dictionary gives its values.
std::vector<std::string> itemsOf(std::string_view list)
{
    const std::string_view separators = hasAnyOf(list, ",") ? "," : blankCharacters;
    std::vector<std::string> items(1);
    bool quoted = false;
    for (const char c : list) {
        quoted = quoted != isOneOf(c, "'\"");
        if (!quoted && isOneOf(c, separators))
            items.emplace_back();
        else if (!quoted && c == ':')
            items.back().clear();
        else
            items.back() += c;
    }
    if (separators == blankCharacters)
        std::erase(items, "");
    else if (trimmed(items.back()).empty()) // a trailing comma
        items.pop_back();
    return items;
}

/// Rows as inner lists, one flat list of cells, or one list of rows as strings.
std::optional<Grid> gridOfLists(std::string_view text, WantedSize wanted)
{
    if (const std::size_t equals = text.find('=');
        equals < text.find(',') && hasAnyOf(text.substr(equals), openingBrackets))
        text.remove_prefix(equals); // "char board[3][3] ="
    CellTexts lists;
    std::size_t opened = std::string_view::npos;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (isOneOf(text[at], openingBrackets)) {
            opened = at;
        } else if (isOneOf(text[at], closingBrackets) && opened != std::string_view::npos) {
            lists.push_back(itemsOf(text.substr(opened + 1, at - opened - 1)));
            opened = std::string_view::npos;
        }
    }
    if (auto grid = toGrid(lists, wanted); grid || lists.size() != 1)
        return grid;
    Lines rows;
    for (const std::string& item : lists.front())
        rows.emplace_back(trimmed(trimmed(item), "'\""));
    return gridOfRows(rows, wanted);
}

using LineIterator = Lines::const_iterator;

/// A list that starts on the line `first`, or several that follow one another.
std::optional<TypedBoard> findListed(LineIterator first, LineIterator end, WantedSize wanted)
{
    std::string text;
    std::ptrdiff_t depth = 0;
    auto line = first;
    for (; line != end; ++line) {
        const bool goesOn = line == first || trimmed(*line).empty() ||
                            (hasAnyOf(*line, openingBrackets) && !holdsOnlyMoves(*line));
        if (depth <= 0 && !goesOn)
            break;
        text += *line + '\n';
        depth += std::ranges::count_if(*line, [](char c) { return isOneOf(c, openingBrackets); }) -
                 std::ranges::count_if(*line, [](char c) { return isOneOf(c, closingBrackets); });
    }
    const auto grid = depth == 0 ? gridOfLists(text, wanted) : std::nullopt;
    if (!grid || namesACell(text.substr(text.find_last_of(closingBrackets))))
        return std::nullopt;
    return TypedBoard{{*grid}, Lines(line, end)};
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

std::vector<Grid> gridsOfBlock(const Lines& block, WantedSize wanted)
{
    Lines inked = block;
    std::erase_if(inked, [](const std::string& line) { return trimmed(line).empty(); });
    std::string joined;
    for (const std::string& line : inked)
        joined += line + '/';
    const bool hasSlashes = std::ranges::count(joined, '/') > std::ssize(inked);
    if (inked.size() != 1 && !hasSlashes)
        return gridsDrawnIn(block, wanted);

    // All the cells in a run, perhaps with something between the rows, but with no rules.
    std::optional<Grid> best = hasSlashes ? std::nullopt : gridOfRows(block, wanted);
    const std::string_view run = inked.size() == 1 ? trimmed(inked.front(), "'\"") : joined;
    for (const char separator : std::string_view(hasSlashes ? "/" : ";|, ")) {
        const Lines rows = splitAt(run, {&separator, 1});
        // A short row is a slip: only the end of a line loses its blanks.
        const auto isShort = [&](const std::string& row) {
            return consistsOf(row, "xo0") && row.size() != trimmed(rows.front()).size() &&
                   row.size() != rows.front().size();
        };
        // " x |   | o " is one row, and not three.
        const auto isOneCell = [](const std::string& row) { return trimmed(row).size() <= 1; };
        if (rows.size() > 1 && std::ranges::none_of(rows, isShort) &&
            (hasSlashes || !std::ranges::all_of(rows, isOneCell)))
            keepLikelier(best, gridOfRows(rows, wanted), wanted);
    }
    return best ? std::vector{*best} : std::vector<Grid>();
}

/// A drawing that starts on the line `first`, and ends at a caption or at moves.
std::optional<TypedBoard> findDrawn(LineIterator first, LineIterator end, WantedSize wanted)
{
    Lines block;
    for (auto line = first; line != end && (line == first || !isTitle(*line)); ++line)
        block.push_back(line == first || !hasWord(*line) ? asDrawnRow(*line) : *line);

    // Numbers below a board may be its last row, or moves.
    const auto hasDigit = [](const std::string& line) { return hasAnyOf(line, "0123456789"); };
    auto lastRow = first + std::ssize(block);
    while (lastRow != first && (trimmed(lastRow[-1]).empty() || holdsOnlyMoves(lastRow[-1])))
        --lastRow;
    for (const auto count : {std::ssize(block), lastRow - first,
                             std::ranges::find_if(block, hasDigit) - block.begin()}) {
        auto grids = gridsOfBlock(Lines(block.begin(), block.begin() + count), wanted);
        if (!grids.empty())
            return TypedBoard{std::move(grids), Lines(first + count, end)};
    }
    return std::nullopt;
}

} // namespace

std::optional<TypedBoard> findBoard(const Lines& lines, WantedSize wanted)
{
    constexpr int mostTitleLines = 20;
    auto first = lines.begin(); // below the titles so far
    auto line = first;
    for (int titles = 0; titles <= mostTitleLines; ++titles) {
        line = std::find_if(line, lines.end(),
                            [](const std::string& text) { return !consistsOf(text, " \t=,;"); });
        if (line == lines.end())
            break;
        if (auto board = hasAnyOf(*line, openingBrackets) ? findListed(line, lines.end(), wanted)
                                                          : std::nullopt)
            return board;
        if (auto board = findDrawn(hasWord(*line) ? line : first, lines.end(), wanted))
            return board;
        const bool touchesTitle = (line != lines.begin() && isTitle(line[-1])) ||
                                  (line + 1 != lines.end() && isTitle(line[1]));
        const bool adornsTitle = touchesTitle && consistsOf(*line, "-*#~ ");
        if (!isTitle(*line) && !adornsTitle)
            break;
        first = ++line;
    }
    return std::nullopt;
}

} // namespace ttt
