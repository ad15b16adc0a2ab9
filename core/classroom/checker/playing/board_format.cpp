#include "classroom/checker/playing/board_format.h"

#include <QMap>
#include <QRegularExpression>

namespace ttt::check {

namespace {

/// The mark that a symbol stands for, if anyone would read it so.
std::optional<Mark> letterIn(const QString& symbol)
{
    static const QRegularExpression cross("^[xX×✕✖✗✘❌Хх]$");
    static const QRegularExpression nought("^[oO○◯〇⭕Оо]$");
    if (symbol.contains(cross))
        return Mark::X;
    return symbol.contains(nought) ? std::optional(Mark::O) : std::nullopt;
}

/// One of the eight ways to turn or mirror the board.
int turned(int index, int symmetry)
{
    const int column = (symmetry & 1) != 0 ? 2 - index % 3 : index % 3;
    const int row = (symmetry & 2) != 0 ? 2 - index / 3 : index / 3;
    return (symmetry & 4) != 0 ? 3 * column + row : 3 * row + column;
}

/// The drawings of one shape: after each key, and last those before any.
using Samples = std::array<QList<QStringList>, 10>;

struct Landing {
    QString symbol{}; ///< The one that most keys put in their cell.
    int keys = 0;
    int symmetry = 0;
};

/// Counts the keys that put a mark in their cell: a symbol that is rare on that board. The player's
/// mark may be chosen at random, so two symbols count. On a board that a search has left full of
/// marks, every key must give the same letter.
Landing landingOf(const Samples& samples, int symmetry)
{
    QMap<QString, QSet<int>> rare;
    QMap<QString, QSet<int>> letters;
    for (int key = 0; key < 9; ++key) {
        for (const QStringList& cells : samples[key]) {
            const QString& symbol = cells[turned(key, symmetry)];
            if (samples.back().contains(cells) || symbol.isEmpty())
                continue;
            if (cells.count(symbol) <= 2)
                rare[symbol] << key;
            if (letterIn(symbol))
                letters[symbol] << key;
        }
    }
    QStringList symbols = rare.keys();
    std::ranges::stable_sort(symbols, std::greater(),
                             [&](const QString& each) { return rare[each].size(); });
    QSet<int> keys = rare.value(symbols.value(0));
    if (keys.size() < FormatFit::leastKeys && rare.value(symbols.value(1)).size() > 1)
        keys |= rare[symbols[1]];
    for (const auto& [letter, itsKeys] : letters.asKeyValueRange()) {
        if (itsKeys.size() == 9 && keys.size() < FormatFit::leastKeys)
            return {letter, FormatFit::leastKeys, symmetry};
    }
    return {symbols.value(0), static_cast<int>(keys.size()), symmetry};
}

/// A mark is a symbol that turns up in several cells, but never in most of them at once.
BoardFormat formatOf(const QString& shape, const Samples& samples, const Landing& landing)
{
    BoardFormat format{.shape = shape};
    for (int key = 0; key < 9; ++key)
        format.places[key] = turned(key, landing.symmetry);
    QMap<QString, QSet<int>> cellsOf;
    const auto take = [&](const QStringList& cells) {
        for (int place = 0; place < 9; ++place) {
            cellsOf[cells[place]] << place;
            if (cells.count(cells[place]) > 4 && !letterIn(cells[place]))
                format.blanks << cells[place];
        }
    };
    for (int key = 0; key < 9; ++key) {
        for (const QStringList& cells : samples[key]) {
            if (cells[format.places[key]] == landing.symbol)
                take(cells);
        }
    }
    QString other;
    for (const auto& [symbol, places] : cellsOf.asKeyValueRange()) {
        if (symbol == landing.symbol || format.blanks.contains(symbol))
            continue;
        if (places.size() > 1 || (letterIn(symbol) && letterIn(landing.symbol)))
            other = symbol;
        else
            format.blanks << symbol;
    }
    // A cell that the computer always took has not shown its number.
    for (int number = 0; number <= 9 && format.blanks.size() > 5; ++number)
        format.blanks << QString::number(number);

    const Mark own =
        letterIn(landing.symbol).value_or(letterIn(other) == Mark::X ? Mark::O : Mark::X);
    format.marks[own] = landing.symbol;
    format.marks[opponent(own)] = other;
    format.hasLetters = letterIn(landing.symbol) || letterIn(other);
    return format;
}

std::optional<Marks> boardOf(const BoardFormat& format, const QStringList& cells)
{
    PerMark<QString> marks = format.marks;
    Marks board;
    for (const int place : format.places) {
        const QString& symbol = cells[place];
        const auto isIts = [&](Mark mark) { return !symbol.isEmpty() && marks[mark] == symbol; };
        if (!isIts(Mark::X) && !isIts(Mark::O) && format.blanks.contains(symbol)) {
            board.emplace_back();
            continue;
        }
        const Mark mark =
            isIts(Mark::X) || (!isIts(Mark::O) && marks.x.isEmpty()) ? Mark::X : Mark::O;
        if (symbol.isEmpty() || (!isIts(mark) && !marks[mark].isEmpty()))
            return std::nullopt;
        marks[mark] = symbol;
        board.emplace_back(mark);
    }
    return board;
}

} // namespace

std::vector<Marks> BoardFormat::boardsIn(const QList<Drawing>& drawings) const
{
    // From the bottom up, so that the rows of two boards are never mixed.
    std::vector<Marks> boards;
    int top = std::numeric_limits<int>::max();
    for (qsizetype index = drawings.size() - 1; index >= 0; --index) {
        const Drawing& drawing = drawings[index];
        if (drawing.shape != shape || drawing.lastLine >= top)
            continue;
        if (const auto board = boardOf(*this, drawing.cells)) {
            boards.insert(boards.begin(), *board);
            top = drawing.firstLine;
        }
    }
    return boards;
}

FormatFit fitFormat(const QList<Drawing>& before, const std::array<QList<Drawing>, 9>& after)
{
    QStringList shapes;
    QHash<QString, Samples> samples;
    for (std::size_t key = 0; key <= after.size(); ++key) {
        for (const Drawing& drawing : key < after.size() ? after.at(key) : before) {
            if (!samples.contains(drawing.shape))
                shapes << drawing.shape;
            samples[drawing.shape][key] << drawing.cells;
        }
    }
    // What the player sees comes before a variable, and a board before a list of one side's moves.
    const auto merit = [](const FormatFit& fit) {
        const bool hasBoth = !fit.format.marks.x.isEmpty() && !fit.format.marks.o.isEmpty();
        const bool isSeen = fit.format.shape == "the widgets";
        const bool fits = fit.keys >= FormatFit::leastKeys;
        return std::tuple(fits && isSeen && fit.format.hasLetters, fits && hasBoth, fit.keys,
                          isSeen);
    };
    FormatFit best;
    for (const QString& shape : std::as_const(shapes)) {
        for (int symmetry = 0; symmetry < 8; ++symmetry) {
            const Landing landing = landingOf(samples[shape], symmetry);
            if (landing.keys < FormatFit::leastKeys)
                continue;
            // Rows that overlap may each have had the mark in its place, so read whole boards.
            FormatFit fit{formatOf(shape, samples[shape], landing)};
            for (int key = 0; key < 9 && fit.keys < landing.keys; ++key) {
                const auto hasMark = [key](const Marks& board) { return board[key].has_value(); };
                fit.keys +=
                    std::ranges::any_of(fit.format.boardsIn(after.at(key)), hasMark) ? 1 : 0;
            }
            if (merit(fit) > merit(best))
                best = fit;
        }
    }
    return best;
}

bool looksLikeANewBoard(const Drawing& drawing)
{
    QStringList free = drawing.cells;
    free.removeIf([](const QString& symbol) { return letterIn(symbol).has_value(); });
    const auto isNumber = [](const QString& symbol) {
        return symbol.size() == 1 && symbol[0].isDigit();
    };
    return free.size() >= 8 &&
           (free.count(free[0]) >= 8 || free.count(free[1]) >= 8 ||
            (std::ranges::all_of(free, isNumber) && free.removeDuplicates() == 0));
}

} // namespace ttt::check
