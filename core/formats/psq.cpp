#include "formats/records.h"
#include "formats/typed_text.h"

#include <algorithm>
#include <charconv>

namespace ttt::psq {

namespace {

constexpr std::string_view title = "piskvorky";

/// A line of three whole numbers: column and row from 1, and the time taken.
std::optional<Cell> moveOn(const std::string& line)
{
    const std::vector<std::string> fields = fieldsOf(line, ',');
    std::array<int, 3> numbers{};
    if (fields.size() != numbers.size())
        return std::nullopt;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const std::string field(trimmed(fields[i]));
        const char* const end = field.data() + field.size();
        if (field.empty() || std::from_chars(field.data(), end, numbers[i]).ptr != end)
            return std::nullopt;
    }
    return Cell{std::max(numbers[0], 0) - 1, std::max(numbers[1], 0) - 1};
}

} // namespace

bool begins(std::string_view text)
{
    constexpr std::size_t roomForBlanks = 200;
    return normalised(text.substr(0, roomForBlanks)).starts_with(title);
}

Expected<Reading, NotationError> read(std::string_view text, const RuleChoices& choices)
{
    Record record;
    std::optional<NotationError> gap; // the line at which the moves ended
    int number = 0;
    for (const std::string& untrimmed : fieldsOf(inPlainCharacters(text), '\n')) {
        ++number;
        const std::string line(trimmed(untrimmed));
        if (line.empty())
            continue;
        if (record.size.width == 0) {
            const std::string field = line.substr(0, line.find(',')).substr(title.size());
            const auto size = parseBoardSize(field);
            if (!size || size->width == 0)
                return NotationError{.cause = SyntaxError::NotABoardSize,
                                     .text = std::string(trimmed(field)),
                                     .line = number};
            record.size = *size;
        } else if (const auto cell = moveOn(line)) {
            if (gap)
                return *gap;
            if (!Rules{Rules::maxSide, Rules::maxSide}.contains(*cell))
                return NotationError{
                    .cause = SyntaxError::NotARecordedMove, .text = line, .line = number};
            record.moves.push_back({*cell, number});
        } else {
            if (!gap)
                gap = NotationError{
                    .cause = SyntaxError::NotARecordedMove, .text = line, .line = number};
            // As in "1,Renju". The other lines name the engines.
            if (line.size() > 2 && isDigit(line[0]) && line[1] == ',')
                record.rule = line.substr(2);
        }
    }
    return record.replay(choices.exact);
}

} // namespace ttt::psq
