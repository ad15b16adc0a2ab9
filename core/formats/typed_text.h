#pragma once

// Small tools for the readers. All text is UTF-8.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ttt {

constexpr std::string_view blankCharacters = " \t\n";

constexpr bool isAscii(char c)
{
    return (c & 0x80) == 0;
}

constexpr bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

/// A lower-case letter, or a byte of a character beyond ASCII.
constexpr bool isLetter(char c)
{
    return (c >= 'a' && c <= 'z') || !isAscii(c);
}

constexpr bool isOneOf(char c, std::string_view characters)
{
    return characters.find(c) != std::string_view::npos;
}

constexpr bool consistsOf(std::string_view text, std::string_view characters)
{
    return text.find_first_not_of(characters) == std::string_view::npos;
}

constexpr bool hasAnyOf(std::string_view text, std::string_view characters)
{
    return text.find_first_of(characters) != std::string_view::npos;
}

/// Evens out the ways people type the same thing, and keeps the layout: lower case, every line
/// break as '\n', and full-width forms, box drawing and pictures of marks as ASCII.
std::string inPlainCharacters(std::string_view typed);
/// The same, with tabs as spaces and no surrounding blanks.
std::string normalised(std::string_view typed);

std::string_view trimmed(std::string_view text, std::string_view padding = blankCharacters);
/// Empty unless `text` is all digits, and fits an int.
std::optional<int> toNumber(std::string_view text);
/// Whether some run of letters has two that are not marks.
bool hasWord(std::string_view text);
/// How many more brackets, of any shape, are opened than closed.
int bracketsLeftOpen(std::span<const std::string> lines);

/// The stretches of `text` between separators, empty ones too.
std::vector<std::string> fieldsOf(std::string_view text, char separator);
/// The non-empty stretches of `text` between any of the `separators`.
std::vector<std::string> splitAt(std::string_view text, std::string_view separators);

} // namespace ttt
