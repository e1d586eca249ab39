#include "formats/working.hpp"

#include <nlohmann/json.hpp>

namespace vedette {
namespace {

template <class AnyTally>
Json sum_json(const std::string& title, const AnyTally& tally) {
    Json terms = Json::array();
    for (const auto& term : tally.terms()) {
        terms.push_back({{"amount", term.amount}, {"what", term.what}, {"rule", term.rule.id}});
    }
    return {{"title", title}, {"total", tally.total()}, {"terms", terms}};
}

}  // namespace

Json working_json(const std::string& title, const Tally& tally) {
    return sum_json(title, tally);
}

Json working_json(const std::string& title, const FractionTally& tally) {
    return sum_json(title, tally);
}

}  // namespace vedette
