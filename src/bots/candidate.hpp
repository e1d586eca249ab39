#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "bots/memory.hpp"

namespace vedette {

/// An action that a script thinks worth a search.
template <class Action>
struct Candidate {
    Action action;
    /// What the script expects of it, in the evaluator's points. Only differences between candidates count.
    double prior = 0;
    /// What the bot remembers if it takes the action.
    std::vector<Memo> memos;
};

/// Keeps the best of the things shown to it, and the first of equals.
template <class T>
struct Best {
    T choice;
    float worth = -1e9F;

    void consider(const T& other, float its_worth) {
        if (its_worth > worth) *this = {other, its_worth};
    }
};

/// The highest first, with equals left in their order. std::stable_sort would allocate, for lists of a handful.
template <class List, class Item, class Worth>
void rank_by(List& list, Worth Item::* worth) {
    for (auto next = list.begin(); next != list.end(); ++next) {
        const auto place = std::ranges::upper_bound(list.begin(), next, (*next).*worth, std::greater(), worth);
        std::rotate(place, next, next + 1);
    }
}

}  // namespace vedette
