#include "formats/view/working.hpp"

namespace vedette {
namespace {

/// Most sums are of whole dice, and programs expect 3 and not 3.0.
JsonText plainest(double amount) {
    const auto whole = static_cast<int>(amount);
    return whole == amount ? JsonText(whole) : JsonText(amount);
}

}  // namespace

Working::Working(std::string its_title, const Tally& tally) : title(std::move(its_title)), total(tally.total()) {
    for (const auto& term : tally.terms()) terms.push_back({static_cast<double>(term.amount), term.rule, term.what});
}

Working::Working(std::string its_title, const FractionTally& tally)
    : title(std::move(its_title)), total(tally.total()) {
    for (const auto& term : tally.terms()) terms.push_back({term.amount, term.rule, term.what});
}

void Working::add(double amount, RuleId rule, std::string what) {
    total += amount;
    if (amount != 0) terms.push_back({amount, rule, std::move(what)});
}

JsonObject Working::json() const {
    JsonList lines;
    for (const Line& term : terms)
        lines.add({{"amount", plainest(term.amount)}, {"what", term.what}, {"rule", term.rule.id}});
    return {{"title", title}, {"total", plainest(total)}, {"terms", lines}};
}

}  // namespace vedette
