#pragma once

#include <algorithm>
#include <cstddef>

#include "core/fixed_list.hpp"
#include "core/rule.hpp"

namespace vedette {

/// One line of a sum's arithmetic.
template <class Number>
struct BasicTerm {
    Number amount;
    RuleId rule;
    const char* what;
};

/// A sum that explains itself: nothing changes the total without leaving a term that names its rule.
template <class Number, std::size_t Capacity>
class BasicTally {
public:
    using Terms = FixedList<BasicTerm<Number>, Capacity>;

    /// Amounts added with the same `what` make one term, so a force of any size fits.
    void add(Number amount, RuleId rule, const char* what) {
        if (amount == 0) return;
        total_ += amount;
        for (auto& term : terms_) {
            if (term.what != what) continue;
            term.amount += amount;
            return;
        }
        terms_.push_back({amount, rule, what});
    }
    void at_most(Number limit, RuleId rule, const char* what) {
        if (total_ > limit) add(limit - total_, rule, what);
    }
    void at_least(Number limit, RuleId rule, const char* what) {
        if (total_ < limit) add(limit - total_, rule, what);
    }

    [[nodiscard]] Number total() const { return total_; }
    [[nodiscard]] const Terms& terms() const { return terms_; }

private:
    Number total_ = 0;
    Terms terms_;
};

/// A Tally that keeps only its total, for sums that are made by the million and shown to nobody.
template <class Number>
class Sum {
public:
    void add(Number amount, RuleId /*rule*/, const char* /*what*/) { total_ += amount; }
    void at_most(Number limit, RuleId /*rule*/, const char* /*what*/) { total_ = std::min(total_, limit); }
    void at_least(Number limit, RuleId /*rule*/, const char* /*what*/) { total_ = std::max(total_, limit); }
    [[nodiscard]] Number total() const { return total_; }

private:
    Number total_ = 0;
};

using Term = BasicTerm<int>;
using Tally = BasicTally<int, 16>;
/// For sums of halves, quarters and eighths, which a double holds exactly.
using FractionTally = BasicTally<double, 32>;

}  // namespace vedette
