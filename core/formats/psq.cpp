#include "formats/records.h"
#include "formats/typed_text.h"

#include <algorithm>

namespace ttt::psq {

namespace {

constexpr std::string_view title = "piskvorky";

/// "Piskvorky 20x20, 11:11, 0", has the size, the levels, and which of the two players started.
Expected<RuleChoices::Size, NotationError> sizeIn(const std::string& header)
{
    const std::vector<std::string> fields = fieldsOf(header.substr(title.size()), ',');
    const auto size = parseBoardSize(fields.front());
    if (!size)
        return size.error();
    if (splitAt(header, ",").size() > 3)
        return NotationError{SyntaxError::StrayInRecord, header};
    return *size;
}

/// "8,8,120": column and row from 1, and perhaps the time taken.
std::optional<Cell> moveOn(const std::string& line)
{
    const std::vector<std::string> fields = fieldsOf(line, ',');
    if (fields.size() < 2 || fields.size() > 3)
        return std::nullopt;
    const Cell cell{toNumber(trimmed(fields[0])).value_or(0) - 1,
                    toNumber(trimmed(fields[1])).value_or(0) - 1};
    const bool hasOnlyNumbers = consistsOf(fields.back(), "0123456789.- \t");
    if (!hasOnlyNumbers || !Rules{Rules::maxSide, Rules::maxSide}.contains(cell))
        return std::nullopt;
    return cell;
}

/// "1,Renju"
bool namesTheRule(const std::string& line)
{
    const std::vector<std::string> fields = fieldsOf(line, ',');
    return fields.size() == 2 && toNumber(fields[0]) && hasWord(fields[1]) &&
           isLetter(trimmed(fields[1]).front());
}

/// Whether the line is one that follows the moves: an engine's name, a number, or the rule.
bool isClosingLine(const std::string& line)
{
    const std::vector<std::string> fields = fieldsOf(line, ',');
    const auto hasDigit = [](const std::string& field) { return hasAnyOf(field, "0123456789"); };
    const bool isName =
        std::ranges::any_of(line, isLetter) && std::ranges::count_if(fields, hasDigit) < 2;
    return isName || toNumber(trimmed(line, "-")) || namesTheRule(line);
}

/// The lines as they were written, since a name keeps its case.
std::vector<std::string> linesOf(std::string_view text)
{
    std::string withLf;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!text.substr(at).starts_with("\r\n"))
            withLf += text[at] == '\r' ? '\n' : text[at];
    }
    return fieldsOf(withLf, '\n');
}

/// "pbrain-Pela.exe" is Pela.
std::string engineNamed(std::string_view file)
{
    constexpr std::string_view prefix = "pbrain-";
    constexpr std::size_t suffixLength = 4;
    file = trimmed(file);
    if (normalised(file).starts_with(prefix))
        file.remove_prefix(prefix.size());
    if (normalised(file).ends_with(".exe") || normalised(file).ends_with(".zip"))
        file.remove_suffix(suffixLength);
    return std::string(file);
}

} // namespace

bool begins(std::string_view text)
{
    constexpr std::size_t roomForBlanks = 200;
    return normalised(text.substr(0, roomForBlanks)).starts_with(title);
}

Expected<Reading, NotationError> read(std::string_view text, const RuleChoices& choices)
{
    const std::vector<std::string> lines = linesOf(text);
    const auto lineAt = [&](int number) {
        return std::string(trimmed(inPlainCharacters(lines[number - 1])));
    };
    std::vector<int> numbers; // of the lines that are not blank
    for (int number = 1; number <= std::ssize(lines); ++number) {
        if (!lineAt(number).empty())
            numbers.push_back(number);
    }

    const auto size = sizeIn(lineAt(numbers.front()));
    if (!size)
        return NotationError{size.error().cause, size.error().text, 0, {}, numbers.front()};
    Record record{.size = *size};

    // The closing lines come last, after at least one move.
    std::vector<std::string> names; // the last first
    while (numbers.size() > 2 && isClosingLine(lineAt(numbers.back()))) {
        const std::string line = lineAt(numbers.back());
        if (namesTheRule(line))
            record.rule = line.substr(line.find(',') + 1);
        else if (!toNumber(trimmed(line, "-")))
            names.push_back(engineNamed(lines[numbers.back() - 1]));
        numbers.pop_back();
    }
    if (names.size() == 2) {
        const bool secondStarted = lineAt(numbers.front()).ends_with(", 1");
        record.names = {names[secondStarted ? 0 : 1], names[secondStarted ? 1 : 0]};
    }

    for (std::size_t index = 1; index < numbers.size(); ++index) {
        const std::string line = lineAt(numbers[index]);
        const auto cell = moveOn(line);
        // Among lines with a time, "9,1" may be what is left of "9,12,0".
        const bool isCutShort =
            std::ranges::count(line, ',') < std::ranges::count(lineAt(numbers[1]), ',') &&
            numbers[index] == std::ssize(lines);
        if (!cell || isCutShort)
            return NotationError{SyntaxError::NotARecordedMove, line, 0, {}, numbers[index]};
        record.moves.push_back({*cell, numbers[index]});
    }
    return record.replay(choices);
}

} // namespace ttt::psq
