#include "formats/drawn_board.h"

#include "formats/row_cells.h"
#include "formats/typed_text.h"

#include <algorithm>
#include <functional>

namespace ttt {

namespace {

constexpr std::string_view barsAndBlanks = "| \t";

bool hasNoCells(const std::string& line)
{
    return consistsOf(line, barsAndBlanks);
}

/// A line across the board, such as "---+---". It may yet be a row of empty cells.
bool resemblesRule(const std::string& line)
{
    return consistsOf(line, "-_=+~*#:| \t") && !hasNoCells(line);
}

/// How many characters of a line could be cells.
std::ptrdiff_t inkIn(const std::string& line)
{
    return std::ranges::count_if(line, [](char c) { return !isOneOf(c, barsAndBlanks); });
}

/// Whether a line that resembles a rule is built like `row`.
bool isBuiltLike(const std::string& line, const std::string& row)
{
    if (hasAnyOf(line, "=:") || (hasAnyOf(line, "+") && hasAnyOf(line, "-")))
        return false;
    const auto bars = std::ranges::count(row, '|');
    // A row that is one cell out is a slip to report, and no rule.
    return std::ranges::count(line, '|') == bars &&
           std::abs(inkIn(line) - inkIn(row)) <= (bars == 0 ? 1 : 0);
}

/// The lines that are not rules. Where rules part the rows, a tall row counts once.
template <typename IsRule>
Lines rowsBetweenRules(const Lines& lines, const IsRule& isRule)
{
    Lines rows;
    std::vector<Lines> bands(1);
    for (const std::string& line : lines) {
        if (!isRule(line))
            rows.push_back(line);
        if (!isRule(line) && !trimmed(line).empty())
            bands.back().push_back(line);
        else if (isRule(line) && !bands.back().empty())
            bands.emplace_back();
    }
    Lines merged;
    for (const Lines& band : bands) {
        const auto row = std::ranges::find_if_not(band, hasNoCells);
        if (std::ranges::count_if(band, std::not_fn(hasNoCells)) > 1)
            return rows;
        if (!band.empty())
            merged.push_back(row == band.end() ? band.front() : *row);
    }
    const bool hasTallRows = std::ranges::count_if(bands, [](const Lines& band) {
                                 return band.size() > 1;
                             }) >= Rules::minSide;
    return hasTallRows ? merged : rows;
}

/// A label's place in its sequence: "2" and "c" give 2.
std::optional<int> ordinalOf(std::string_view label)
{
    if (label.size() == 1 && label.front() >= 'a' && label.front() < 'x')
        return label.front() - 'a';
    return toNumber(label);
}

/// Whether the line counts the columns: "a b c", which may skip i, or "1 2 3".
bool isColumnHeader(const std::string& line)
{
    std::string labels = line;
    std::erase_if(labels, [](char c) { return isOneOf(c, " \t|,;+-"); });
    std::string numbers;
    for (int number = 0; number <= Rules::maxSide; ++number)
        numbers += std::to_string(number);
    const auto starts = [&](std::string_view sequence) { return sequence.starts_with(labels); };
    return labels.size() >= Rules::minSide &&
           (starts("abcdefghijklmnopqrst") || starts("abcdefghjklmnopqrstu") || starts(numbers) ||
            starts(numbers.substr(1)) || starts("012345678901234567890") ||
            starts("123456789012345678901"));
}

/// The rows without the labels that count them up or down. Empty if they have none.
Lines withoutRowLabels(const Lines& lines)
{
    Lines rows;
    std::vector<int> ordinals;
    for (const std::string& line : lines) {
        if (trimmed(line).empty())
            continue;
        const std::string_view rest = std::string_view(line).substr(
            std::min(line.find_first_not_of(barsAndBlanks), line.size()));
        const std::size_t length =
            !rest.empty() && isDigit(rest.front()) ? rest.find_first_not_of("0123456789") : 1;
        const std::string_view label = rest.substr(0, length);
        const auto ordinal = ordinalOf(label);
        if (!ordinal)
            return {};
        ordinals.push_back(*ordinal);
        std::string_view row = rest.substr(label.size());
        if (row.starts_with(':') || row.starts_with(')'))
            row.remove_prefix(1);
        // The label may be repeated on the right.
        if (const auto words = splitAt(row, barsAndBlanks);
            words.size() > 1 && words.back() == label)
            row = row.substr(0, row.rfind(label));
        rows.emplace_back(row);
    }
    const auto countsBy = [&](int step) {
        return std::ranges::adjacent_find(ordinals, [=](int a, int b) { return b - a != step; }) ==
               ordinals.end();
    };
    return rows.size() > 1 && (countsBy(1) || countsBy(-1)) ? rows : Lines();
}

std::optional<Grid> gridOfLabelledRows(const Lines& rows, WantedSize wanted)
{
    Lines withoutHeaders = rows;
    std::erase_if(withoutHeaders, isColumnHeader);
    std::optional<Grid> best = gridOfRows(withoutRowLabels(withoutHeaders), wanted);
    keepLikelier(best, gridOfRows(withoutHeaders, wanted), wanted);
    if (withoutHeaders != rows) // "1 2 3" may be the numbers of a row's free cells
        keepLikelier(best, gridOfRows(rows, wanted), wanted);
    return best;
}

/// A line that is surely a row, to compare the others with.
std::string typicalRow(const Lines& lines)
{
    for (const std::string& line : lines) {
        if (!resemblesRule(line) && !hasNoCells(line) && !isColumnHeader(line))
            return line;
    }
    // The board is empty. Its rules, if any, have more ink than its rows.
    std::string typical;
    for (const std::string& line : lines) {
        if (!trimmed(line).empty() && !isColumnHeader(line) &&
            (typical.empty() || inkIn(line) < inkIn(typical)))
            typical = line;
    }
    return typical;
}

/// Whether every second line resembles a rule, or else just the first and the last do.
bool isRuledEvenly(Lines lines)
{
    std::erase_if(lines, [](const std::string& line) { return trimmed(line).empty(); });
    const auto alike = [](const auto& a, const auto& b) {
        return resemblesRule(a) == resemblesRule(b);
    };
    const auto rules = std::ranges::count_if(lines, resemblesRule);
    const bool isFramed = rules == 2 && resemblesRule(lines.front()) && resemblesRule(lines.back());
    return std::ssize(lines) - rules >= Rules::minSide &&
           (isFramed || std::ranges::adjacent_find(lines, alike) == lines.end());
}

} // namespace

std::vector<Grid> gridsDrawnIn(const Lines& lines, WantedSize wanted)
{
    const std::string typical = typicalRow(lines);
    const auto isSurelyRule = [&](const std::string& line) {
        return resemblesRule(line) && !isBuiltLike(line, typical);
    };
    const Lines rows = rowsBetweenRules(lines, isSurelyRule);
    const auto asRows = gridOfLabelledRows(rows, wanted);
    const auto doubtful = std::ranges::find_if(rows, resemblesRule);
    const auto asRules = doubtful == rows.end()
                             ? std::nullopt
                             : gridOfLabelledRows(rowsBetweenRules(lines, resemblesRule), wanted);
    if (!asRules || (asRows && asRows->size == wanted))
        return asRows ? std::vector{*asRows} : std::vector<Grid>();

    // They are rules unless the other rows write an empty cell with the same symbol.
    const std::string_view symbol = trimmed(*doubtful, barsAndBlanks).substr(0, 1);
    const bool symbolIsACell = std::ranges::any_of(rows, [&](const std::string& row) {
        const std::string_view cells = trimmed(row);
        const bool isFramed = hasAnyOf(symbol, "#*") && cells.size() > 2 &&
                              cells.starts_with(symbol) && cells.ends_with(symbol);
        return !resemblesRule(row) &&
               hasAnyOf(isFramed ? cells.substr(1, cells.size() - 2) : cells, symbol);
    });
    if (!symbolIsACell &&
        (!asRows || asRules->isSquare() || (!asRows->isSquare() && isRuledEvenly(rows))))
        return {*asRules};
    if (!asRows)
        return asRules->isSquare() && isRuledEvenly(rows) ? std::vector{*asRules}
                                                          : std::vector<Grid>();
    if (asRules->isSquare() && isRuledEvenly(rows))
        return {*asRules, *asRows};
    return {*asRows};
}

} // namespace ttt
