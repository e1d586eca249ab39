#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "bots/doctrine.hpp"

namespace vedette::table::veteran {

/// The best first, with equals left in their order. std::stable_sort would allocate, for lists of a handful.
template <class Choice>
void rank(std::vector<Candidate<Choice>>& candidates) {
    for (auto next = candidates.begin(); next != candidates.end(); ++next) {
        const auto place =
            std::ranges::upper_bound(candidates.begin(), next, next->prior, std::greater(), &Candidate<Choice>::prior);
        std::rotate(place, next, next + 1);
    }
}

}  // namespace vedette::table::veteran
