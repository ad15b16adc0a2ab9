// Boards as programs print them and people draw them: tells the rows from rules and labels.

#include "formats/typed_board.h"
#include "formats/typed_text.h"

#include <QSet>

namespace ttt {

namespace {

bool hasNoCells(const QString& line)
{
    return consistsOf(line, u"| \t");
}

/// A line across the board, such as "---+---". It may yet be a row of empty cells.
bool resemblesRule(const QString& line)
{
    return consistsOf(line, u"-_=+~*#:| \t") && !hasNoCells(line);
}

/// How many characters of a line could be cells.
qsizetype symbolCountOf(const QString& line)
{
    return line.size() - countOf(u"| \t", line);
}

/// Whether a line that resembles a rule is built like `row`.
bool isBuiltLike(const QString& line, const QString& row)
{
    if (hasAnyOf(line, u"=:") || (line.contains('+') && line.contains('-')))
        return false;
    const auto barsOut = std::abs(line.count('|') - row.count('|'));
    const auto cellsOut = std::abs(symbolCountOf(line) - symbolCountOf(row));
    // A row that is one cell or one bar out is a typing error to report, not a rule.
    return row.contains('|') ? barsOut <= 1 && cellsOut == 0 : barsOut == 0 && cellsOut <= 1;
}

/// The lines that are not rules. Where rules part the rows, a tall row counts once.
QStringList rowsBetweenRules(const QStringList& lines,
                             const std::function<bool(const QString&)>& isRule)
{
    QList<QStringList> bands(1);
    for (const QString& line : lines) {
        if (isRule(line))
            bands.emplace_back();
        else
            bands.back() << line;
    }
    QStringList all;
    QStringList merged;
    int tallBands = 0;
    bool canMerge = true;
    for (const QStringList& band : std::as_const(bands)) {
        const QStringList nonBlank = band.filter(R"(\S)"_re);
        const QStringList withCells = band.filter(R"([^|\s])"_re);
        all << band;
        merged << (withCells + nonBlank).mid(0, 1);
        tallBands += nonBlank.size() > 1 ? 1 : 0;
        canMerge = canMerge && withCells.size() <= 1;
    }
    return canMerge && tallBands >= Rules::minSide ? merged : all;
}

/// The labels of a header such as "a b c" (which may skip i) or "1 2 3". Otherwise none.
QString columnLabels(QString line)
{
    line.remove(R"([\s|,;+-]+)"_re);
    for (const QString sequence :
         {"abcdefghijklmnopqrst", "abcdefghjklmnopqrstu", "012345678901234567890",
          "123456789012345678901", "012345678910111213141516171819",
          "1234567891011121314151617181920"}) {
        if (line.size() >= Rules::minSide && sequence.startsWith(line))
            return line;
    }
    return {};
}

bool isColumnHeader(const QString& line)
{
    return !columnLabels(line).isEmpty();
}

bool headerFits(const QString& labels, int width)
{
    // Numbers from 10 on may be written out.
    const int twoDigitLabels = std::max(0, width - (labels.front() == '0' ? 10 : 9));
    return labels.size() == width ||
           (labels.front() != 'a' && labels.size() == width + twoDigitLabels);
}

/// The rows behind labels that count up or down, each with any one of `endings` after it.
std::optional<Grid> gridBehindLabels(const QStringList& lines, QStringView endings,
                                     WantedSize wanted)
{
    QStringList rows;
    QStringList labels;
    QSet<int> steps;
    const auto ordinalOf = [](const QString& label) {
        return toNumber(label).value_or(label.front().unicode());
    };
    for (const QString& line : lines.filter(R"(\S)"_re)) {
        // The label may be repeated on the right.
        const auto parts =
            R"(^[| \t]*+(\d\d?+|[a-w])(.*?)(?:(?<=[| \t])\1[| \t]*+)?$)"_re.match(line);
        if (!parts.hasMatch())
            return std::nullopt;
        const QString row = parts.captured(2);
        rows << row.mid(countOf(endings, row.left(1)));
        if (!labels.isEmpty())
            steps << ordinalOf(parts.captured(1)) - ordinalOf(labels.back());
        labels << parts.captured(1);
    }
    auto grid = steps == QSet{1} || steps == QSet{-1} ? gridOfRows(rows, wanted) : std::nullopt;
    if (grid) {
        grid->countsFromZero = labels.front() == "0";
        grid->hasOtherNames = labels.front() != "1";
    }
    return grid;
}

/// The rows behind a bullet that each starts with and no cell uses.
std::optional<Grid> gridBehindBullets(const QStringList& lines, WantedSize wanted)
{
    QStringList rows;
    QSet<QString> bullets;
    for (const QString& line : lines.filter(R"([^|\s])"_re)) {
        const auto parts = R"(^\s*+([-*#>])( (?!.*\1).*)$)"_re.match(line);
        bullets << parts.captured(1);
        rows << parts.captured(2);
    }
    return bullets.size() == 1 ? gridOfRows(rows, wanted) : std::nullopt;
}

std::optional<Grid> gridOfLabelledRows(const QStringList& lines, WantedSize wanted)
{
    QStringList rows = lines;
    rows.removeIf(isColumnHeader);
    std::optional<Grid> best = gridBehindLabels(rows, u":)", wanted);
    // A dot after each label, or a bullet, could be a column of empty cells.
    for (const auto& grid :
         {gridBehindLabels(rows, u".", wanted), gridBehindBullets(rows, wanted)}) {
        if (grid && grid->isExpected(wanted))
            best = likelier(best, grid, wanted);
    }
    best = likelier(best, gridOfRows(rows, wanted), wanted);
    const auto header = std::ranges::find_if(lines, isColumnHeader);
    if (header == lines.end())
        return best;
    const QString labels = columnLabels(*header);
    if (best && !best->isSquare() && !headerFits(labels, best->size.width))
        best.reset();
    if (best && labels.contains("hj"))
        best->hasOtherNames = true;
    // "1 2 3" may be the numbers of a row's free cells.
    return likelier(best, gridOfRows(lines, wanted), wanted);
}

/// A line that is surely a row, to compare the others with.
QString typicalRow(const QStringList& lines)
{
    QStringList nonBlank = lines.filter(R"(\S)"_re);
    nonBlank.removeIf(isColumnHeader);
    for (const QString& line : std::as_const(nonBlank)) {
        if (!resemblesRule(line) && !hasNoCells(line))
            return line;
    }
    // The board is empty. Its rules, if any, have more symbols than its rows.
    return nonBlank.isEmpty() ? QString() : std::ranges::min(nonBlank, {}, symbolCountOf);
}

/// Whether every second line resembles a rule, or else just the first and the last do.
bool isRuledEvenly(const QStringList& lines)
{
    QString pattern;
    for (const QString& line : lines.filter(R"(\S)"_re))
        pattern += resemblesRule(line) ? '-' : 'r';
    return pattern.contains("^(-r{3,}+-|-?+(r-){2,}r-?)$"_re);
}

/// Whether some row writes an empty cell with the symbol that `line` is drawn with.
bool sharesSymbolWithCells(const QString& line, const QStringList& rows)
{
    const QChar symbol = trimmed(line, u"| \t").front();
    return std::ranges::any_of(rows, [&](const QString& row) {
        const QString unframed = row.trimmed().replace(R"(^([#*])(.+)\1$)"_re, R"(\2)");
        return !resemblesRule(row) && unframed.contains(symbol);
    });
}

std::vector<Grid> noneOrOne(const std::optional<Grid>& grid)
{
    return grid ? std::vector{*grid} : std::vector<Grid>();
}

/// A drawing with a line for each row. A line such as "---" may be a rule or a row of empty cells.
std::vector<Grid> gridsOfLines(const QStringList& lines, WantedSize wanted)
{
    // 1. Read every doubtful line as a row.
    const QString typical = typicalRow(lines);
    const QStringList rows = rowsBetweenRules(lines, [&](const QString& line) {
        return resemblesRule(line) && !isBuiltLike(line, typical);
    });
    const auto asRows = gridOfLabelledRows(rows, wanted);
    const auto doubtful = std::ranges::find_if(rows, resemblesRule);
    if (doubtful == rows.end() || (asRows && asRows->size == wanted))
        return noneOrOne(asRows);

    // 2. Read every one as a rule.
    const auto asRules = gridOfLabelledRows(rowsBetweenRules(lines, resemblesRule), wanted);
    const bool standLikeRules = isRuledEvenly(rows);

    // 3. If no cell is written with their symbol, the board's shape decides, then their places.
    if (!sharesSymbolWithCells(*doubtful, rows))
        return noneOrOne(standLikeRules ? likelier(asRules, asRows, wanted)
                                        : likelier(asRows, asRules, wanted));

    // 4. Otherwise they are rows, though a square board that is ruled evenly looks the same.
    std::vector<Grid> grids = noneOrOne(asRows);
    if (asRules && asRules->isSquare() && standLikeRules)
        grids.insert(grids.begin(), *asRules);
    return grids;
}

/// All the rows in one run of text, with `separator` between them.
std::optional<Grid> gridOfRun(const QString& run, QChar separator, WantedSize wanted)
{
    const QStringList rows = run.split(separator, Qt::SkipEmptyParts);
    // A short row is a slip: only the end of a line loses its blanks.
    const auto isShort = [&](const QString& row) {
        return consistsOf(row, u"xo0") && row.size() != rows.front().trimmed().size() &&
               row.size() != rows.front().size();
    };
    // " x |   | o " is one row, and not three.
    const auto isOneCell = [](const QString& row) { return row.trimmed().size() <= 1; };
    if (rows.size() < 2 || std::ranges::any_of(rows, isShort) ||
        (separator != '/' && std::ranges::all_of(rows, isOneCell)))
        return std::nullopt;
    return gridOfRows(rows, wanted);
}

} // namespace

std::vector<Grid> gridsDrawnIn(const QStringList& lines, WantedSize wanted)
{
    const QStringList nonBlank = lines.filter(R"(\S)"_re);
    const QString run =
        nonBlank.size() == 1 ? trimmed(nonBlank.front(), u"'\"") : nonBlank.join('/');
    if (run.count('/') >= nonBlank.size())
        return noneOrOne(gridOfRun(run, '/', wanted));

    // A Markdown table must have a header, which may be left blank.
    if (nonBlank.size() > 2 && hasNoCells(nonBlank[0]) && resemblesRule(nonBlank[1]) &&
        std::ranges::count_if(nonBlank, resemblesRule) == 1) {
        const auto body = gridOfLabelledRows(nonBlank.mid(2), wanted);
        if (body && body->isExpected(wanted))
            return {*body};
    }
    if (nonBlank.size() != 1)
        return gridsOfLines(lines, wanted);
    std::optional<Grid> best = gridOfRows(lines, wanted);
    for (const QChar separator : QStringView(u";|, "))
        best = likelier(best, gridOfRun(run, separator, wanted), wanted);
    return noneOrOne(best);
}

} // namespace ttt
