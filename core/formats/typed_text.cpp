#include "formats/typed_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace ttt {

namespace {

// Written as bytes, since most are invisible or look like their replacement.
constexpr auto lookalikes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\xEF\xBB\xBF", ""},    // byte-order mark
    {"\xE2\x80\x8B", ""},    // zero-width space
    {"\xC2\xA0", " "},       // no-break space
    {"\xE2\x80\xAF", " "},   // narrow no-break space
    {"\xE3\x80\x80", " "},   // ideographic space
    {"\xE3\x80\x81", ","},   // ideographic comma
    {"\xE3\x80\x82", "."},   // ideographic full stop
    {"\xC2\xB7", "."},       // middle dot
    {"\xE2\x80\xA6", "..."}, // the ellipsis that word processors make of three dots
    {"\xC3\x97", "x"},       // multiplication sign
    {"\xEF\xB8\x8F", ""},    // emoji selector
    {"\xE2\x83\xA3", ""},    // keycap
    {"\xE2\x80\xA8", "\n"},  // line separator
    {"\xE2\x80\x98", "'"},   // curly quotes
    {"\xE2\x80\x99", "'"},   {"\xE2\x80\x9C", "\""},
    {"\xE2\x80\x9D", "\""},  {"\xE2\x80\x93", "-"}, // dashes and the minus sign
    {"\xE2\x80\x94", "-"},   {"\xE2\x88\x92", "-"},
    {"\xE2\x86\x92", ">"}, // arrow
    {"\xE2\x9C\x95", "x"}, // crosses and the black stone
    {"\xE2\x9C\x96", "x"},   {"\xE2\x9C\x97", "x"},
    {"\xE2\x9D\x8C", "x"},   {"\xE2\x97\x8F", "x"},
    {"\xE2\x9A\xAB", "x"},   {"\xE2\x97\x8B", "o"}, // rings and the white stone
    {"\xE2\x97\xAF", "o"},   {"\xE2\xAD\x95", "o"},
    {"\xE3\x80\x87", "o"},   {"\xE2\x9A\xAA", "o"},
    {"\xE2\x80\xA2", "."}, // dots and squares
    {"\xE3\x83\xBB", "."},   {"\xE2\x96\xA1", "."},
    {"\xE2\x96\xA2", "."},   {"\xE2\x97\xBB", "."},
    {"\xE2\x98\x90", "."},   {"\xE2\xAC\x9B", "."},
    {"\xE2\xAC\x9C", "."},
});

/// The plain form of the box-drawing character U+2500 + `offset`.
char plainBoxPart(int offset)
{
    if (offset == 0x50 || offset == 0x51) // the double lines
        return offset == 0x50 ? '-' : '|';
    if (offset < 0x0C || (offset >= 0x4C && offset < 0x50)) // solid and dashed, light and heavy
        return (offset & 2) == 0 ? '-' : '|';
    return '+';
}

/// Removes one character's bytes from the front of `text` and returns its plain form.
std::string takePlainCharacter(std::string_view& text)
{
    for (const auto& [typed, plain] : lookalikes) {
        if (text.starts_with(typed)) {
            text.remove_prefix(typed.size());
            return std::string(plain);
        }
    }
    // U+FF01 to U+FF5E are the full-width forms of '!' to '~'.
    if (text.size() >= 3 && (text.starts_with("\xEF\xBC") || text.starts_with("\xEF\xBD"))) {
        const int offset = ((text[1] & 1) << 6) | (text[2] & 0x3F);
        if (offset >= 0x01 && offset <= 0x5E) {
            text.remove_prefix(3);
            return {static_cast<char>(' ' + offset)};
        }
    }
    if (text.size() >= 3 && (text.starts_with("\xE2\x94") || text.starts_with("\xE2\x95"))) {
        const int offset = ((text[1] & 1) << 6) | (text[2] & 0x3F);
        text.remove_prefix(3);
        return {plainBoxPart(offset)};
    }
    const char byte = text.front();
    text.remove_prefix(1);
    return {byte};
}

} // namespace

std::string inPlainCharacters(std::string_view typed)
{
    std::string text;
    text.reserve(typed.size());
    while (!typed.empty()) {
        if (isAscii(typed.front())) {
            text += typed.front() == '\r' ? '\n' : typed.front();
            typed.remove_prefix(typed.starts_with("\r\n") ? 2 : 1);
        } else {
            text += takePlainCharacter(typed);
        }
    }
    for (char& c : text) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    return text;
}

std::string normalised(std::string_view typed)
{
    std::string text = inPlainCharacters(typed);
    std::ranges::replace(text, '\t', ' ');
    return std::string(trimmed(text));
}

std::string_view trimmed(std::string_view text, std::string_view padding)
{
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1); // npos + 1 is 0
}

std::optional<int> toNumber(std::string_view text)
{
    int number = 0;
    if (!std::ranges::all_of(text, isDigit) ||
        std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
        return std::nullopt;
    return number;
}

bool hasWord(std::string_view text)
{
    int letters = 0; // in the current run, marks aside
    for (const char c : text) {
        if (!isLetter(c))
            letters = 0;
        else if (c != 'x' && c != 'o' && (c & 0xC0) != 0x80 && ++letters == 2)
            return true;
    }
    return false;
}

int bracketsLeftOpen(std::span<const std::string> lines)
{
    int open = 0;
    for (const std::string& line : lines) {
        for (const char c : line)
            open += (isOneOf(c, "[({") ? 1 : 0) - (isOneOf(c, "])}") ? 1 : 0);
    }
    return open;
}

std::vector<std::string> fieldsOf(std::string_view text, char separator)
{
    std::vector<std::string> fields(1);
    for (const char c : text) {
        if (c == separator)
            fields.emplace_back();
        else
            fields.back() += c;
    }
    return fields;
}

std::vector<std::string> splitAt(std::string_view text, std::string_view separators)
{
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0)
            parts.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return parts;
}

} // namespace ttt
