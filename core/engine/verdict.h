#pragma once

#include <algorithm>
#include <compare>
#include <optional>
#include <vector>

namespace ttt {

/// How the game ends with best play, for the side to move. Ordered from worst to best.
enum class Value { Loss, Draw, Win };

/// The same ending as the other side sees it.
constexpr Value operator-(Value value)
{
    if (value == Value::Draw)
        return value;
    return value == Value::Win ? Value::Loss : Value::Win;
}

/// The value of a position, if what is proven of its moves decides it.
template <typename Move>
std::optional<Value> provenValue(const std::vector<Move>& moves)
{
    // An empty optional is less than any value.
    const auto [worst, best] = std::ranges::minmax(moves, {}, &Move::value);
    return best.value == Value::Win || worst.value ? best.value : std::nullopt;
}

/// A value with its distance, when the winner hurries and the loser holds out.
struct Verdict {
    Value value = Value::Draw;
    int plies = 0; ///< Moves by either side until the end. Always 0 for a draw.

    bool operator==(const Verdict&) const = default;

    /// Better is greater: a quick win beats a slow one, and a slow loss beats a quick one.
    constexpr std::strong_ordering operator<=>(const Verdict& other) const
    {
        if (value != other.value)
            return value <=> other.value;
        return value == Value::Win ? other.plies <=> plies : plies <=> other.plies;
    }

    /// The verdict on the move that led here, for the side that made it.
    constexpr Verdict oneMoveEarlier() const
    {
        return {-value, value == Value::Draw ? 0 : plies + 1};
    }
};

} // namespace ttt
