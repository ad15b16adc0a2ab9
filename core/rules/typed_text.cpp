#include "rules/typed_text.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ttt {

namespace {

// Written as bytes, since most are invisible or look like their replacement.
constexpr auto lookalikes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\t", " "},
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
});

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
    const char byte = text.front();
    text.remove_prefix(1);
    return {byte};
}

} // namespace

std::string normalised(std::string_view typed)
{
    std::string text;
    while (!typed.empty())
        text += takePlainCharacter(typed);
    for (char& c : text) {
        if (c >= 'A' && c <= 'Z')
            c = static_cast<char>(c - 'A' + 'a');
    }
    text.erase(0, text.find_first_not_of(" \n"));
    text.erase(text.find_last_not_of(" \n") + 1);
    return text;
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
