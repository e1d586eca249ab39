#pragma once

#include <algorithm>
#include <functional>

namespace vedette {

/// The highest first, with equals left in their order. std::stable_sort would allocate, for lists of a handful.
template <class List, class Item, class Worth>
void rank_by(List& list, Worth Item::* worth) {
    for (auto next = list.begin(); next != list.end(); ++next) {
        const auto place = std::ranges::upper_bound(list.begin(), next, (*next).*worth, std::greater(), worth);
        std::rotate(place, next, next + 1);
    }
}

}  // namespace vedette
