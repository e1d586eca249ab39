#include "formats/view/log_entry.hpp"

#include <algorithm>

#include "core/phrasing.hpp"

namespace vedette {

LogEntry LogEntry::with_luck(Side side, int dice, double chance, int hits) && {
    luck = {std::clamp(chance, 0.0, 1.0), static_cast<std::int16_t>(dice), static_cast<std::int16_t>(hits), side};
    details.add("luck", {{"dice", dice}, {"chance", luck.chance}, {"hits", hits}});
    return std::move(*this);
}

LogEntry log_entry(const ScenarioInfo& info, const char* kind, std::optional<Side> side, RuleId rule,
                   const std::string& text, const JsonObject& details) {
    LogEntry entry{capitalised(text) + ".", {{"kind", kind}, {"rule", rule.id}}};
    if (side) entry.details.add("side", info.sides[*side]);
    entry.details.add(details);
    return entry;
}

}  // namespace vedette
