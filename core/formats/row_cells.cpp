#include "formats/row_cells.h"

#include "formats/typed_text.h"

#include <algorithm>

namespace ttt {

namespace {

template <typename Cut>
CellTexts cutEach(const Lines& rows, const Cut& cut)
{
    CellTexts cells;
    std::ranges::transform(rows, std::back_inserter(cells), cut);
    return cells;
}

/// "x.o" or "x . o"
std::vector<std::string> cutIntoCharacters(const std::string& row)
{
    std::vector<std::string> cells;
    for (const char c : row) {
        if (!isOneOf(c, blankCharacters) && cells.size() <= Rules::maxCells)
            cells.emplace_back(1, c);
    }
    return cells;
}

/// "1 0 -1"
std::vector<std::string> cutIntoWords(const std::string& row)
{
    return splitAt(row, blankCharacters);
}

/// "x |   | o", where a separator may also open or close every row.
std::optional<Grid> gridOfFields(Lines rows, char separator, WantedSize wanted)
{
    std::erase_if(rows, [=](const std::string& row) {
        return trimmed(row).empty() && !isOneOf(separator, row);
    });
    if (!std::ranges::all_of(rows, [=](const std::string& row) { return isOneOf(separator, row); }))
        return std::nullopt;
    const CellTexts fields =
        cutEach(rows, [=](const auto& row) { return fieldsOf(row, separator); });
    const bool opened =
        std::ranges::all_of(fields, [](const auto& row) { return trimmed(row.front()).empty(); });
    const bool closed =
        std::ranges::all_of(fields, [](const auto& row) { return trimmed(row.back()).empty(); });
    const auto without = [&](int first, int last) {
        CellTexts inner;
        for (const auto& row : fields)
            inner.emplace_back(row.begin() + first, row.end() - last);
        return toGrid(inner, wanted);
    };
    // A last field as wide as its neighbour is an empty cell, and not the outside of a frame.
    const bool endsInACell = std::ranges::all_of(fields, [](const auto& row) {
        return !row.back().empty() && row.back().size() + 1 >= row[row.size() - 2].size();
    });
    std::optional<Grid> best = opened && closed && !endsInACell ? without(1, 1) : std::nullopt;
    if (best)
        keepLikelier(best, without(0, 0), wanted);
    else
        best = without(0, 0);
    if (closed && !endsInACell)
        keepLikelier(best, without(0, 1), wanted);
    if (opened)
        keepLikelier(best, without(1, 0), wanted);
    return best;
}

/// The cells at `offset` and every `pitch` characters on. Empty if a mark stands anywhere else.
CellTexts cutIntoColumns(const Lines& rows, int width, int offset, int pitch)
{
    CellTexts cells;
    for (const std::string& row : rows) {
        auto& cellsOfRow = cells.emplace_back(width);
        for (int at = 0; at < std::ssize(row); ++at) {
            if (row[at] == ' ')
                continue;
            if (at < offset || (at - offset) % pitch != 0 || (at - offset) / pitch >= width)
                return {};
            cellsOfRow[(at - offset) / pitch] = row[at];
        }
    }
    return cells;
}

/// "x o", where a blank is an empty cell, so that only a mark's place tells its column.
std::optional<Grid> gridOfColumns(const Lines& rows, WantedSize wanted)
{
    constexpr int widestPitch = 4;
    constexpr int deepestIndent = 12;
    const auto isMarksAndBlanks = [](const std::string& row) { return consistsOf(row, "xo0 "); };
    if (rows.empty() || rows.size() > Rules::maxSide ||
        !std::ranges::all_of(rows, isMarksAndBlanks))
        return std::nullopt;
    const auto [shortest, longest] = std::ranges::minmax(rows, {}, &std::string::size);
    const int length = static_cast<int>(longest.size());
    const int height = static_cast<int>(rows.size());
    if (length > Rules::maxCells)
        return std::nullopt;

    const int width = wanted && wanted->height == height ? wanted->width : height;
    for (int offset = 0; offset <= deepestIndent && height > 1; ++offset) {
        for (int pitch = 1; pitch <= widestPitch; ++pitch) {
            const bool fills =
                offset + (width - 1) * pitch < length && length <= offset + width * pitch;
            if (auto grid = fills ? toGrid(cutIntoColumns(rows, width, offset, pitch), wanted)
                                  : std::nullopt)
                return grid;
        }
    }
    // Even rows are as wide as the board. Uneven ones have lost their trailing blanks.
    const bool even = shortest.size() == longest.size();
    return toGrid(cutIntoColumns(rows, even ? length : width, 0, 1), wanted);
}

/// What the rows hold between the two sides of a frame. Empty if there is no frame.
Lines insideFrame(const Lines& rows)
{
    Lines inside;
    for (const std::string& line : rows) {
        const std::string_view row = trimmed(line);
        if (row.empty())
            continue;
        if (row.size() < 2 || !isOneOf(row.front(), "|#*!:'\""))
            return {};
        const bool closed = row.back() == row.front();
        const std::string_view cells = row.substr(1, row.size() - (closed ? 2 : 1));
        if (isOneOf(row.front(), "#*") && (!closed || isOneOf(row.front(), cells)))
            return {};
        inside.emplace_back(cells);
    }
    return inside;
}

} // namespace

std::optional<Grid> gridOfRows(const Lines& rows, WantedSize wanted)
{
    if (const Lines inside = insideFrame(rows);
        !inside.empty() && !hasAnyOf(inside.front(), "|#*!:'\"")) {
        if (auto grid = gridOfRows(inside, wanted))
            return grid;
    }
    Lines inked = rows;
    std::erase_if(inked, [](const std::string& row) { return trimmed(row).empty(); });
    std::optional<Grid> best = toGrid(cutEach(inked, cutIntoWords), wanted);
    keepLikelier(best, toGrid(cutEach(inked, cutIntoCharacters), wanted), wanted);
    for (const char separator : std::string_view("|,;\t:!#"))
        keepLikelier(best, gridOfFields(rows, separator, wanted), wanted);

    // Where a blank is a cell, a blank line can be a row.
    Lines spaced = rows;
    std::erase_if(spaced, [](const std::string& row) {
        return row.size() < Rules::minSide && trimmed(row).empty();
    });
    Lines inner(std::ranges::find_if_not(rows, &std::string::empty), rows.end());
    while (!inner.empty() && inner.back().empty())
        inner.pop_back();
    for (const Lines& lines : {spaced, inked, inner})
        keepLikelier(best, gridOfColumns(lines, wanted), wanted);
    return best;
}

} // namespace ttt
