#include "formats/typed_board.h"
#include "formats/typed_text.h"

#include <cmath>

namespace ttt {

namespace {

/// A cell's text without its padding, its quotes, the type in `mark.x` and the fraction in `1.0`.
QString symbolIn(const QString& text)
{
    QString symbol = trimmed(text, u" \t\n'\"_");
    if (symbol.size() == 1 || !symbol.contains('.'))
        return symbol;
    if (hasWord(symbol.section('.', 0, -2)))
        return symbol.section('.', -1);
    return symbol.remove(R"((?<=^\d|^[-\d]\d)\.0*$|^-(?=0))"_re);
}

bool meansEmpty(const QString& symbol)
{
    static const QStringList words{"",          "none",  "null",  "nil", "nan",
                                   "undefined", "empty", "blank", "free"};
    return symbol.size() == 1 ? hasAnyOf(symbol, u".-+*#?~be") : words.contains(symbol);
}

/// Whether each number is that of its own cell, counted from `first` or as on a keypad.
bool numbersNameTheirCells(const QStringList& cells, int first, bool keypad = false)
{
    for (int index = 0; index < cells.size(); ++index) {
        const int own = first + (keypad ? (2 - index / 3) * 3 + index % 3 : index);
        if (const auto number = toNumber(cells[index]); number > 0 && number != own)
            return false;
    }
    return true;
}

/// For a board of numbers: 1 is X, and 2 or -1 is O.
std::optional<PerMark<QString>> codesOfMarks(const QStringList& cells)
{
    const QString o = cells.contains("2") ? "2" : "-1";
    const bool zeroIsEmpty = cells.contains("0");
    const auto fits = [&](const QString& cell) {
        return cell == "1" || cell == o ||
               (zeroIsEmpty ? cell == "0" : meansEmpty(cell) && cell != "b" && cell != "e");
    };
    return std::ranges::all_of(cells, fits) ? std::optional(PerMark<QString>{"1", o})
                                            : std::nullopt;
}

/// The symbols that stand for marks, if every other one is an empty cell. Notes in `grid` how its
/// free cells are numbered.
std::optional<PerMark<QString>> symbolsOfMarks(const QStringList& cells, Grid& grid)
{
    const auto xs = cells.count("x");
    const auto os = cells.count("o");
    if (auto codes = xs + os == 0 ? codesOfMarks(cells) : std::nullopt)
        return codes;
    const auto zeros = cells.count("0");
    const auto empties = std::ranges::count_if(cells, meansEmpty);
    const auto numbers =
        std::ranges::count_if(cells, [](const QString& cell) { return toNumber(cell) > 0; });
    if (xs + os + zeros + empties + numbers != cells.size())
        return std::nullopt;

    // A zero is an empty cell's number, a way to write "empty", or a mistyped O.
    bool zeroIsO = zeros > 0 && (empties > 0 || (os == 0 && std::abs(xs - zeros) <= 1));
    if (numbers > 0) {
        const bool fromOne = numbersNameTheirCells(cells, 1);
        grid.countsFromZero = numbersNameTheirCells(cells, 0);
        grid.isKeypad = !fromOne && cells.size() == 9 && numbersNameTheirCells(cells, 1, true);
        if (empties > 0 || !(fromOne || grid.countsFromZero || grid.isKeypad))
            return std::nullopt;
        zeroIsO = zeros > (grid.countsFromZero && cells.front() == "0" ? 1 : 0);
    }
    if (zeroIsO && os > 0)
        return std::nullopt;
    return PerMark<QString>{"x", zeroIsO ? "0" : "o"};
}

CellTexts splitEach(const QStringList& rows, const QString& separator, Qt::SplitBehavior behaviour)
{
    CellTexts cells;
    for (const QString& row : rows)
        cells << row.split(separator, behaviour);
    return cells;
}

/// "x.. .o." or "x . .   . o ."
bool hasGroups(const QString& row)
{
    const QStringList words = row.simplified().split(' ');
    const qsizetype beforeGap = row.trimmed().section("   ", 0, 0).simplified().count(' ') + 1;
    return (words.size() > 1 && words.front().size() >= Rules::minSide) ||
           (beforeGap >= Rules::minSide && words.size() >= beforeGap * 2);
}

/// "1 0 -1", "x . o" or "x.o"
std::optional<Grid> gridOfUnseparated(QStringList rows, WantedSize wanted)
{
    const bool isInGroups = std::ranges::all_of(rows, hasGroups);
    for (QString& row : rows)
        row = row.simplified();
    const auto ofWords = toGrid(splitEach(rows, " ", Qt::SkipEmptyParts), wanted);
    rows.replaceInStrings(" ", "");
    auto best = likelier(ofWords, toGrid(splitEach(rows, "", Qt::SkipEmptyParts), wanted), wanted);
    // In groups, cells make one board only if it is the wanted one or a square.
    return best && !best->isExpected(wanted) && isInGroups ? std::nullopt : best;
}

/// Two separators are one if no row has room for a cell between them: "x || o", "| x | | o |".
CellTexts withoutDoubledSeparators(const CellTexts& fields)
{
    const qsizetype count = fields.front().size();
    const bool isPadded = std::ranges::all_of(fields, [=](const QStringList& row) {
        return std::ranges::all_of(row.mid(1, count - 2), [](const QString& field) {
            return isBlank(field) || field.size() >= 3;
        });
    });
    CellTexts single = fields;
    for (qsizetype column = count - 2; column > 0; --column) {
        const auto hasNothing = [=](const QStringList& row) {
            return row[column].isEmpty() || (isPadded && row[column] == " ");
        };
        if (std::ranges::all_of(fields, hasNothing)) {
            for (QStringList& row : single)
                row.removeAt(column);
        } else if (std::ranges::any_of(fields, hasNothing)) {
            return fields; // only some rows have nothing there, so it is an empty cell
        }
    }
    return single;
}

/// A blank field at the start or the end of every row may be the outside of a frame.
std::optional<Grid> gridOfFields(const CellTexts& fields, WantedSize wanted)
{
    const auto without = [&](int first, int last) {
        CellTexts inner;
        for (const QStringList& row : fields)
            inner << row.mid(first, row.size() - first - last);
        return toGrid(inner, wanted);
    };
    // A last field as wide as its neighbour is an empty cell, and not the outside of a frame.
    const auto endsInACell = [](const QStringList& row) {
        return !row.back().isEmpty() && row.back().size() + 1 >= row[row.size() - 2].size();
    };
    const bool opened = std::ranges::all_of(fields, [](auto& row) { return isBlank(row.front()); });
    const bool closed =
        std::ranges::all_of(fields, [](auto& row) { return isBlank(row.back()); }) &&
        !std::ranges::all_of(fields, endsInACell);
    std::optional<Grid> best;
    for (const auto& [first, last] : {std::pair(1, 1), {0, 0}, {0, 1}, {1, 0}}) {
        if ((opened || first == 0) && (closed || last == 0))
            best = likelier(best, without(first, last), wanted);
    }
    return best;
}

/// "x |   | o"
std::optional<Grid> gridOfSeparated(QStringList rows, QChar separator, WantedSize wanted)
{
    rows.removeIf([=](const QString& row) { return isBlank(row) && !row.contains(separator); });
    const qsizetype count = rows.value(0).count(separator);
    if (count == 0 || count > 2 * Rules::maxCells ||
        std::ranges::any_of(rows, [=](auto& row) { return row.count(separator) != count; }))
        return std::nullopt;
    const CellTexts fields = splitEach(rows, separator, Qt::KeepEmptyParts);
    auto asTyped = gridOfFields(fields, wanted);
    if (asTyped && asTyped->isExpected(wanted))
        return asTyped;
    auto single = gridOfFields(withoutDoubledSeparators(fields), wanted);
    return single ? single : asTyped;
}

/// The cells at `offset` and every `pitch` characters on. Empty if a mark stands anywhere else.
CellTexts cutIntoColumns(const QStringList& rows, int width, int offset, int pitch)
{
    CellTexts cells;
    for (const QString& row : rows) {
        QStringList& cellsOfRow = cells.emplace_back();
        for (int column = 0; column < width; ++column)
            cellsOfRow << row.mid(offset + column * pitch, 1);
        if (countOf(u"xo0", cellsOfRow.join("")) != countOf(u"xo0", row))
            return {};
    }
    return cells;
}

/// "x o", where a blank is an empty cell, so that only a mark's place tells its column.
std::optional<Grid> gridOfColumns(const QStringList& rows, WantedSize wanted)
{
    constexpr int widestPitch = 4;
    constexpr int deepestIndent = 12;
    const auto height = static_cast<int>(rows.size());
    if (height == 0 || height > Rules::maxSide || !consistsOf(rows.join(' '), u"xo0 "))
        return std::nullopt;
    const auto [shortest, longest] = std::ranges::minmax(rows, {}, &QString::size);
    const auto length = static_cast<int>(longest.size());
    const int width = wanted && wanted->height == height ? wanted->width : height;
    for (int offset = 0; offset <= deepestIndent && height > 1; ++offset) {
        for (int pitch = 1; pitch <= widestPitch; ++pitch) {
            if (length <= offset + (width - 1) * pitch || length > offset + width * pitch)
                continue;
            if (auto grid = toGrid(cutIntoColumns(rows, width, offset, pitch), wanted))
                return grid;
        }
    }
    // Even rows are as wide as the board. Uneven ones have lost their trailing blanks.
    return toGrid(cutIntoColumns(rows, shortest.size() == length ? length : width, 0, 1), wanted);
}

/// What the rows hold between the two sides of a frame. Empty if there is no frame.
QStringList insideFrame(const QStringList& rows)
{
    QStringList inside;
    for (const QString& row : rows.filter(R"(\S)"_re)) {
        const auto framed =
            R"(^(?|([#*])((?:(?!\1).)*+)\1|([|!:'"])(.+?)\1?)$)"_re.match(row.trimmed());
        if (!framed.hasMatch() || (row.startsWith("  |") && row.endsWith("|  ")))
            return {};
        inside << framed.captured(2);
    }
    return inside;
}

} // namespace

bool isCellText(const QString& text)
{
    const QString symbol = symbolIn(text);
    return symbol == "x" || symbol == "o" || meansEmpty(symbol) || toNumber(trimmed(symbol, u"-"));
}

std::optional<Grid> toGrid(const CellTexts& rows, WantedSize wanted)
{
    const auto width = static_cast<int>(rows.value(0).size());
    if (width * rows.size() > Rules::maxCells ||
        std::ranges::any_of(rows, [=](const QStringList& row) { return row.size() != width; }))
        return std::nullopt;
    Grid grid{{width, static_cast<int>(rows.size())}, {}};
    if (rows.size() == 1) {
        const auto side = static_cast<int>(std::lround(std::sqrt(width)));
        const bool isWanted = wanted && wanted->width * wanted->height == width;
        grid.size = isWanted ? *wanted : RuleChoices::Size{side, side};
    }
    if (grid.size.width * grid.size.height != width * rows.size() ||
        std::min(grid.size.width, grid.size.height) < Rules::minSide)
        return std::nullopt;

    QStringList cells;
    for (const QStringList& row : rows)
        std::ranges::transform(row, std::back_inserter(cells), symbolIn);
    const auto symbols = symbolsOfMarks(cells, grid);
    if (!symbols)
        return std::nullopt;
    for (const QString& cell : std::as_const(cells)) {
        std::optional<Mark>& mark = grid.marks.emplace_back();
        if (cell == symbols->x || cell == symbols->o)
            mark = cell == symbols->x ? Mark::X : Mark::O;
    }
    return grid;
}

std::optional<Grid> gridOfRows(const QStringList& rows, WantedSize wanted)
{
    if (const QStringList inside = insideFrame(rows);
        !inside.isEmpty() && !hasAnyOf(inside.front(), u"|#*!:'\"")) {
        if (auto grid = gridOfRows(inside, wanted))
            return grid;
    }
    const QStringList nonBlank = rows.filter(R"(\S)"_re);
    std::optional<Grid> best = gridOfUnseparated(nonBlank, wanted);
    for (const QChar separator : QStringView(u"|,;\t:!#"))
        best = likelier(best, gridOfSeparated(rows, separator, wanted), wanted);
    // Where a blank is a cell, a blank line can be a row.
    const QStringList inner = trimmed(rows.join('\n'), u"\n").split('\n');
    for (const QStringList& lines : {rows.filter(R"(\S|...)"_re), nonBlank, inner})
        best = likelier(best, gridOfColumns(lines, wanted), wanted);
    return best;
}

std::optional<Grid> likelier(const std::optional<Grid>& first, const std::optional<Grid>& second,
                             WantedSize wanted)
{
    const auto rank = [&](const std::optional<Grid>& grid) {
        return std::tuple(grid.has_value(), grid && grid->size == wanted, grid && grid->isSquare());
    };
    return rank(second) > rank(first) ? second : first;
}

} // namespace ttt
