#pragma once

#include <algorithm>
#include <array>

namespace ttt {

/// The lines of any 3×3 board, with a bit for each place. In octal, each digit is a row.
inline constexpr std::array<unsigned, 8> lineMasks{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr bool holdsLine(unsigned long places)
{
    return std::ranges::any_of(lineMasks,
                               [places](unsigned line) { return (places & line) == line; });
}

} // namespace ttt
