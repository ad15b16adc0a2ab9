#include "formats/grid.h"

#include "formats/typed_text.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace ttt {

namespace {

using Symbols = std::vector<std::string_view>;
/// The symbols that stand for marks. Every other one is an empty cell.
using Legend = std::map<std::string_view, Mark>;

/// A cell's text without its padding, its quotes, the type in `mark.x` and the fraction in `1.0`.
std::string_view symbolIn(std::string_view text)
{
    text = trimmed(text, " \t\n'\"_");
    const std::size_t dot = text.rfind('.');
    if (dot == std::string_view::npos)
        return text;
    const std::string_view before = text.substr(0, dot);
    const std::string_view after = text.substr(dot + 1);
    if (hasWord(before))
        return after;
    const bool isWhole =
        before.size() <= 2 && toNumber(trimmed(before, "-")) && consistsOf(after, "0");
    if (!isWhole)
        return text;
    return before == "-0" ? before.substr(1) : before;
}

bool meansEmpty(std::string_view symbol)
{
    constexpr auto words = std::to_array<std::string_view>(
        {"", "none", "null", "nil", "nan", "undefined", "empty", "blank", "free"});
    return symbol.size() == 1 ? isOneOf(symbol.front(), ".-+*#?~be")
                              : std::ranges::find(words, symbol) != words.end();
}

/// Whether each number is that of its own cell, counted from `first` or as on a keypad.
bool numbersNameTheirCells(const Symbols& cells, int first, bool keypad = false)
{
    for (int index = 0; index < std::ssize(cells); ++index) {
        const int own = first + (keypad ? (2 - index / 3) * 3 + index % 3 : index);
        const auto number = toNumber(cells[index]);
        if (number && number != own && number != 0)
            return false;
    }
    return true;
}

/// For a board of numbers: 1 is X, and 2 or -1 is O.
std::optional<Legend> legendOfCodes(const Symbols& cells)
{
    const auto has = [&](std::string_view symbol) { return std::ranges::count(cells, symbol) > 0; };
    const std::string_view o = has("2") ? "2" : "-1";
    const auto fits = [&](std::string_view cell) {
        const bool isEmpty =
            has("0") ? cell == "0" : meansEmpty(cell) && cell != "b" && cell != "e";
        return cell == "1" || cell == o || isEmpty;
    };
    if (!std::ranges::all_of(cells, fits))
        return std::nullopt;
    return Legend{{"1", Mark::X}, {o, Mark::O}};
}

std::optional<Legend> legendOf(const Symbols& cells)
{
    const auto xs = std::ranges::count(cells, "x");
    const auto os = std::ranges::count(cells, "o");
    const auto zeros = std::ranges::count(cells, "0");
    const auto empties = std::ranges::count_if(cells, meansEmpty);
    const auto numbers = std::ranges::count_if(cells, [](auto cell) { return toNumber(cell) > 0; });
    if (const auto codes = xs + os == 0 ? legendOfCodes(cells) : std::nullopt)
        return codes;
    if (xs + os + zeros + empties + numbers != std::ssize(cells))
        return std::nullopt;

    // A zero is an empty cell's number, a way to write "empty", or a mistyped O.
    bool zeroIsO = zeros > 0 && (empties > 0 || (os == 0 && std::abs(xs - zeros) <= 1));
    if (numbers > 0) {
        const bool fromZero = numbersNameTheirCells(cells, 0);
        const bool onKeypad = cells.size() == 9 && numbersNameTheirCells(cells, 1, true);
        if (empties > 0 || !(fromZero || onKeypad || numbersNameTheirCells(cells, 1)))
            return std::nullopt;
        zeroIsO = zeros > (fromZero && cells.front() == "0" ? 1 : 0);
    }
    if (zeroIsO && os > 0)
        return std::nullopt;
    return Legend{{"x", Mark::X}, {zeroIsO ? "0" : "o", Mark::O}};
}

RuleChoices::Size foldedSize(int cellCount, WantedSize wanted)
{
    if (wanted && wanted->width * wanted->height == cellCount)
        return *wanted;
    const int side = static_cast<int>(std::lround(std::sqrt(cellCount)));
    return {side, side};
}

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

/// "x.. .o." or "x . .   . o ."
bool hasGroups(const std::string& row)
{
    const auto words = cutIntoWords(row);
    const std::string_view cells = trimmed(row);
    const auto beforeGap = splitAt(cells.substr(0, cells.find("   ")), " ");
    return (words.size() > 1 && words.front().size() >= Rules::minSide) ||
           (beforeGap.size() >= Rules::minSide && words.size() >= beforeGap.size() * 2);
}

/// Two separators are one if no row has room for a cell between them: "x || o", "| x | | o |".
CellTexts withoutDoubledSeparators(CellTexts fields)
{
    const std::size_t count = fields.front().size();
    if (std::ranges::any_of(fields, [=](const auto& row) { return row.size() != count; }))
        return fields;
    const bool isPadded = std::ranges::all_of(fields, [](const auto& row) {
        return std::all_of(row.begin() + 1, row.end() - 1, [](const std::string& field) {
            return trimmed(field).empty() || field.size() >= 3;
        });
    });
    CellTexts single = fields;
    for (std::size_t column = count - 2; column > 0; --column) {
        const auto hasNothing = [=](const auto& row) {
            return row[column].empty() || (isPadded && row[column] == " ");
        };
        if (std::ranges::all_of(fields, hasNothing)) {
            for (auto& row : single)
                row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
        } else if (std::ranges::any_of(fields, hasNothing)) {
            return fields; // here, that is the way to write an empty cell
        }
    }
    return single;
}

/// A blank field at the start or the end of every row may be the outside of a frame.
std::optional<Grid> gridOfFields(const CellTexts& fields, WantedSize wanted)
{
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

/// "x |   | o"
std::optional<Grid> gridOfSeparated(Lines rows, char separator, WantedSize wanted)
{
    std::erase_if(rows, [=](const std::string& row) {
        return trimmed(row).empty() && !isOneOf(separator, row);
    });
    if (rows.empty() ||
        !std::ranges::all_of(rows, [=](const std::string& row) { return isOneOf(separator, row); }))
        return std::nullopt;
    const CellTexts fields =
        cutEach(rows, [=](const auto& row) { return fieldsOf(row, separator); });
    auto asTyped = gridOfFields(fields, wanted);
    if (asTyped && asTyped->isExpected(wanted))
        return asTyped;
    const auto single = gridOfFields(withoutDoubledSeparators(fields), wanted);
    return single ? single : asTyped;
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
        const bool hasCellsOutside = line.starts_with("  |") && line.ends_with("|  ");
        if (row.size() < 2 || !isOneOf(row.front(), "|#*!:'\"") || hasCellsOutside)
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

NotationError errorOnLine(SyntaxError cause, std::string_view text, std::size_t index)
{
    return {.cause = cause, .text = std::string(text), .line = static_cast<int>(index) + 1};
}

bool isCellText(std::string_view text)
{
    const std::string_view symbol = symbolIn(text);
    return symbol == "x" || symbol == "o" || meansEmpty(symbol) || toNumber(trimmed(symbol, "-"));
}

std::optional<Grid> toGrid(const CellTexts& rows, WantedSize wanted)
{
    Symbols cells;
    for (const auto& row : rows) {
        if (row.size() != rows.front().size() || cells.size() + row.size() > Rules::maxCells)
            return std::nullopt;
        std::ranges::transform(row, std::back_inserter(cells), symbolIn);
    }
    if (cells.empty())
        return std::nullopt;
    RuleChoices::Size size{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
    if (size.height == 1)
        size = foldedSize(size.width, wanted);
    if (size.width * size.height != std::ssize(cells) ||
        std::min(size.width, size.height) < Rules::minSide)
        return std::nullopt;

    const auto legend = legendOf(cells);
    if (!legend)
        return std::nullopt;
    Grid grid{size, Marks(cells.size())};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (legend->contains(cells[index]))
            grid.marks[index] = legend->at(cells[index]);
    }
    return grid;
}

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
    // In groups, cells make one board only if it is the wanted one or a square.
    if (best && !best->isExpected(wanted) && std::ranges::all_of(inked, hasGroups))
        best.reset();
    for (const char separator : std::string_view("|,;\t:!#"))
        keepLikelier(best, gridOfSeparated(rows, separator, wanted), wanted);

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

void keepLikelier(std::optional<Grid>& best, std::optional<Grid> other, WantedSize wanted)
{
    const auto rank = [&](const Grid& grid) {
        return std::pair(grid.size == wanted, grid.isSquare());
    };
    if (other && (!best || rank(*other) > rank(*best)))
        best = std::move(other);
}

} // namespace ttt
