#include "formats/view/log_entry.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "formats/names.hpp"

namespace vedette {

Json log_entry(const char* kind, const std::string& side, RuleId rule, const std::string& text, Json details) {
    details["kind"] = kind;
    details["side"] = side;
    details["rule"] = rule.id;
    details["text"] = capitalised(text) + ".";
    return details;
}

Json luck_json(int dice, double chance, int hits) {
    return {{"dice", dice}, {"chance", std::clamp(chance, 0.0, 1.0)}, {"hits", hits}};
}

}  // namespace vedette
