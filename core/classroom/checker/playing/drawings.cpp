#include "classroom/checker/playing/drawings.h"

#include <QRegularExpression>
#include <QSet>

namespace ttt::check {

namespace {

constexpr qsizetype linesSearched = 120;
constexpr int mostLinesInARow = 6;
constexpr qsizetype mostFields = 10;
constexpr qsizetype longestCell = 5; // as in "None" and "(0,2)"

QStringList matchesOf(const QRegularExpression& pattern, const QString& line)
{
    QStringList found;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(line))
        found << match.captured(match.lastCapturedIndex()).trimmed();
    return found;
}

/// The ways to cut a line into fields: at bars, at runs of bars, into words, and into characters.
using Cuts = std::array<QStringList, 4>;

Cuts cutsOf(const QString& line)
{
    static const QRegularExpression otherBar(R"(!|(?<= )[I:#*](?= ))");
    static const QRegularExpression bars(R"(\|+)");
    static const QRegularExpression word(
        R"re('([^']{0,5})'|"([^"]{0,5})"|[[(]( *)[])]|[^\s,;[\]()|{}]+)re");
    static const QRegularExpression character(R"(\S)");
    static const QRegularExpression framed(R"(\| ?(.) (.) (.) ?\|)");
    const QString spaced = QString(line).replace('_', ' ');
    Cuts cuts{line.contains('|') ? spaced.split('|') : spaced.split(otherBar),
              line.contains("||") ? spaced.split(bars) : QStringList(), matchesOf(word, line),
              matchesOf(character, line)};
    if (cuts[3].size() != 3 || cuts[2].size() == 3)
        cuts[3].clear();
    if (const QRegularExpressionMatch match = framed.match(line);
        match.hasMatch() && line.count('|') == 2)
        cuts[3] = match.capturedTexts().mid(1);
    for (QStringList& fields : cuts) {
        if (fields.size() < 3 || fields.size() > mostFields)
            fields.clear();
    }
    return cuts;
}

/// Three fields from `from` on. A label may stand before the first, and a remark after the last.
QStringList rowOf(const QStringList& fields, qsizetype from)
{
    return {fields[from].simplified().section(' ', -1), fields[from + 1].simplified(),
            fields[from + 2].simplified().section(' ', 0, 0)};
}

/// A board has two marks, and for its free cells one symbol, or a label each.
bool mayBeABoard(const QStringList& cells)
{
    static const QRegularExpression label(R"(^\w?$|\d)");
    static const QRegularExpression rule("^[-=+─━═┼]{2,}$");
    QSet<QString> symbols;
    for (const QString& cell : cells) {
        if (cell.size() > longestCell || cell.contains(rule))
            return false;
        if (!cell.contains(label))
            symbols << cell;
    }
    return symbols.size() <= 3;
}

/// What stands between two rows, without any labels.
QString rulesBetween(const QStringList& lines, int above, int below)
{
    static const QRegularExpression needless(R"([\s\d])");
    return lines.mid(above + 1, below - above - 1).join('/').remove(needless);
}

void addDrawings(const QStringList& lines, const std::vector<Cuts>& cuts, std::size_t way, int top,
                 QList<Drawing>& drawings)
{
    const QStringList& first = cuts[top][way];
    if (first.size() == 9 && mayBeABoard(first))
        drawings.append({"one line", first, top, top});
    for (int stride = 1; stride <= mostLinesInARow && top + 2 * stride < lines.size(); ++stride) {
        const QStringList& second = cuts[top + stride][way];
        const QStringList& third = cuts[top + 2 * stride][way];
        const qsizetype fields = std::min({first.size(), second.size(), third.size()});
        for (qsizetype from = 0; from + 3 <= fields; ++from) {
            const QStringList cells = rowOf(first, from) + rowOf(second, from) + rowOf(third, from);
            if (!mayBeABoard(cells))
                continue;
            const QString shape = QString("%1 %2 %3 %4 %5 %6 ")
                                      .arg(way)
                                      .arg(stride)
                                      .arg(from)
                                      .arg(first.size())
                                      .arg(second.size())
                                      .arg(third.size()) +
                                  rulesBetween(lines, top, top + stride) + ' ' +
                                  rulesBetween(lines, top + stride, top + 2 * stride);
            drawings.append({shape, cells, top, top + 2 * stride});
        }
    }
}

} // namespace

QString plainText(QString printed)
{
    static const QRegularExpression movesTheCursor(R"(\x1b(\[[0-9;]*[HJ]|c))");
    static const QRegularExpression others(R"(\x1b(\[[0-9;?]*[A-Za-z]|\(B)|[\r\x{FE0F}\x{20E3}])");
    static const QRegularExpression bar("[│┃║¦┆┊╎∣❘｜]");
    return printed.replace(movesTheCursor, "\n").remove(others).replace(bar, "|");
}

QList<Drawing> drawingsIn(const QString& text)
{
    // NumPy writes 1 as "1.", and a raised digit only labels its cell.
    static const QRegularExpression ornament(R"((?<=\d)\.0?(?=[\s,\]|]|$)|[⁰¹²³⁴-⁹])");
    const QStringList lines = QString(text).remove(ornament).split('\n');
    std::vector<Cuts> cuts(lines.size());
    const auto from = static_cast<int>(std::max<qsizetype>(lines.size() - linesSearched, 0));
    for (int line = from; line < lines.size(); ++line)
        cuts[line] = cutsOf(lines[line]);
    QList<Drawing> drawings;
    for (std::size_t way = 0; way < Cuts().size(); ++way) {
        for (int top = from; top < lines.size(); ++top)
            addDrawings(lines, cuts, way, top, drawings);
    }
    return drawings;
}

} // namespace ttt::check
