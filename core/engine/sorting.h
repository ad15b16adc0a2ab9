#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace ttt {

/// Sorts by falling key and keeps equals in order, so a seed gives the same game on any platform.
/// An insertion sort: lists of moves are short, and Clang 19 warns about GCC 12's stable_sort.
template <typename T, typename Projection>
void sortBestFirst(std::vector<T>& items, Projection key)
{
    for (auto next = items.begin(); next != items.end(); ++next) {
        const auto place = std::ranges::upper_bound(items.begin(), next, std::invoke(key, *next),
                                                    std::greater{}, key);
        std::rotate(place, next, next + 1);
    }
}

} // namespace ttt
