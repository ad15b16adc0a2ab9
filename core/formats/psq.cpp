#include "formats/records.h"
#include "formats/typed_text.h"

namespace ttt::psq {

namespace {

/// "8,8,120": column and row from 1, and perhaps the time taken.
std::optional<Cell> moveOn(const QString& line)
{
    const auto fields = R"(^(\d{1,9}) *, *(\d{1,9}) *(,[\d. -]*)?$)"_re.match(line);
    const Cell cell{fields.captured(1).toInt() - 1, fields.captured(2).toInt() - 1};
    return Rules{Rules::maxSide, Rules::maxSide}.contains(cell) ? std::optional(cell)
                                                                : std::nullopt;
}

/// Takes the lines that follow the moves off the end of `used`: the engines' names, a number, and
/// the rule, as in "1,Renju".
void takeClosingLines(const QStringList& lines, QList<qsizetype>& used, Record& record)
{
    QStringList names;
    for (; used.size() > 2; used.removeLast()) {
        const QString line = normalised(lines[used.back()]);
        const bool isName =
            line.contains("[a-z[:^ascii:]]"_re) && line.split(',').filter(R"(\d)"_re).size() < 2;
        if (line.contains(R"(^\d+, *[a-z[:^ascii:]][^,]+$)"_re))
            record.rule = line.section(',', 1);
        else if (isName)
            names.prepend(lines[used.back()].trimmed().remove(R"((?i)^pbrain-|\.(exe|zip)$)"_re));
        else if (!line.contains(R"(^-?\d+$)"_re))
            break;
    }
    if (normalised(lines[used.front()]).endsWith(", 1")) // the second player started
        std::ranges::reverse(names);
    if (names.size() == 2)
        record.names = {names[0], names[1]};
}

} // namespace

bool begins(const QString& text)
{
    constexpr qsizetype roomForBlanks = 200;
    return normalised(text.left(roomForBlanks)).startsWith("piskvorky");
}

Expected<Record, NotationError> read(const QStringList& lines)
{
    QList<qsizetype> used; // the indices of the lines that are not blank
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!normalised(lines[index]).isEmpty())
            used << index;
    }
    // "Piskvorky 20x20, 11:11, 0" has the size, the levels, and which of the two players started.
    const QStringList header = normalised(lines[used.front()]).split(',', Qt::SkipEmptyParts);
    const auto size = parseBoardSize(header.front().section("piskvorky", 1));
    if (!size)
        return NotationError{.cause = SyntaxError::NotABoardSize,
                             .text = size.error().text,
                             .line = static_cast<int>(used.front()) + 1};
    if (header.size() > 3)
        return errorOnLine(SyntaxError::StrayInRecord, lines, used.front());

    Record record{.size = *size};
    takeClosingLines(lines, used, record);
    for (const qsizetype index : used.mid(1)) {
        const QString line = normalised(lines[index]);
        const auto cell = moveOn(line);
        // Among lines with a time, "9,1" may be what is left of "9,12,0".
        const bool isCutShort =
            index + 1 == lines.size() && line.count(',') < normalised(lines[used[1]]).count(',');
        if (!cell || isCutShort)
            return errorOnLine(SyntaxError::NotARecordedMove, lines, index);
        record.moves.push_back({*cell, static_cast<int>(index) + 1});
    }
    return record;
}

} // namespace ttt::psq
