#pragma once

#include "core/fixed_list.hpp"
#include "core/rule.hpp"

namespace vedette {

/// One line of a sum's arithmetic.
struct Term {
    int amount;
    RuleId rule;
    const char* what;
};

/// A sum that explains itself: nothing changes the total without leaving a term that names its rule.
class Tally {
public:
    using Terms = FixedList<Term, 12>;

    void add(int amount, RuleId rule, const char* what) {
        if (amount == 0) return;
        total_ += amount;
        terms_.push_back({amount, rule, what});
    }
    void at_most(int limit, RuleId rule, const char* what) {
        if (total_ > limit) add(limit - total_, rule, what);
    }
    void at_least(int limit, RuleId rule, const char* what) {
        if (total_ < limit) add(limit - total_, rule, what);
    }

    [[nodiscard]] int total() const { return total_; }
    [[nodiscard]] const Terms& terms() const { return terms_; }

private:
    int total_ = 0;
    Terms terms_;
};

}  // namespace vedette
