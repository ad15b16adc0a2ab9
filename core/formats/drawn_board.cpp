#include "formats/drawn_board.h"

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
    const auto barsOut = std::abs(std::ranges::count(line, '|') - bars);
    const auto cellsOut = std::abs(inkIn(line) - inkIn(row));
    // A row that is one cell or one bar out is a slip to report, and no rule.
    return bars == 0 ? barsOut == 0 && cellsOut <= 1 : barsOut <= 1 && cellsOut == 0;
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

/// How many columns the line counts, as "a b c" (which may skip i) or "1 2 3" does. Otherwise 0.
int columnsCountedBy(const std::string& line)
{
    std::string labels = line;
    std::erase_if(labels, [](char c) { return isOneOf(c, " \t|,;+-"); });
    if (labels.size() < Rules::minSide)
        return 0;
    for (const std::string_view sequence : {"abcdefghijklmnopqrst", "abcdefghjklmnopqrstu",
                                            "012345678901234567890", "123456789012345678901"}) {
        if (sequence.starts_with(labels))
            return static_cast<int>(labels.size());
    }
    for (const int first : {0, 1}) {
        std::string numbers;
        for (int count = 1; count <= Rules::maxSide; ++count) {
            numbers += std::to_string(first + count - 1);
            if (numbers == labels)
                return count;
        }
    }
    return 0;
}

bool isColumnHeader(const std::string& line)
{
    return columnsCountedBy(line) > 0;
}

/// The rows without the labels that count them up or down, each with any one of `endings` after it.
/// Empty if they have none.
Lines withoutRowLabels(const Lines& lines, std::string_view endings)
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
        if (hasAnyOf(row.substr(0, 1), endings))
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

/// The rows without the bullet that each starts with and no cell uses. Empty if they have none.
Lines withoutBullets(const Lines& lines)
{
    for (const char bullet : std::string_view("-*#>")) {
        Lines rows;
        for (const std::string& line : lines) {
            const std::string_view row = std::string_view(line).substr(line.find(bullet) + 1);
            if (trimmed(line).starts_with(std::string{bullet, ' '}) && !isOneOf(bullet, row))
                rows.emplace_back(row);
        }
        if (std::ssize(rows) == std::ranges::count_if(lines, std::not_fn(hasNoCells)))
            return rows;
    }
    return {};
}

std::optional<Grid> gridOfLabelledRows(const Lines& rows, WantedSize wanted)
{
    Lines withoutHeaders = rows;
    std::erase_if(withoutHeaders, isColumnHeader);
    std::optional<Grid> best = gridOfRows(withoutRowLabels(withoutHeaders, ":)"), wanted);
    // A dot after each label, or a bullet, could be a column of empty cells.
    for (const Lines& listed :
         {withoutRowLabels(withoutHeaders, "."), withoutBullets(withoutHeaders)}) {
        if (const auto grid = gridOfRows(listed, wanted); grid && grid->isExpected(wanted))
            keepLikelier(best, grid, wanted);
    }
    keepLikelier(best, gridOfRows(withoutHeaders, wanted), wanted);
    const auto header = std::ranges::find_if(rows, isColumnHeader);
    if (header == rows.end())
        return best;
    if (best && !best->isSquare() && best->size.width != columnsCountedBy(*header))
        best.reset();
    // "1 2 3" may be the numbers of a row's free cells.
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

/// Whether some row writes an empty cell with the symbol that `line` is drawn with.
bool sharesSymbolWithCells(const std::string& line, const Lines& rows)
{
    const char symbol = trimmed(line, barsAndBlanks).front();
    return std::ranges::any_of(rows, [&](const std::string& row) {
        const std::string_view cells = trimmed(row);
        const bool isFramed = isOneOf(symbol, "#*") && cells.size() > 2 &&
                              cells.starts_with(symbol) && cells.ends_with(symbol);
        return !resemblesRule(row) &&
               isOneOf(symbol, isFramed ? cells.substr(1, cells.size() - 2) : cells);
    });
}

std::vector<Grid> noneOrOne(const std::optional<Grid>& grid)
{
    return grid ? std::vector{*grid} : std::vector<Grid>();
}

/// A drawing with a line for each row. A line such as "---" may be a rule or a row of empty cells.
std::vector<Grid> gridsOfLines(const Lines& lines, WantedSize wanted)
{
    // 1. Read every doubtful line as a row.
    const std::string typical = typicalRow(lines);
    const Lines rows = rowsBetweenRules(lines, [&](const std::string& line) {
        return resemblesRule(line) && !isBuiltLike(line, typical);
    });
    const auto asRows = gridOfLabelledRows(rows, wanted);
    const auto doubtful = std::ranges::find_if(rows, resemblesRule);
    if (doubtful == rows.end() || (asRows && asRows->size == wanted))
        return noneOrOne(asRows);

    // 2. Read every one as a rule.
    const auto asRules = gridOfLabelledRows(rowsBetweenRules(lines, resemblesRule), wanted);
    const bool standLikeRules = isRuledEvenly(rows);

    // 3. If no cell is written with their symbol, the shape of the board decides, then their
    // places.
    if (!sharesSymbolWithCells(*doubtful, rows)) {
        std::optional<Grid> best = standLikeRules ? asRules : asRows;
        keepLikelier(best, standLikeRules ? asRows : asRules, wanted);
        return noneOrOne(best);
    }

    // 4. Otherwise they are rows, though a square board that is ruled evenly looks the same.
    std::vector<Grid> grids = noneOrOne(asRows);
    if (asRules && asRules->isSquare() && standLikeRules)
        grids.insert(grids.begin(), *asRules);
    return grids;
}

/// All the rows in one run of text, with one of the `separators` between them.
std::optional<Grid> gridOfRun(std::string_view run, std::string_view separators, WantedSize wanted)
{
    std::optional<Grid> best;
    for (const char separator : separators) {
        const Lines rows = splitAt(run, {&separator, 1});
        // A short row is a slip: only the end of a line loses its blanks.
        const auto isShort = [&](const std::string& row) {
            return consistsOf(row, "xo0") && row.size() != trimmed(rows.front()).size() &&
                   row.size() != rows.front().size();
        };
        // " x |   | o " is one row, and not three.
        const auto isOneCell = [](const std::string& row) { return trimmed(row).size() <= 1; };
        if (rows.size() > 1 && std::ranges::none_of(rows, isShort) &&
            (separator == '/' || !std::ranges::all_of(rows, isOneCell)))
            keepLikelier(best, gridOfRows(rows, wanted), wanted);
    }
    return best;
}

} // namespace

std::vector<Grid> gridsDrawnIn(const Lines& lines, WantedSize wanted)
{
    Lines inked = lines;
    std::erase_if(inked, [](const std::string& line) { return trimmed(line).empty(); });
    std::string joined;
    for (const std::string& line : inked)
        joined += line + '/';
    const std::string_view run = inked.size() == 1 ? trimmed(inked.front(), "'\"") : joined;
    if (std::ranges::count(joined, '/') > std::ssize(inked))
        return noneOrOne(gridOfRun(run, "/", wanted));
    // A Markdown table must have a header, which may be left blank.
    if (inked.size() > 2 && hasNoCells(inked[0]) && resemblesRule(inked[1]) &&
        std::ranges::count_if(inked, resemblesRule) == 1) {
        const auto body = gridOfLabelledRows({inked.begin() + 2, inked.end()}, wanted);
        if (body && body->isExpected(wanted))
            return {*body};
    }
    if (inked.size() != 1)
        return gridsOfLines(lines, wanted);
    std::optional<Grid> best = gridOfRows(lines, wanted);
    keepLikelier(best, gridOfRun(run, ";|, ", wanted), wanted);
    return noneOrOne(best);
}

} // namespace ttt
