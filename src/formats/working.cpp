#include "formats/working.hpp"

#include <nlohmann/json.hpp>

namespace vedette {

Json working_json(const std::string& title, const Tally& tally) {
    Json terms = Json::array();
    for (const Term& term : tally.terms()) {
        terms.push_back({{"amount", term.amount}, {"what", term.what}, {"rule", term.rule.id}});
    }
    return {{"title", title}, {"total", tally.total()}, {"terms", terms}};
}

}  // namespace vedette
