#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// Evens out the ways people type the same thing. Takes and returns UTF-8: lower case, full-width
/// forms as ASCII, every blank as a space and every line break as '\n', with no byte-order mark
/// and no surrounding blanks.
std::string normalised(std::string_view typed);

/// The non-empty stretches of `text` between any of the `separators`.
std::vector<std::string> splitAt(std::string_view text, std::string_view separators);

} // namespace ttt
