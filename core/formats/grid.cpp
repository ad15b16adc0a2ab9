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

/// A cell's text without its padding, its quotes, and the type in `mark.x`.
std::string_view symbolIn(std::string_view text)
{
    text = trimmed(text, " \t\n'\"_");
    const std::size_t dot = text.rfind('.');
    return dot != std::string_view::npos && hasWord(text.substr(0, dot)) ? text.substr(dot + 1)
                                                                         : text;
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

} // namespace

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

void keepLikelier(std::optional<Grid>& best, std::optional<Grid> other, WantedSize wanted)
{
    const auto rank = [&](const Grid& grid) {
        return std::pair(grid.size == wanted, grid.isSquare());
    };
    if (other && (!best || rank(*other) > rank(*best)))
        best = std::move(other);
}

} // namespace ttt
